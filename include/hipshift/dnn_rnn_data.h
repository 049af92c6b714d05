// The sequences that a recurrent network reads and writes.
//
// MIOpen gets them step after step with no padding, the longest first. Other layouts are copied to that one, because
// MIOpen's own conversion cannot fill the padding.
#ifndef HIPSHIFT_DNN_RNN_DATA_H
#define HIPSHIFT_DNN_RNN_DATA_H

#include "dnn_descriptors.h"
#include "dnn_elementwise.h"

typedef struct hipshiftDnnRNNDataStruct {
  hipshiftDnnDataType_t type;
  hipshiftDnnRNNDataLayout_t layout;
  int steps, batch, width, *lengths;
  char fill[16]; // zero if none is given
} *hipshiftDnnRNNDataDescriptor_t;

HIPSHIFT_DNN_CREATE(hipshiftDnnCreateRNNDataDescriptor, hipshiftDnnRNNDataDescriptor_t)

static inline hipshiftDnnStatus_t hipshiftDnnDestroyRNNDataDescriptor(hipshiftDnnRNNDataDescriptor_t data) {
  if (data) free(data->lengths);
  free(data);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// Replaces the list at `kept` with a copy of `lengths`, none of which may exceed `steps`.
static inline hipshiftDnnStatus_t hipshift_dnn_keep_lengths(int **kept, int count, const int *lengths, int steps) {
  if (count < 1 || !hipshift_dnn_all_at_least(0, count, lengths)) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  for (int index = 0; index < count; ++index)
    if (lengths[index] > steps) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  int *copy = (int *)malloc((size_t)count * sizeof(int));
  if (!copy) return HIPSHIFT_DNN_STATUS_ALLOC_FAILED;
  memcpy(copy, lengths, (size_t)count * sizeof(int));
  free(*kept);
  *kept = copy;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnSetRNNDataDescriptor(hipshiftDnnRNNDataDescriptor_t data,
                                                                  hipshiftDnnDataType_t type,
                                                                  hipshiftDnnRNNDataLayout_t layout, int steps,
                                                                  int batch, int width, const int lengths[],
                                                                  void *fill) {
  if (!data || steps < 1 || width < 1) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  const hipshiftDnnStatus_t status = hipshift_dnn_keep_lengths(&data->lengths, batch, lengths, steps);
  if (status) return status;
  data->type = type;
  data->layout = layout;
  data->steps = steps;
  data->batch = batch;
  data->width = width;
  memset(data->fill, 0, sizeof data->fill);
  if (fill) memcpy(data->fill, fill, hipshift_dnn_element_bytes(type));
  return status;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetRNNDataDescriptor(hipshiftDnnRNNDataDescriptor_t data,
                                                                  hipshiftDnnDataType_t *type,
                                                                  hipshiftDnnRNNDataLayout_t *layout, int *steps,
                                                                  int *batch, int *width, int capacity, int lengths[],
                                                                  void *fill) {
  if (!data) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(type, data->type);
  HIPSHIFT_DNN_PUT(layout, data->layout);
  HIPSHIFT_DNN_PUT(steps, data->steps);
  HIPSHIFT_DNN_PUT(batch, data->batch);
  HIPSHIFT_DNN_PUT(width, data->width);
  for (int index = 0; lengths && index < capacity && index < data->batch; ++index)
    lengths[index] = data->lengths[index];
  if (fill) memcpy(fill, data->fill, hipshift_dnn_element_bytes(data->type));
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// The sequences of a batch, the longest first.
typedef struct {
  int *places, *lengths; // where each stands in the caller's batch, and its steps
  int count;             // leaving out the empty ones
  size_t rows;           // the steps of all together
  bool isReordered;
} hipshift_dnn_batch;

static inline hipshift_dnn_batch hipshift_dnn_sort_batch(hipshift_dnn_call *call, hipshiftDnnRNNDataDescriptor_t data) {
  hipshift_dnn_batch batch = {HIPSHIFT_NULL, HIPSHIFT_NULL, 0, 0, false};
  batch.places = hipshift_dnn_borrow_integers(call, data->batch);
  batch.lengths = hipshift_dnn_borrow_integers(call, data->batch);
  for (int next = 0; !call->status && next < data->batch; ++next) {
    int place = next;
    for (; place > 0 && batch.lengths[place - 1] < data->lengths[next]; --place) {
      batch.places[place] = batch.places[place - 1];
      batch.lengths[place] = batch.lengths[place - 1];
      batch.isReordered = true;
    }
    batch.places[place] = next;
    batch.lengths[place] = data->lengths[next];
    batch.count += data->lengths[next] > 0;
    batch.rows += (size_t)data->lengths[next];
  }
  hipshift_dnn_require(call, !batch.isReordered || data->layout != HIPSHIFT_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED);
  hipshift_dnn_refuse_if(call, batch.count == 0, "a batch in which every sequence is empty");
  return batch;
}

static inline void hipshift_dnn_transfer(hipshift_dnn_call *call, hipshift_dnn_array callers, hipshift_dnn_array ours,
                                         bool isInput) {
  hipshift_dnn_copy(call, isInput ? callers : ours, isInput ? ours : callers);
}

// Copies between the caller's order of the batch and the sorted one. The batch is the second of three axes.
static inline void hipshift_dnn_transfer_sorted(hipshift_dnn_call *call, hipshift_dnn_batch batch,
                                                hipshift_dnn_array callers, hipshift_dnn_array sorted, bool isInput,
                                                bool areSteps) {
  for (int first = 0, end = 1; !call->status && first < batch.count; first = end++) {
    while (end < batch.count && batch.places[end] == batch.places[end - 1] + 1 &&
           (!areSteps || batch.lengths[end] == batch.lengths[first]))
      ++end;
    if (areSteps) callers.sizes[0] = sorted.sizes[0] = batch.lengths[first];
    hipshift_dnn_transfer(call, hipshift_dnn_slice(callers, 1, batch.places[first], end - first),
                          hipshift_dnn_slice(sorted, 1, first, end - first), isInput);
  }
}

// The padded sequences, by step, sequence and element.
static inline hipshift_dnn_array hipshift_dnn_padded_view(hipshiftDnnRNNDataDescriptor_t data, const void *memory) {
  if (data->layout == HIPSHIFT_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED)
    return hipshift_dnn_shape3(data->type, data->steps, data->batch, data->width, memory);
  return hipshift_dnn_swap_axes(hipshift_dnn_shape3(data->type, data->batch, data->steps, data->width, memory), 0, 1);
}

// Copies between sorted, padded sequences and the same without padding, in blocks of steps that have the same
// sequences.
static inline void hipshift_dnn_transfer_rows(hipshift_dnn_call *call, hipshift_dnn_batch batch,
                                              hipshift_dnn_array padded, char *rows, bool isInput) {
  for (int running = batch.count, step = 0; !call->status && running > 0; step = batch.lengths[--running]) {
    const hipshift_dnn_array block =
        hipshift_dnn_slice(hipshift_dnn_slice(padded, 0, step, batch.lengths[running - 1] - step), 1, 0, running);
    const hipshift_dnn_array tight = hipshift_dnn_shape(block.type, 3, block.sizes, rows);
    hipshift_dnn_transfer(call, block, tight, isInput);
    rows += hipshift_dnn_bytes(tight);
  }
}

// Room for the sequences as MIOpen has them, which is the caller's memory if that is so laid out.
static inline char *hipshift_dnn_rows_for(hipshift_dnn_call *call, hipshift_dnn_batch batch,
                                          hipshiftDnnRNNDataDescriptor_t data, const void *memory) {
  if (data->layout == HIPSHIFT_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED && memory) return (char *)memory;
  return hipshift_dnn_borrow(call, batch.rows * (size_t)data->width * hipshift_dnn_element_bytes(data->type));
}

static inline char *hipshift_dnn_read_sequences(hipshift_dnn_call *call, hipshift_dnn_batch batch,
                                                hipshiftDnnRNNDataDescriptor_t data, const void *memory) {
  hipshift_dnn_require(call, memory);
  char *rows = hipshift_dnn_rows_for(call, batch, data, memory);
  if (rows == memory) return rows;
  const hipshift_dnn_array callers = hipshift_dnn_padded_view(data, memory);
  const hipshift_dnn_array sorted = batch.isReordered ? hipshift_dnn_allocate(call, callers) : callers;
  if (batch.isReordered) hipshift_dnn_transfer_sorted(call, batch, callers, sorted, true, true);
  hipshift_dnn_transfer_rows(call, batch, sorted, rows, true);
  return rows;
}

static inline void hipshift_dnn_write_sequences(hipshift_dnn_call *call, hipshift_dnn_batch batch, char *rows,
                                                hipshiftDnnRNNDataDescriptor_t data, void *memory) {
  if (rows == memory || !memory) return;
  const hipshift_dnn_array callers = hipshift_dnn_padded_view(data, memory);
  const hipshift_dnn_array sorted = batch.isReordered ? hipshift_dnn_allocate(call, callers) : callers;
  if (batch.rows < (size_t)data->steps * (size_t)data->batch) hipshift_dnn_fill(call, callers, data->fill);
  hipshift_dnn_transfer_rows(call, batch, sorted, rows, false);
  if (batch.isReordered) hipshift_dnn_transfer_sorted(call, batch, callers, sorted, false, true);
}

#endif // HIPSHIFT_DNN_RNN_DATA_H
