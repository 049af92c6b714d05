// The descriptors of tensors and filters.
#ifndef HIPSHIFT_DNN_DESCRIPTORS_H
#define HIPSHIFT_DNN_DESCRIPTORS_H

#include "dnn_array.h"
#include "dnn_handle.h"

typedef struct hipshiftDnnTensorStruct {
  hipshift_dnn_array shape;
} *hipshiftDnnTensorDescriptor_t;

typedef struct hipshiftDnnFilterStruct {
  struct hipshiftDnnTensorStruct tensor;
  hipshiftDnnTensorFormat_t format;
} *hipshiftDnnFilterDescriptor_t;

HIPSHIFT_DNN_CREATE(hipshiftDnnCreateTensorDescriptor, hipshiftDnnTensorDescriptor_t)
HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyTensorDescriptor, hipshiftDnnTensorDescriptor_t)
HIPSHIFT_DNN_CREATE(hipshiftDnnCreateFilterDescriptor, hipshiftDnnFilterDescriptor_t)
HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyFilterDescriptor, hipshiftDnnFilterDescriptor_t)

static inline hipshiftDnnTensorDescriptor_t hipshift_dnn_filter_tensor(hipshiftDnnFilterDescriptor_t filter) {
  return filter ? &filter->tensor : HIPSHIFT_NULL;
}

// The shape in a descriptor. One that was never set fails the call, and gives a shape that is safe to go on with.
static inline hipshift_dnn_array hipshift_dnn_shape_of(hipshift_dnn_call *call, hipshiftDnnTensorDescriptor_t tensor) {
  return hipshift_dnn_require(call, tensor && tensor->shape.rank)
             ? tensor->shape
             : hipshift_dnn_shape4(HIPSHIFT_DNN_DATA_FLOAT, 1, 1, 1, 1, HIPSHIFT_NULL);
}

static inline hipshift_dnn_array hipshift_dnn_view(hipshift_dnn_call *call, hipshiftDnnTensorDescriptor_t tensor,
                                                   const void *data) {
  hipshift_dnn_require(call, data);
  hipshift_dnn_array array = hipshift_dnn_shape_of(call, tensor);
  array.data = (char *)data;
  return array;
}

static inline void hipshift_dnn_refuse_mixed_types(hipshift_dnn_call *call, hipshift_dnn_array one,
                                                   hipshift_dnn_array other) {
  hipshift_dnn_refuse_if(call, one.type != other.type, "tensors of different data types in one operation");
}

// A view that must have the type and the sizes of `model`.
static inline hipshift_dnn_array hipshift_dnn_view_like(hipshift_dnn_call *call, hipshift_dnn_array model,
                                                        hipshiftDnnTensorDescriptor_t tensor, const void *data) {
  const hipshift_dnn_array array = hipshift_dnn_view(call, tensor, data);
  hipshift_dnn_refuse_mixed_types(call, array, model);
  return hipshift_dnn_require(call, hipshift_dnn_same_shape(array, model)) ? array : model;
}

// A view that can be repeated to the sizes of `whole`.
static inline hipshift_dnn_array hipshift_dnn_view_part(hipshift_dnn_call *call, hipshift_dnn_array whole,
                                                        hipshiftDnnTensorDescriptor_t tensor, const void *data) {
  const hipshift_dnn_array part = hipshift_dnn_view(call, tensor, data);
  hipshift_dnn_refuse_mixed_types(call, part, whole);
  return hipshift_dnn_require(call, hipshift_dnn_broadcasts(part, whole)) ? part : whole;
}

static inline bool hipshift_dnn_all_at_least(int least, int count, const int *numbers) {
  for (int index = 0; numbers && index < count; ++index)
    if (numbers[index] < least) return false;
  return numbers;
}

static inline hipshiftDnnStatus_t hipshiftDnnSetTensorNdDescriptorEx(hipshiftDnnTensorDescriptor_t tensor,
                                                                     hipshiftDnnTensorFormat_t format,
                                                                     hipshiftDnnDataType_t type, int rank,
                                                                     const int sizes[]) {
  if (!tensor || rank < 1 || !hipshift_dnn_all_at_least(1, rank, sizes)) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  if (rank > HIPSHIFT_DNN_DIM_MAX) return HIPSHIFT_DNN_STATUS_NOT_SUPPORTED;
  if (format == HIPSHIFT_DNN_TENSOR_NCHW_VECT_C) return hipshift_dnn_unsupported("the layout NCHW_VECT_C");
  tensor->shape = hipshift_dnn_shape(type, rank, sizes, HIPSHIFT_NULL);
  if (format == HIPSHIFT_DNN_TENSOR_NHWC && rank > 2) {
    const hipshift_dnn_array inMemory = hipshift_dnn_move_axis(tensor->shape, 1, rank - 1);
    tensor->shape = hipshift_dnn_move_axis(hipshift_dnn_shape(type, rank, inMemory.sizes, HIPSHIFT_NULL), rank - 1, 1);
  }
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnSetTensorNdDescriptor(hipshiftDnnTensorDescriptor_t tensor,
                                                                   hipshiftDnnDataType_t type, int rank,
                                                                   const int sizes[], const int strides[]) {
  if (!hipshift_dnn_all_at_least(1, rank, strides)) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  const hipshiftDnnStatus_t status =
      hipshiftDnnSetTensorNdDescriptorEx(tensor, HIPSHIFT_DNN_TENSOR_NCHW, type, rank, sizes);
  for (int axis = 0; !status && axis < rank; ++axis) tensor->shape.strides[axis] = (size_t)strides[axis];
  return status;
}

static inline hipshiftDnnStatus_t hipshiftDnnSetTensor4dDescriptor(hipshiftDnnTensorDescriptor_t tensor,
                                                                   hipshiftDnnTensorFormat_t format,
                                                                   hipshiftDnnDataType_t type, int n, int c, int h,
                                                                   int w) {
  const int sizes[] = {n, c, h, w};
  return hipshiftDnnSetTensorNdDescriptorEx(tensor, format, type, 4, sizes);
}

static inline hipshiftDnnStatus_t hipshiftDnnSetTensor4dDescriptorEx(hipshiftDnnTensorDescriptor_t tensor,
                                                                     hipshiftDnnDataType_t type, int n, int c, int h,
                                                                     int w, int nStride, int cStride, int hStride,
                                                                     int wStride) {
  const int sizes[] = {n, c, h, w}, strides[] = {nStride, cStride, hStride, wStride};
  return hipshiftDnnSetTensorNdDescriptor(tensor, type, 4, sizes, strides);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetTensorNdDescriptor(hipshiftDnnTensorDescriptor_t tensor, int capacity,
                                                                   hipshiftDnnDataType_t *type, int *rank, int sizes[],
                                                                   int strides[]) {
  if (!tensor || capacity < 0) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(type, tensor->shape.type);
  HIPSHIFT_DNN_PUT(rank, tensor->shape.rank);
  for (int axis = 0; axis < capacity && axis < tensor->shape.rank; ++axis) {
    if (sizes) sizes[axis] = tensor->shape.sizes[axis];
    if (strides) strides[axis] = (int)tensor->shape.strides[axis];
  }
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline void hipshift_dnn_put_four(const int values[4], int *first, int *second, int *third, int *fourth) {
  HIPSHIFT_DNN_PUT(first, values[0]);
  HIPSHIFT_DNN_PUT(second, values[1]);
  HIPSHIFT_DNN_PUT(third, values[2]);
  HIPSHIFT_DNN_PUT(fourth, values[3]);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetTensor4dDescriptor(hipshiftDnnTensorDescriptor_t tensor,
                                                                   hipshiftDnnDataType_t *type, int *n, int *c, int *h,
                                                                   int *w, int *nStride, int *cStride, int *hStride,
                                                                   int *wStride) {
  int sizes[] = {1, 1, 1, 1}, strides[] = {1, 1, 1, 1};
  const hipshiftDnnStatus_t status = hipshiftDnnGetTensorNdDescriptor(tensor, 4, type, HIPSHIFT_NULL, sizes, strides);
  hipshift_dnn_put_four(sizes, n, c, h, w);
  hipshift_dnn_put_four(strides, nStride, cStride, hStride, wStride);
  return status;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetTensorSizeInBytes(hipshiftDnnTensorDescriptor_t tensor, size_t *bytes) {
  if (!tensor || !bytes) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  *bytes = hipshift_dnn_bytes(tensor->shape);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnSetFilterNdDescriptor(hipshiftDnnFilterDescriptor_t filter,
                                                                   hipshiftDnnDataType_t type,
                                                                   hipshiftDnnTensorFormat_t format, int rank,
                                                                   const int sizes[]) {
  const hipshiftDnnStatus_t status =
      hipshiftDnnSetTensorNdDescriptorEx(hipshift_dnn_filter_tensor(filter), format, type, rank, sizes);
  if (!status) filter->format = format;
  return status;
}

static inline hipshiftDnnStatus_t hipshiftDnnSetFilter4dDescriptor(hipshiftDnnFilterDescriptor_t filter,
                                                                   hipshiftDnnDataType_t type,
                                                                   hipshiftDnnTensorFormat_t format, int k, int c,
                                                                   int h, int w) {
  const int sizes[] = {k, c, h, w};
  return hipshiftDnnSetFilterNdDescriptor(filter, type, format, 4, sizes);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetFilterNdDescriptor(hipshiftDnnFilterDescriptor_t filter, int capacity,
                                                                   hipshiftDnnDataType_t *type,
                                                                   hipshiftDnnTensorFormat_t *format, int *rank,
                                                                   int sizes[]) {
  if (filter) HIPSHIFT_DNN_PUT(format, filter->format);
  return hipshiftDnnGetTensorNdDescriptor(hipshift_dnn_filter_tensor(filter), capacity, type, rank, sizes,
                                          HIPSHIFT_NULL);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetFilter4dDescriptor(hipshiftDnnFilterDescriptor_t filter,
                                                                   hipshiftDnnDataType_t *type,
                                                                   hipshiftDnnTensorFormat_t *format, int *k, int *c,
                                                                   int *h, int *w) {
  int sizes[] = {1, 1, 1, 1};
  const hipshiftDnnStatus_t status = hipshiftDnnGetFilterNdDescriptor(filter, 4, type, format, HIPSHIFT_NULL, sizes);
  hipshift_dnn_put_four(sizes, k, c, h, w);
  return status;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetFilterSizeInBytes(hipshiftDnnFilterDescriptor_t filter, size_t *bytes) {
  return hipshiftDnnGetTensorSizeInBytes(hipshift_dnn_filter_tensor(filter), bytes);
}

// The answer to a query for the size of a buffer that the adapter does without.
static inline hipshiftDnnStatus_t hipshift_dnn_no_buffer(hipshiftDnnHandle_t handle, size_t *bytes) {
  if (!handle || !bytes) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  *bytes = 0;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

#endif // HIPSHIFT_DNN_DESCRIPTORS_H
