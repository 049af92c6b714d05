// The descriptions of a layer of multi-head attention and of its sequences, and where its weights lie.
#ifndef HIPSHIFT_DNN_ATTENTION_DESCRIPTORS_H
#define HIPSHIFT_DNN_ATTENTION_DESCRIPTORS_H

#include "dnn_rnn_data.h"
#include "dnn_rnn_weights.h"

typedef struct hipshiftDnnSeqDataStruct {
  hipshift_dnn_array shape; // by batch, beam, step and element
  hipshiftDnnSeqDataAxis_t order[HIPSHIFT_DNN_SEQDATA_DIM_COUNT];
  int *lengths;
} *hipshiftDnnSeqDataDescriptor_t;

HIPSHIFT_DNN_CREATE(hipshiftDnnCreateSeqDataDescriptor, hipshiftDnnSeqDataDescriptor_t)

static inline hipshiftDnnStatus_t hipshiftDnnDestroySeqDataDescriptor(hipshiftDnnSeqDataDescriptor_t data) {
  if (data) free(data->lengths);
  free(data);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// cuDNN numbers the axes as step, batch, beam and element, which is not their order in `shape`.
static inline int hipshift_dnn_place_of_axis(int axis) {
  const int places[HIPSHIFT_DNN_SEQDATA_DIM_COUNT] = {2, 0, 1, 3};
  return places[axis];
}

static inline hipshiftDnnStatus_t hipshiftDnnSetSeqDataDescriptor(hipshiftDnnSeqDataDescriptor_t data,
                                                                  hipshiftDnnDataType_t type, int rank,
                                                                  const int sizes[],
                                                                  const hipshiftDnnSeqDataAxis_t order[], size_t count,
                                                                  const int lengths[], void *fill) {
  if (rank != HIPSHIFT_DNN_SEQDATA_DIM_COUNT || fill) return HIPSHIFT_DNN_STATUS_NOT_SUPPORTED; // as in cuDNN
  if (!data || !order || !hipshift_dnn_all_at_least(1, rank, sizes)) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  hipshift_dnn_array shape = hipshift_dnn_shape4(type, 0, 0, 0, 0, HIPSHIFT_NULL);
  size_t stride = 1;
  for (int index = rank - 1; index >= 0; stride *= (size_t)sizes[order[index--]]) {
    if ((unsigned)order[index] >= HIPSHIFT_DNN_SEQDATA_DIM_COUNT) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
    shape.sizes[hipshift_dnn_place_of_axis((int)order[index])] = sizes[order[index]];
    shape.strides[hipshift_dnn_place_of_axis((int)order[index])] = stride;
  }
  if (!hipshift_dnn_count(shape) || count != (size_t)shape.sizes[0] * (size_t)shape.sizes[1])
    return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  const hipshiftDnnStatus_t status = hipshift_dnn_keep_lengths(&data->lengths, (int)count, lengths, shape.sizes[2]);
  if (status) return status;
  data->shape = shape;
  memcpy(data->order, order, sizeof data->order);
  return status;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetSeqDataDescriptor(hipshiftDnnSeqDataDescriptor_t data,
                                                                  hipshiftDnnDataType_t *type, int *rank,
                                                                  int rankCapacity, int sizes[],
                                                                  hipshiftDnnSeqDataAxis_t order[], size_t *count,
                                                                  size_t countCapacity, int lengths[], void *fill) {
  if (!data) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  const size_t sequences = (size_t)data->shape.sizes[0] * (size_t)data->shape.sizes[1];
  HIPSHIFT_DNN_PUT(type, data->shape.type);
  HIPSHIFT_DNN_PUT(rank, data->shape.rank);
  HIPSHIFT_DNN_PUT(count, sequences);
  for (int axis = 0; axis < rankCapacity && axis < data->shape.rank; ++axis) {
    if (sizes) sizes[axis] = data->shape.sizes[hipshift_dnn_place_of_axis(axis)];
    if (order) order[axis] = data->order[axis];
  }
  for (size_t index = 0; lengths && index < countCapacity && index < sequences; ++index)
    lengths[index] = data->lengths[index];
  if (fill) memset(fill, 0, hipshift_dnn_element_bytes(data->shape.type));
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// The four projections, numbered as their weights are.
enum { hipshift_dnn_queries, hipshift_dnn_keys, hipshift_dnn_values, hipshift_dnn_outputs };

typedef struct hipshiftDnnAttnStruct {
  unsigned mode;
  int heads;
  double scale;
  hipshiftDnnDataType_t type, precision;
  hipshiftDnnMathType_t math;
  hipshiftDnnDropoutDescriptor_t weightDropout, outputDropout;
  int inputSizes[3], projectedSizes[4]; // a size of 0 leaves out that projection
  int mostQuerySteps, mostKeySteps, mostBatch, mostBeams;
} *hipshiftDnnAttnDescriptor_t;

HIPSHIFT_DNN_CREATE(hipshiftDnnCreateAttnDescriptor, hipshiftDnnAttnDescriptor_t)
HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyAttnDescriptor, hipshiftDnnAttnDescriptor_t)

// The size of one head's queries, keys or values.
static inline int hipshift_dnn_head_size(const struct hipshiftDnnAttnStruct *layer, int which) {
  return layer->projectedSizes[which] ? layer->projectedSizes[which] : layer->inputSizes[which];
}

static inline hipshiftDnnStatus_t
hipshiftDnnSetAttnDescriptor(hipshiftDnnAttnDescriptor_t layer, unsigned mode, int heads, double scale,
                             hipshiftDnnDataType_t type, hipshiftDnnDataType_t precision, hipshiftDnnMathType_t math,
                             hipshiftDnnDropoutDescriptor_t weightDropout, hipshiftDnnDropoutDescriptor_t outputDropout,
                             int qSize, int kSize, int vSize, int qProjected, int kProjected, int vProjected,
                             int oProjected, int mostQuerySteps, int mostKeySteps, int mostBatch, int mostBeams) {
  const struct hipshiftDnnAttnStruct settings = {mode,
                                                 heads,
                                                 scale,
                                                 type,
                                                 precision,
                                                 math,
                                                 weightDropout,
                                                 outputDropout,
                                                 {qSize, kSize, vSize},
                                                 {qProjected, kProjected, vProjected, oProjected},
                                                 mostQuerySteps,
                                                 mostKeySteps,
                                                 mostBatch,
                                                 mostBeams};
  const int counts[] = {heads, qSize, kSize, vSize, mostQuerySteps, mostKeySteps, mostBatch, mostBeams};
  if (!layer || scale < 0 || !hipshift_dnn_all_at_least(1, 8, counts) ||
      !hipshift_dnn_all_at_least(0, 4, settings.projectedSizes) ||
      hipshift_dnn_head_size(&settings, hipshift_dnn_queries) != hipshift_dnn_head_size(&settings, hipshift_dnn_keys))
    return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  if (type != HIPSHIFT_DNN_DATA_FLOAT && type != HIPSHIFT_DNN_DATA_HALF)
    return hipshift_dnn_unsupported("attention on data other than float or half");
  *layer = settings;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetAttnDescriptor(
    hipshiftDnnAttnDescriptor_t layer, unsigned *mode, int *heads, double *scale, hipshiftDnnDataType_t *type,
    hipshiftDnnDataType_t *precision, hipshiftDnnMathType_t *math, hipshiftDnnDropoutDescriptor_t *weightDropout,
    hipshiftDnnDropoutDescriptor_t *outputDropout, int *qSize, int *kSize, int *vSize, int *qProjected, int *kProjected,
    int *vProjected, int *oProjected, int *mostQuerySteps, int *mostKeySteps, int *mostBatch, int *mostBeams) {
  if (!layer) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(mode, layer->mode);
  HIPSHIFT_DNN_PUT(scale, layer->scale);
  HIPSHIFT_DNN_PUT(type, layer->type);
  HIPSHIFT_DNN_PUT(precision, layer->precision);
  HIPSHIFT_DNN_PUT(math, layer->math);
  HIPSHIFT_DNN_PUT(weightDropout, layer->weightDropout);
  HIPSHIFT_DNN_PUT(outputDropout, layer->outputDropout);
  const int sizes[] = {layer->heads, layer->inputSizes[0], layer->inputSizes[1], layer->inputSizes[2]};
  const int limits[] = {layer->mostQuerySteps, layer->mostKeySteps, layer->mostBatch, layer->mostBeams};
  hipshift_dnn_put_four(sizes, heads, qSize, kSize, vSize);
  hipshift_dnn_put_four(layer->projectedSizes, qProjected, kProjected, vProjected, oProjected);
  hipshift_dnn_put_four(limits, mostQuerySteps, mostKeySteps, mostBatch, mostBeams);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// The shape of one kind of weights, by head, projected element and input element. It has no axes if there are none.
static inline hipshift_dnn_array hipshift_dnn_weight_shape(const struct hipshiftDnnAttnStruct *layer, int kind) {
  const int which = kind % 4, projected = layer->projectedSizes[which];
  const bool isBias = kind != which, isOutput = which == hipshift_dnn_outputs;
  if (!projected || (isBias && !(layer->mode & HIPSHIFT_DNN_ATTN_ENABLE_PROJ_BIASES)))
    return hipshift_dnn_shape(layer->type, 0, HIPSHIFT_NULL, HIPSHIFT_NULL);
  if (isBias) return hipshift_dnn_shape3(layer->type, isOutput ? 1 : layer->heads, projected, 1, HIPSHIFT_NULL);
  if (isOutput)
    return hipshift_dnn_swap_axes(hipshift_dnn_shape3(layer->type, layer->heads,
                                                      hipshift_dnn_head_size(layer, hipshift_dnn_values), projected,
                                                      HIPSHIFT_NULL),
                                  1, 2);
  return hipshift_dnn_move_axis(
      hipshift_dnn_shape3(layer->type, layer->inputSizes[which], layer->heads, projected, HIPSHIFT_NULL), 0, 2);
}

// Where a kind of weights starts in cuDNN's layout, in bytes.
static inline size_t hipshift_dnn_weight_offset(const struct hipshiftDnnAttnStruct *layer, int kind) {
  size_t offset = 0;
  for (int before = 0; before < kind; ++before) {
    const hipshift_dnn_array shape = hipshift_dnn_weight_shape(layer, before);
    if (shape.rank) offset += hipshift_dnn_bytes(shape);
  }
  return offset;
}

static inline hipshift_dnn_array hipshift_dnn_weights(const struct hipshiftDnnAttnStruct *layer, int kind,
                                                      const void *weights) {
  hipshift_dnn_array array = hipshift_dnn_weight_shape(layer, kind);
  if (array.rank) array.data = (char *)((uintptr_t)weights + hipshift_dnn_weight_offset(layer, kind));
  return array;
}

static inline hipshiftDnnStatus_t
hipshiftDnnGetMultiHeadAttnWeights(hipshiftDnnHandle_t handle, hipshiftDnnAttnDescriptor_t layer,
                                   hipshiftDnnMultiHeadAttnWeightKind_t kind, size_t weightBytes, const void *weights,
                                   hipshiftDnnTensorDescriptor_t wDesc, void **address) {
  if (!handle || !layer || (unsigned)kind >= HIPSHIFT_DNN_ATTN_WKIND_COUNT ||
      weightBytes < hipshift_dnn_weight_offset(layer, HIPSHIFT_DNN_ATTN_WKIND_COUNT))
    return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  hipshift_dnn_hand_over(hipshift_dnn_weights(layer, (int)kind, weights), wDesc, address);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

#endif // HIPSHIFT_DNN_ATTENTION_DESCRIPTORS_H
