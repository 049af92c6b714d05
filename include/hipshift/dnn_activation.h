// cuDNN's activations and softmax.
#ifndef HIPSHIFT_DNN_ACTIVATION_H
#define HIPSHIFT_DNN_ACTIVATION_H

#include "dnn_descriptors.h"
#include "dnn_elementwise.h"

typedef struct hipshiftDnnActivationStruct {
  hipshiftDnnActivationMode_t mode;
  hipshiftDnnNanPropagation_t nans;
  double coefficient, swishBeta;
} *hipshiftDnnActivationDescriptor_t;

static inline hipshiftDnnStatus_t hipshiftDnnCreateActivationDescriptor(hipshiftDnnActivationDescriptor_t *created) {
  if (!created) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  *created = (hipshiftDnnActivationDescriptor_t)calloc(1, sizeof **created);
  if (!*created) return HIPSHIFT_DNN_STATUS_ALLOC_FAILED;
  (*created)->swishBeta = 1;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyActivationDescriptor, hipshiftDnnActivationDescriptor_t)

static inline hipshiftDnnStatus_t hipshiftDnnSetActivationDescriptor(hipshiftDnnActivationDescriptor_t activation,
                                                                     hipshiftDnnActivationMode_t mode,
                                                                     hipshiftDnnNanPropagation_t nans,
                                                                     double coefficient) {
  if (!activation || mode > HIPSHIFT_DNN_ACTIVATION_SWISH) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  activation->mode = mode;
  activation->nans = nans;
  activation->coefficient = coefficient;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetActivationDescriptor(hipshiftDnnActivationDescriptor_t activation,
                                                                     hipshiftDnnActivationMode_t *mode,
                                                                     hipshiftDnnNanPropagation_t *nans,
                                                                     double *coefficient) {
  if (!activation) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(mode, activation->mode);
  HIPSHIFT_DNN_PUT(nans, activation->nans);
  HIPSHIFT_DNN_PUT(coefficient, activation->coefficient);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t
hipshiftDnnSetActivationDescriptorSwishBeta(hipshiftDnnActivationDescriptor_t activation, double beta) {
  if (!activation) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  activation->swishBeta = beta;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t
hipshiftDnnGetActivationDescriptorSwishBeta(hipshiftDnnActivationDescriptor_t activation, double *beta) {
  if (!activation || !beta) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  *beta = activation->swishBeta;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// MIOpen's nearest function. It has no swish, which its callers build from the logistic one.
static inline miopenActivationDescriptor_t hipshift_dnn_nearest_function(hipshift_dnn_call *call,
                                                                         hipshiftDnnActivationDescriptor_t activation) {
  switch (activation->mode) {
  case HIPSHIFT_DNN_ACTIVATION_RELU: return hipshift_dnn_function(call, miopenActivationRELU, 0, 0);
  case HIPSHIFT_DNN_ACTIVATION_TANH: return hipshift_dnn_function(call, miopenActivationTANH, 1, 1);
  case HIPSHIFT_DNN_ACTIVATION_CLIPPED_RELU:
    return hipshift_dnn_function(call, miopenActivationCLIPPEDRELU, activation->coefficient, 0);
  case HIPSHIFT_DNN_ACTIVATION_ELU: return hipshift_dnn_function(call, miopenActivationELU, activation->coefficient, 0);
  case HIPSHIFT_DNN_ACTIVATION_IDENTITY: return hipshift_dnn_function(call, miopenActivationPASTHRU, 0, 0);
  default: return hipshift_dnn_function(call, miopenActivationLOGISTIC, 0, 0);
  }
}

static inline hipshift_dnn_array hipshift_dnn_swish_gate(hipshift_dnn_call *call, float beta, hipshift_dnn_array x) {
  const hipshift_dnn_factors scaling = {beta, 0};
  const hipshift_dnn_array scaled = hipshift_dnn_allocate(call, x);
  hipshift_dnn_blend(call, scaling, x, scaled);
  return hipshift_dnn_logistic(call, scaled);
}

static inline void hipshift_dnn_activate(hipshift_dnn_call *call, hipshiftDnnActivationDescriptor_t activation,
                                         hipshift_dnn_factors factors, hipshift_dnn_array x, hipshift_dnn_array y) {
  if (!hipshift_dnn_require(call, activation)) return;
  x = hipshift_dnn_packed(call, hipshift_dnn_in_order_of(y, x));
  y = hipshift_dnn_in_order_of(y, y);
  const hipshift_dnn_array result = hipshift_dnn_target(call, factors, y);
  const bool keepsNans = activation->nans == HIPSHIFT_DNN_PROPAGATE_NAN;
  if (activation->mode == HIPSHIFT_DNN_ACTIVATION_RELU) {
    // MIOpen's own is x * (x > 0), which makes a NaN of minus infinity. Of these two, the first keeps NaNs.
    hipshift_dnn_apply(call,
                       keepsNans ? hipshift_dnn_function(call, miopenActivationELU, 0, 0)
                                 : hipshift_dnn_function(call, miopenActivationCLIPPEDRELU, __builtin_inf(), 0),
                       x, result);
  } else if (activation->mode == HIPSHIFT_DNN_ACTIVATION_CLIPPED_RELU && keepsNans) {
    const hipshift_dnn_array marks = hipshift_dnn_logistic(call, x);
    hipshift_dnn_apply(call, hipshift_dnn_nearest_function(call, activation), x, result);
    hipshift_dnn_restore_nans(call, marks, result);
  } else if (activation->mode == HIPSHIFT_DNN_ACTIVATION_SWISH) {
    hipshift_dnn_combine(call, miopenTensorOpMul, 1, x, 1,
                         hipshift_dnn_swish_gate(call, (float)activation->swishBeta, x), 0, result);
  } else {
    hipshift_dnn_apply(call, hipshift_dnn_nearest_function(call, activation), x, result);
  }
  hipshift_dnn_blend(call, factors, result, y);
}

// All four arrays are packed.
static inline void hipshift_dnn_differentiate(hipshift_dnn_call *call, miopenActivationDescriptor_t function,
                                              hipshift_dnn_array y, hipshift_dnn_array dy, hipshift_dnn_array x,
                                              hipshift_dnn_array dx) {
  miopenTensorDescriptor_t shape = hipshift_dnn_describe_images(call, x);
  HIPSHIFT_DNN_MIOPEN(call, miopenActivationBackward(call->handle->miopen, function, &hipshift_dnn_assign.alpha, shape,
                                                     y.data, shape, dy.data, shape, x.data, &hipshift_dnn_assign.beta,
                                                     shape, dx.data));
}

static inline void hipshift_dnn_activate_backward(hipshift_dnn_call *call, hipshiftDnnActivationDescriptor_t activation,
                                                  hipshift_dnn_factors factors, hipshift_dnn_array y,
                                                  hipshift_dnn_array dy, hipshift_dnn_array x, hipshift_dnn_array dx) {
  if (!hipshift_dnn_require(call, activation)) return;
  y = hipshift_dnn_packed(call, hipshift_dnn_in_order_of(dx, y));
  dy = hipshift_dnn_packed(call, hipshift_dnn_in_order_of(dx, dy));
  x = hipshift_dnn_packed(call, hipshift_dnn_in_order_of(dx, x));
  dx = hipshift_dnn_in_order_of(dx, dx);
  const hipshift_dnn_array result = hipshift_dnn_target(call, factors, dx);
  miopenActivationDescriptor_t function = hipshift_dnn_nearest_function(call, activation);
  if (activation->mode == HIPSHIFT_DNN_ACTIVATION_SWISH) {
    // The product rule: dy * gate + beta * x * (dy through the gate).
    const float beta = (float)activation->swishBeta;
    const hipshift_dnn_array gate = hipshift_dnn_swish_gate(call, beta, x),
                             throughGate = hipshift_dnn_allocate(call, x);
    hipshift_dnn_differentiate(call, function, gate, dy, x, throughGate);
    hipshift_dnn_combine(call, miopenTensorOpMul, beta, x, 1, throughGate, 0, throughGate);
    hipshift_dnn_combine(call, miopenTensorOpMul, 1, dy, 1, gate, 1, throughGate);
    hipshift_dnn_copy(call, throughGate, result);
  } else if (activation->mode == HIPSHIFT_DNN_ACTIVATION_ELU && activation->coefficient != 1) {
    // At 0 cuDNN takes the slope on the right, and MIOpen that on the left. It reads only the sign of `x`.
    const hipshift_dnn_array nudged = hipshift_dnn_allocate(call, x);
    hipshift_dnn_fill_number(call, nudged, __FLT_MIN__, 1);
    hipshift_dnn_combine(call, miopenTensorOpAdd, 1, nudged, 1, x, 0, nudged);
    hipshift_dnn_differentiate(call, function, y, dy, nudged, result);
  } else {
    hipshift_dnn_differentiate(call, function, y, dy, x, result);
  }
  hipshift_dnn_blend(call, factors, result, dx);
}

static inline hipshiftDnnStatus_t hipshiftDnnActivationForward(hipshiftDnnHandle_t handle,
                                                               hipshiftDnnActivationDescriptor_t activation,
                                                               const void *alpha, hipshiftDnnTensorDescriptor_t xDesc,
                                                               const void *x, const void *beta,
                                                               hipshiftDnnTensorDescriptor_t yDesc, void *y) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array input = hipshift_dnn_view(&call, xDesc, x),
                           output = hipshift_dnn_view_like(&call, input, yDesc, y);
  hipshift_dnn_activate(&call, activation, hipshift_dnn_factors_for(&call, input, alpha, beta), input, output);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t
hipshiftDnnActivationBackward(hipshiftDnnHandle_t handle, hipshiftDnnActivationDescriptor_t activation,
                              const void *alpha, hipshiftDnnTensorDescriptor_t yDesc, const void *y,
                              hipshiftDnnTensorDescriptor_t dyDesc, const void *dy, hipshiftDnnTensorDescriptor_t xDesc,
                              const void *x, const void *beta, hipshiftDnnTensorDescriptor_t dxDesc, void *dx) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array input = hipshift_dnn_view(&call, xDesc, x),
                           output = hipshift_dnn_view_like(&call, input, yDesc, y);
  const hipshift_dnn_array dOutput = hipshift_dnn_view_like(&call, input, dyDesc, dy),
                           dInput = hipshift_dnn_view_like(&call, input, dxDesc, dx);
  hipshift_dnn_activate_backward(&call, activation, hipshift_dnn_factors_for(&call, input, alpha, beta), output,
                                 dOutput, input, dInput);
  return hipshift_dnn_end(&call);
}

// MIOpen's softmax takes every tensor without gaps for row-major. Its algorithms and modes have cuDNN's numbers.
static inline void hipshift_dnn_softmax(hipshift_dnn_call *call, hipshiftDnnSoftmaxAlgorithm_t algorithm,
                                        hipshiftDnnSoftmaxMode_t mode, hipshift_dnn_factors factors,
                                        hipshift_dnn_array x, hipshift_dnn_array y) {
  x = hipshift_dnn_packed(call, x);
  const hipshift_dnn_array result = hipshift_dnn_target(call, factors, y);
  miopenTensorDescriptor_t shape = hipshift_dnn_describe_images(call, x);
  HIPSHIFT_DNN_MIOPEN(call, miopenSoftmaxForward_V2(call->handle->miopen, &hipshift_dnn_assign.alpha, shape, x.data,
                                                    &hipshift_dnn_assign.beta, shape, result.data,
                                                    (miopenSoftmaxAlgorithm_t)algorithm, (miopenSoftmaxMode_t)mode));
  hipshift_dnn_blend(call, factors, result, y);
}

static inline void hipshift_dnn_softmax_backward(hipshift_dnn_call *call, hipshiftDnnSoftmaxAlgorithm_t algorithm,
                                                 hipshiftDnnSoftmaxMode_t mode, hipshift_dnn_factors factors,
                                                 hipshift_dnn_array y, hipshift_dnn_array dy, hipshift_dnn_array dx) {
  y = hipshift_dnn_packed(call, y);
  dy = hipshift_dnn_packed(call, dy);
  const hipshift_dnn_array result = hipshift_dnn_target(call, factors, dx);
  miopenTensorDescriptor_t shape = hipshift_dnn_describe_images(call, y);
  HIPSHIFT_DNN_MIOPEN(call, miopenSoftmaxBackward_V2(call->handle->miopen, &hipshift_dnn_assign.alpha, shape, y.data,
                                                     shape, dy.data, &hipshift_dnn_assign.beta, shape, result.data,
                                                     (miopenSoftmaxAlgorithm_t)algorithm, (miopenSoftmaxMode_t)mode));
  hipshift_dnn_blend(call, factors, result, dx);
}

static inline hipshiftDnnStatus_t
hipshiftDnnSoftmaxForward(hipshiftDnnHandle_t handle, hipshiftDnnSoftmaxAlgorithm_t algorithm,
                          hipshiftDnnSoftmaxMode_t mode, const void *alpha, hipshiftDnnTensorDescriptor_t xDesc,
                          const void *x, const void *beta, hipshiftDnnTensorDescriptor_t yDesc, void *y) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array input = hipshift_dnn_view(&call, xDesc, x),
                           output = hipshift_dnn_view_like(&call, input, yDesc, y);
  hipshift_dnn_softmax(&call, algorithm, mode, hipshift_dnn_factors_for(&call, input, alpha, beta), input, output);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t
hipshiftDnnSoftmaxBackward(hipshiftDnnHandle_t handle, hipshiftDnnSoftmaxAlgorithm_t algorithm,
                           hipshiftDnnSoftmaxMode_t mode, const void *alpha, hipshiftDnnTensorDescriptor_t yDesc,
                           const void *y, hipshiftDnnTensorDescriptor_t dyDesc, const void *dy, const void *beta,
                           hipshiftDnnTensorDescriptor_t dxDesc, void *dx) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array output = hipshift_dnn_view(&call, yDesc, y);
  const hipshift_dnn_array dOutput = hipshift_dnn_view_like(&call, output, dyDesc, dy),
                           dInput = hipshift_dnn_view_like(&call, output, dxDesc, dx);
  hipshift_dnn_softmax_backward(&call, algorithm, mode, hipshift_dnn_factors_for(&call, output, alpha, beta), output,
                                dOutput, dInput);
  return hipshift_dnn_end(&call);
}

#endif // HIPSHIFT_DNN_ACTIVATION_H
