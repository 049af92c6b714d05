// cuDNN's pooling.
#ifndef HIPSHIFT_DNN_POOLING_H
#define HIPSHIFT_DNN_POOLING_H

#include "dnn_descriptors.h"
#include "dnn_elementwise.h"

typedef struct hipshiftDnnPoolingStruct {
  hipshiftDnnPoolingMode_t mode;
  hipshiftDnnNanPropagation_t nans;
  int axes, window[3], padding[3], stride[3];
} *hipshiftDnnPoolingDescriptor_t;

HIPSHIFT_DNN_CREATE(hipshiftDnnCreatePoolingDescriptor, hipshiftDnnPoolingDescriptor_t)
HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyPoolingDescriptor, hipshiftDnnPoolingDescriptor_t)

static inline hipshiftDnnStatus_t hipshiftDnnSetPoolingNdDescriptor(hipshiftDnnPoolingDescriptor_t pooling,
                                                                    hipshiftDnnPoolingMode_t mode,
                                                                    hipshiftDnnNanPropagation_t nans, int axes,
                                                                    const int window[], const int padding[],
                                                                    const int stride[]) {
  if (!pooling || !hipshift_dnn_all_at_least(1, axes, window) || !hipshift_dnn_all_at_least(0, axes, padding) ||
      !hipshift_dnn_all_at_least(1, axes, stride))
    return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  if (axes != 2 && axes != 3) return hipshift_dnn_unsupported("pooling over other than two or three axes");
  pooling->mode = mode;
  pooling->nans = nans;
  pooling->axes = axes;
  for (int axis = 0; axis < axes; ++axis) {
    pooling->window[axis] = window[axis];
    pooling->padding[axis] = padding[axis];
    pooling->stride[axis] = stride[axis];
  }
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnSetPooling2dDescriptor(hipshiftDnnPoolingDescriptor_t pooling,
                                                                    hipshiftDnnPoolingMode_t mode,
                                                                    hipshiftDnnNanPropagation_t nans, int windowHeight,
                                                                    int windowWidth, int verticalPadding,
                                                                    int horizontalPadding, int verticalStride,
                                                                    int horizontalStride) {
  const int window[] = {windowHeight, windowWidth}, padding[] = {verticalPadding, horizontalPadding},
            stride[] = {verticalStride, horizontalStride};
  return hipshiftDnnSetPoolingNdDescriptor(pooling, mode, nans, 2, window, padding, stride);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetPoolingNdDescriptor(hipshiftDnnPoolingDescriptor_t pooling,
                                                                    int capacity, hipshiftDnnPoolingMode_t *mode,
                                                                    hipshiftDnnNanPropagation_t *nans, int *axes,
                                                                    int window[], int padding[], int stride[]) {
  if (!pooling) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(mode, pooling->mode);
  HIPSHIFT_DNN_PUT(nans, pooling->nans);
  HIPSHIFT_DNN_PUT(axes, pooling->axes);
  for (int axis = 0; axis < capacity && axis < pooling->axes; ++axis) {
    if (window) window[axis] = pooling->window[axis];
    if (padding) padding[axis] = pooling->padding[axis];
    if (stride) stride[axis] = pooling->stride[axis];
  }
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetPooling2dDescriptor(hipshiftDnnPoolingDescriptor_t pooling,
                                                                    hipshiftDnnPoolingMode_t *mode,
                                                                    hipshiftDnnNanPropagation_t *nans,
                                                                    int *windowHeight, int *windowWidth,
                                                                    int *verticalPadding, int *horizontalPadding,
                                                                    int *verticalStride, int *horizontalStride) {
  const hipshiftDnnStatus_t status = hipshiftDnnGetPoolingNdDescriptor(pooling, 1, mode, nans, HIPSHIFT_NULL,
                                                                       windowHeight, verticalPadding, verticalStride);
  if (status) return status;
  HIPSHIFT_DNN_PUT(windowWidth, pooling->window[1]);
  HIPSHIFT_DNN_PUT(horizontalPadding, pooling->padding[1]);
  HIPSHIFT_DNN_PUT(horizontalStride, pooling->stride[1]);
  return status;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetPoolingNdForwardOutputDim(hipshiftDnnPoolingDescriptor_t pooling,
                                                                          hipshiftDnnTensorDescriptor_t xDesc, int rank,
                                                                          int sizes[]) {
  if (!pooling || !xDesc || !sizes || rank != xDesc->shape.rank || rank != pooling->axes + 2)
    return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  memcpy(sizes, xDesc->shape.sizes, (size_t)rank * sizeof(int));
  for (int axis = 0; axis < pooling->axes; ++axis)
    sizes[axis + 2] =
        1 + (sizes[axis + 2] + 2 * pooling->padding[axis] - pooling->window[axis]) / pooling->stride[axis];
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetPooling2dForwardOutputDim(hipshiftDnnPoolingDescriptor_t pooling,
                                                                          hipshiftDnnTensorDescriptor_t xDesc, int *n,
                                                                          int *c, int *h, int *w) {
  int sizes[] = {0, 0, 0, 0};
  const hipshiftDnnStatus_t status = hipshiftDnnGetPoolingNdForwardOutputDim(pooling, xDesc, 4, sizes);
  hipshift_dnn_put_four(sizes, n, c, h, w);
  return status;
}

// The output may have any height and width: programs that round its size up let the last window hang over the edge.
static inline bool hipshift_dnn_can_pool(hipshift_dnn_call *call, hipshiftDnnPoolingDescriptor_t pooling,
                                         hipshift_dnn_array x, hipshift_dnn_array y) {
  hipshift_dnn_refuse_mixed_types(call, x, y);
  return hipshift_dnn_require(call, pooling && x.rank == pooling->axes + 2 && y.rank == x.rank &&
                                        y.sizes[0] == x.sizes[0] && y.sizes[1] == x.sizes[1]);
}

static inline miopenPoolingMode_t hipshift_dnn_pooling_mode(hipshiftDnnPoolingDescriptor_t pooling) {
  switch (pooling->mode) {
  case HIPSHIFT_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: return miopenPoolingAverageInclusive;
  case HIPSHIFT_DNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: return miopenPoolingAverage;
  default: return miopenPoolingMax;
  }
}

static inline miopenPoolingDescriptor_t hipshift_dnn_describe_pooling(hipshift_dnn_call *call,
                                                                      hipshiftDnnPoolingDescriptor_t pooling,
                                                                      miopenPoolingMode_t mode) {
  hipshift_dnn_loan *loan = hipshift_dnn_new_loan(call);
  HIPSHIFT_DNN_MIOPEN(call, miopenCreatePoolingDescriptor(&loan->pooling));
  HIPSHIFT_DNN_MIOPEN(call, miopenSetNdPoolingDescriptor(loan->pooling, mode, pooling->axes, pooling->window,
                                                         pooling->padding, pooling->stride));
  // The default of 8 bits cannot number the elements of a large window, nor of a volume.
  HIPSHIFT_DNN_MIOPEN(call, miopenSetPoolingIndexType(loan->pooling, miopenIndexUint32));
  return loan->pooling;
}

// How much of the padded input lies at or beyond the start of a window.
static inline int hipshift_dnn_room_for_window(hipshiftDnnPoolingDescriptor_t pooling, hipshift_dnn_array x, int axis,
                                               int place) {
  return x.sizes[axis + 2] + 2 * pooling->padding[axis] - place * pooling->stride[axis];
}

// MIOpen's average with padding divides by the whole window. cuDNN's leaves out what hangs over the padding's edge.
static inline bool hipshift_dnn_overhangs(hipshiftDnnPoolingDescriptor_t pooling, hipshift_dnn_array x,
                                          hipshift_dnn_array y) {
  if (pooling->mode != HIPSHIFT_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING) return false;
  for (int axis = 0; axis < pooling->axes; ++axis)
    if (hipshift_dnn_room_for_window(pooling, x, axis, y.sizes[axis + 2] - 1) < pooling->window[axis]) return true;
  return false;
}

// Makes up for that in `y`, which is the average or its gradient.
static inline void hipshift_dnn_discount_overhang(hipshift_dnn_call *call, hipshiftDnnPoolingDescriptor_t pooling,
                                                  hipshift_dnn_array x, hipshift_dnn_array y) {
  if (!hipshift_dnn_overhangs(pooling, x, y)) return;
  for (int axis = 0; axis < pooling->axes; ++axis)
    for (int place = 0; place < y.sizes[axis + 2]; ++place) {
      const int inside = hipshift_dnn_room_for_window(pooling, x, axis, place);
      if (inside <= 0 || inside >= pooling->window[axis]) continue;
      const hipshift_dnn_factors scaling = {(float)pooling->window[axis] / (float)inside, 0};
      const hipshift_dnn_array edge = hipshift_dnn_slice(y, axis + 2, place, 1);
      hipshift_dnn_blend(call, scaling, edge, edge);
    }
}

// Both arrays are packed. With `keepsPlaces`, this returns where each maximum was found.
static inline void *hipshift_dnn_pool(hipshift_dnn_call *call, miopenPoolingDescriptor_t pooling, hipshift_dnn_array x,
                                      hipshift_dnn_array y, bool keepsPlaces) {
  miopenTensorDescriptor_t input = hipshift_dnn_describe(call, x), output = hipshift_dnn_describe(call, y);
  size_t bytes = 0;
  if (keepsPlaces) HIPSHIFT_DNN_MIOPEN(call, miopenPoolingGetWorkSpaceSizeV2(pooling, output, &bytes));
  void *places = hipshift_dnn_borrow(call, bytes);
  HIPSHIFT_DNN_MIOPEN(call,
                      miopenPoolingForward(call->handle->miopen, pooling, &hipshift_dnn_assign.alpha, input, x.data,
                                           &hipshift_dnn_assign.beta, output, y.data, keepsPlaces, places, bytes));
  return places;
}

static inline hipshiftDnnStatus_t hipshiftDnnPoolingForward(hipshiftDnnHandle_t handle,
                                                            hipshiftDnnPoolingDescriptor_t pooling, const void *alpha,
                                                            hipshiftDnnTensorDescriptor_t xDesc, const void *x,
                                                            const void *beta, hipshiftDnnTensorDescriptor_t yDesc,
                                                            void *y) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array input = hipshift_dnn_view(&call, xDesc, x), output = hipshift_dnn_view(&call, yDesc, y);
  const hipshift_dnn_factors factors = hipshift_dnn_factors_for(&call, input, alpha, beta);
  if (!hipshift_dnn_can_pool(&call, pooling, input, output)) return call.status;
  const hipshift_dnn_array source = hipshift_dnn_packed(&call, input),
                           result = hipshift_dnn_target_apart(&call, factors, output, input);
  const miopenPoolingMode_t mode = hipshift_dnn_pooling_mode(pooling);
  hipshift_dnn_pool(&call, hipshift_dnn_describe_pooling(&call, pooling, mode), source, result, false);
  hipshift_dnn_discount_overhang(&call, pooling, source, result);
  if (mode == miopenPoolingMax && pooling->nans == HIPSHIFT_DNN_PROPAGATE_NAN) { // MIOpen's maximum skips NaNs
    const hipshift_dnn_array marks = hipshift_dnn_allocate(&call, result);
    hipshift_dnn_pool(&call, hipshift_dnn_describe_pooling(&call, pooling, miopenPoolingAverage),
                      hipshift_dnn_logistic(&call, source), marks, false);
    hipshift_dnn_restore_nans(&call, marks, result);
  }
  hipshift_dnn_blend(&call, factors, result, output);
  return hipshift_dnn_end(&call);
}

// MIOpen needs the places of the maxima, which cuDNN's callers do not keep. They are found again from `x`.
static inline hipshiftDnnStatus_t
hipshiftDnnPoolingBackward(hipshiftDnnHandle_t handle, hipshiftDnnPoolingDescriptor_t pooling, const void *alpha,
                           hipshiftDnnTensorDescriptor_t yDesc, const void *y, hipshiftDnnTensorDescriptor_t dyDesc,
                           const void *dy, hipshiftDnnTensorDescriptor_t xDesc, const void *x, const void *beta,
                           hipshiftDnnTensorDescriptor_t dxDesc, void *dx) {
  (void)yDesc, (void)y;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array dOutput = hipshift_dnn_view(&call, dyDesc, dy),
                           dInput = hipshift_dnn_view(&call, dxDesc, dx);
  const hipshift_dnn_factors factors = hipshift_dnn_factors_for(&call, dInput, alpha, beta);
  if (!hipshift_dnn_can_pool(&call, pooling, dInput, dOutput)) return call.status;
  const miopenPoolingMode_t mode = hipshift_dnn_pooling_mode(pooling);
  miopenPoolingDescriptor_t layer = hipshift_dnn_describe_pooling(&call, pooling, mode);
  void *places = HIPSHIFT_NULL;
  if (mode == miopenPoolingMax) {
    const hipshift_dnn_array input = hipshift_dnn_packed(&call, hipshift_dnn_view_like(&call, dInput, xDesc, x));
    places = hipshift_dnn_pool(&call, layer, input, hipshift_dnn_allocate(&call, dOutput), true);
  }
  const hipshift_dnn_array source = hipshift_dnn_overhangs(pooling, dInput, dOutput)
                                        ? hipshift_dnn_duplicate(&call, dOutput)
                                        : hipshift_dnn_packed(&call, dOutput),
                           result = hipshift_dnn_target_apart(&call, factors, dInput, dOutput);
  hipshift_dnn_discount_overhang(&call, pooling, dInput, source);
  miopenTensorDescriptor_t small = hipshift_dnn_describe(&call, source), large = hipshift_dnn_describe(&call, result);
  // It reads neither `y` nor `x`, and for an average cuDNN's callers may have none.
  HIPSHIFT_DNN_MIOPEN(&call, miopenPoolingBackward(handle->miopen, layer, &hipshift_dnn_assign.alpha, small,
                                                   source.data, small, source.data, large, result.data,
                                                   &hipshift_dnn_assign.beta, large, result.data, places));
  hipshift_dnn_blend(&call, factors, result, dInput);
  return hipshift_dnn_end(&call);
}

#endif // HIPSHIFT_DNN_POOLING_H
