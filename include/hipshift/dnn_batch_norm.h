// cuDNN's batch normalisation.
#ifndef HIPSHIFT_DNN_BATCH_NORM_H
#define HIPSHIFT_DNN_BATCH_NORM_H

#include "dnn_activation.h"

// The shape of the scale, the bias and the statistics, which for half data are floats.
static inline hipshift_dnn_array hipshift_dnn_statistics_shape(hipshiftDnnBatchNormMode_t mode, hipshift_dnn_array x) {
  for (int axis = 0; axis < x.rank; ++axis)
    if (axis == 0 || (axis > 1 && mode != HIPSHIFT_DNN_BATCHNORM_PER_ACTIVATION)) x.sizes[axis] = 1;
  return hipshift_dnn_shape(x.type == HIPSHIFT_DNN_DATA_DOUBLE ? x.type : HIPSHIFT_DNN_DATA_FLOAT, x.rank, x.sizes,
                            HIPSHIFT_NULL);
}

static inline hipshiftDnnStatus_t hipshiftDnnDeriveBNTensorDescriptor(hipshiftDnnTensorDescriptor_t derived,
                                                                      hipshiftDnnTensorDescriptor_t xDesc,
                                                                      hipshiftDnnBatchNormMode_t mode) {
  if (!derived || !xDesc || !xDesc->shape.rank) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  derived->shape = hipshift_dnn_statistics_shape(mode, xDesc->shape);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// What the three passes give to MIOpen alike.
typedef struct {
  miopenBatchNormMode_t mode;
  miopenTensorDescriptor_t dataShape, statisticsShape;
  hipshift_dnn_array x, statistics;
  float one, zero; // MIOpen does not take these as const
} hipshift_dnn_batch_norm;

static inline hipshift_dnn_batch_norm hipshift_dnn_describe_batch_norm(hipshift_dnn_call *call,
                                                                       hipshiftDnnBatchNormMode_t mode,
                                                                       hipshiftDnnTensorDescriptor_t xDesc,
                                                                       const void *x,
                                                                       hipshiftDnnTensorDescriptor_t statisticsDesc) {
  hipshift_dnn_batch_norm layer;
  layer.mode = mode == HIPSHIFT_DNN_BATCHNORM_PER_ACTIVATION ? miopenBNPerActivation : miopenBNSpatial;
  layer.x = hipshift_dnn_packed(call, hipshift_dnn_view(call, xDesc, x));
  layer.dataShape = hipshift_dnn_describe_images(call, layer.x);
  layer.statistics = hipshift_dnn_shape_of(call, statisticsDesc);
  hipshift_dnn_require(call, hipshift_dnn_same_shape(layer.statistics, hipshift_dnn_statistics_shape(mode, layer.x)));
  hipshift_dnn_refuse_if(call, !hipshift_dnn_is_packed(layer.statistics),
                         "batch statistics that are not packed as NCHW");
  layer.statisticsShape = hipshift_dnn_describe_images(call, layer.statistics);
  layer.one = 1;
  layer.zero = 0;
  return layer;
}

static inline hipshiftDnnStatus_t hipshiftDnnBatchNormalizationForwardInference(
    hipshiftDnnHandle_t handle, hipshiftDnnBatchNormMode_t mode, const void *alpha, const void *beta,
    hipshiftDnnTensorDescriptor_t xDesc, const void *x, hipshiftDnnTensorDescriptor_t yDesc, void *y,
    hipshiftDnnTensorDescriptor_t statisticsDesc, const void *scale, const void *bias, const void *mean,
    const void *variance, double epsilon) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_require(&call, scale && bias && mean && variance && epsilon >= 0);
  hipshift_dnn_batch_norm layer = hipshift_dnn_describe_batch_norm(&call, mode, xDesc, x, statisticsDesc);
  const hipshift_dnn_factors factors = hipshift_dnn_read_factors(&call, alpha, beta);
  const hipshift_dnn_array output = hipshift_dnn_view_like(&call, layer.x, yDesc, y),
                           result = hipshift_dnn_target(&call, factors, output);
  HIPSHIFT_DNN_MIOPEN(&call, miopenBatchNormalizationForwardInference(
                                 handle->miopen, layer.mode, &layer.one, &layer.zero, layer.dataShape, layer.x.data,
                                 layer.dataShape, result.data, layer.statisticsShape, (void *)scale, (void *)bias,
                                 (void *)mean, (void *)variance, epsilon));
  hipshift_dnn_blend(&call, factors, result, output);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t hipshiftDnnBatchNormalizationForwardTrainingEx(
    hipshiftDnnHandle_t handle, hipshiftDnnBatchNormMode_t mode, hipshiftDnnBatchNormOps_t steps, const void *alpha,
    const void *beta, hipshiftDnnTensorDescriptor_t xDesc, const void *x, hipshiftDnnTensorDescriptor_t zDesc,
    const void *z, hipshiftDnnTensorDescriptor_t yDesc, void *y, hipshiftDnnTensorDescriptor_t statisticsDesc,
    const void *scale, const void *bias, double averageFactor, void *runningMean, void *runningVariance, double epsilon,
    void *savedMean, void *savedInverseDeviation, hipshiftDnnActivationDescriptor_t activation, void *workspace,
    size_t workspaceBytes, void *reserve, size_t reserveBytes) {
  (void)workspace, (void)workspaceBytes, (void)reserve, (void)reserveBytes;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_require(&call, scale && bias && !runningMean == !runningVariance &&
                                  !savedMean == !savedInverseDeviation && epsilon >= 0);
  hipshift_dnn_batch_norm layer = hipshift_dnn_describe_batch_norm(&call, mode, xDesc, x, statisticsDesc);
  const hipshift_dnn_factors factors = hipshift_dnn_read_factors(&call, alpha, beta);
  const hipshift_dnn_array output = hipshift_dnn_view_like(&call, layer.x, yDesc, y);
  const bool adds = steps == HIPSHIFT_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION;
  // MIOpen keeps partial sums in its output, so that cannot be an input too.
  const hipshift_dnn_array result =
      adds ? hipshift_dnn_allocate(&call, output) : hipshift_dnn_target_apart(&call, factors, output, layer.x);
  HIPSHIFT_DNN_MIOPEN(&call,
                      miopenBatchNormalizationForwardTraining(
                          handle->miopen, layer.mode, &layer.one, &layer.zero, layer.dataShape, layer.x.data,
                          layer.dataShape, result.data, layer.statisticsShape, (void *)scale, (void *)bias,
                          averageFactor, runningMean, runningVariance, epsilon, savedMean, savedInverseDeviation));
  if (adds)
    hipshift_dnn_blend(&call, hipshift_dnn_accumulate, hipshift_dnn_view_like(&call, layer.x, zDesc, z), result);
  if (steps == HIPSHIFT_DNN_BATCHNORM_OPS_BN)
    hipshift_dnn_blend(&call, factors, result, output);
  else
    hipshift_dnn_activate(&call, activation, factors, result, output);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t hipshiftDnnBatchNormalizationForwardTraining(
    hipshiftDnnHandle_t handle, hipshiftDnnBatchNormMode_t mode, const void *alpha, const void *beta,
    hipshiftDnnTensorDescriptor_t xDesc, const void *x, hipshiftDnnTensorDescriptor_t yDesc, void *y,
    hipshiftDnnTensorDescriptor_t statisticsDesc, const void *scale, const void *bias, double averageFactor,
    void *runningMean, void *runningVariance, double epsilon, void *savedMean, void *savedInverseDeviation) {
  return hipshiftDnnBatchNormalizationForwardTrainingEx(
      handle, mode, HIPSHIFT_DNN_BATCHNORM_OPS_BN, alpha, beta, xDesc, x, HIPSHIFT_NULL, HIPSHIFT_NULL, yDesc, y,
      statisticsDesc, scale, bias, averageFactor, runningMean, runningVariance, epsilon, savedMean,
      savedInverseDeviation, HIPSHIFT_NULL, HIPSHIFT_NULL, 0, HIPSHIFT_NULL, 0);
}

// A fused activation's input is not kept, and these take their slope from it.
static inline bool hipshift_dnn_needs_input(hipshiftDnnActivationMode_t mode) {
  return mode == HIPSHIFT_DNN_ACTIVATION_CLIPPED_RELU || mode == HIPSHIFT_DNN_ACTIVATION_ELU ||
         mode == HIPSHIFT_DNN_ACTIVATION_SWISH;
}

static inline hipshiftDnnStatus_t hipshiftDnnBatchNormalizationBackwardEx(
    hipshiftDnnHandle_t handle, hipshiftDnnBatchNormMode_t mode, hipshiftDnnBatchNormOps_t steps, const void *dataAlpha,
    const void *dataBeta, const void *parameterAlpha, const void *parameterBeta, hipshiftDnnTensorDescriptor_t xDesc,
    const void *x, hipshiftDnnTensorDescriptor_t yDesc, const void *y, hipshiftDnnTensorDescriptor_t dyDesc,
    const void *dy, hipshiftDnnTensorDescriptor_t dzDesc, void *dz, hipshiftDnnTensorDescriptor_t dxDesc, void *dx,
    hipshiftDnnTensorDescriptor_t statisticsDesc, const void *scale, const void *bias, void *dScale, void *dBias,
    double epsilon, const void *savedMean, const void *savedInverseDeviation,
    hipshiftDnnActivationDescriptor_t activation, void *workspace, size_t workspaceBytes, void *reserve,
    size_t reserveBytes) {
  (void)bias, (void)workspace, (void)workspaceBytes, (void)reserve, (void)reserveBytes;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_require(&call, scale && !savedMean == !savedInverseDeviation && epsilon >= 0);
  hipshift_dnn_batch_norm layer = hipshift_dnn_describe_batch_norm(&call, mode, xDesc, x, statisticsDesc);
  const hipshift_dnn_factors forData = hipshift_dnn_read_factors(&call, dataAlpha, dataBeta);
  const hipshift_dnn_factors forParameters = hipshift_dnn_read_factors(&call, parameterAlpha, parameterBeta);
  hipshift_dnn_array dOutput = hipshift_dnn_packed(&call, hipshift_dnn_view_like(&call, layer.x, dyDesc, dy));
  if (steps != HIPSHIFT_DNN_BATCHNORM_OPS_BN) {
    hipshift_dnn_refuse_if(&call, !y, "the gradient of a fused activation without its output");
    hipshift_dnn_refuse_if(&call, activation && hipshift_dnn_needs_input(activation->mode),
                           "the gradient of a fused clipped ReLU, ELU or swish");
    const hipshift_dnn_array output = hipshift_dnn_view_like(&call, layer.x, yDesc, y),
                             dSum = hipshift_dnn_allocate(&call, layer.x);
    hipshift_dnn_activate_backward(&call, activation, hipshift_dnn_assign, output, dOutput, output, dSum);
    dOutput = dSum;
  }
  if (steps == HIPSHIFT_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION)
    hipshift_dnn_blend(&call, forData, dOutput, hipshift_dnn_view_like(&call, layer.x, dzDesc, dz));

  const hipshift_dnn_array dInput = hipshift_dnn_view_like(&call, layer.x, dxDesc, dx);
  const hipshift_dnn_array dScales = hipshift_dnn_view(&call, statisticsDesc, dScale),
                           dBiases = hipshift_dnn_view(&call, statisticsDesc, dBias);
  const hipshift_dnn_array forInput = hipshift_dnn_target_apart(&call, forData, dInput, dx == x ? layer.x : dOutput);
  const hipshift_dnn_array forScales = hipshift_dnn_target(&call, forParameters, dScales),
                           forBiases = hipshift_dnn_target(&call, forParameters, dBiases);
  HIPSHIFT_DNN_MIOPEN(&call, miopenBatchNormalizationBackward(
                                 handle->miopen, layer.mode, &layer.one, &layer.zero, &layer.one, &layer.zero,
                                 layer.dataShape, layer.x.data, layer.dataShape, dOutput.data, layer.dataShape,
                                 forInput.data, layer.statisticsShape, scale, forScales.data, forBiases.data, epsilon,
                                 savedMean, savedInverseDeviation));
  hipshift_dnn_blend(&call, forData, forInput, dInput);
  hipshift_dnn_blend(&call, forParameters, forScales, dScales);
  hipshift_dnn_blend(&call, forParameters, forBiases, dBiases);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t hipshiftDnnBatchNormalizationBackward(
    hipshiftDnnHandle_t handle, hipshiftDnnBatchNormMode_t mode, const void *dataAlpha, const void *dataBeta,
    const void *parameterAlpha, const void *parameterBeta, hipshiftDnnTensorDescriptor_t xDesc, const void *x,
    hipshiftDnnTensorDescriptor_t dyDesc, const void *dy, hipshiftDnnTensorDescriptor_t dxDesc, void *dx,
    hipshiftDnnTensorDescriptor_t statisticsDesc, const void *scale, void *dScale, void *dBias, double epsilon,
    const void *savedMean, const void *savedInverseDeviation) {
  return hipshiftDnnBatchNormalizationBackwardEx(
      handle, mode, HIPSHIFT_DNN_BATCHNORM_OPS_BN, dataAlpha, dataBeta, parameterAlpha, parameterBeta, xDesc, x,
      HIPSHIFT_NULL, HIPSHIFT_NULL, dyDesc, dy, HIPSHIFT_NULL, HIPSHIFT_NULL, dxDesc, dx, statisticsDesc, scale,
      HIPSHIFT_NULL, dScale, dBias, epsilon, savedMean, savedInverseDeviation, HIPSHIFT_NULL, HIPSHIFT_NULL, 0,
      HIPSHIFT_NULL, 0);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    hipshiftDnnHandle_t handle, hipshiftDnnBatchNormMode_t mode, hipshiftDnnBatchNormOps_t steps,
    hipshiftDnnTensorDescriptor_t xDesc, hipshiftDnnTensorDescriptor_t zDesc, hipshiftDnnTensorDescriptor_t yDesc,
    hipshiftDnnTensorDescriptor_t statisticsDesc, hipshiftDnnActivationDescriptor_t activation, size_t *bytes) {
  (void)mode, (void)steps, (void)xDesc, (void)zDesc, (void)yDesc, (void)statisticsDesc, (void)activation;
  return hipshift_dnn_no_buffer(handle, bytes);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetBatchNormalizationBackwardExWorkspaceSize(
    hipshiftDnnHandle_t handle, hipshiftDnnBatchNormMode_t mode, hipshiftDnnBatchNormOps_t steps,
    hipshiftDnnTensorDescriptor_t xDesc, hipshiftDnnTensorDescriptor_t yDesc, hipshiftDnnTensorDescriptor_t dyDesc,
    hipshiftDnnTensorDescriptor_t dzDesc, hipshiftDnnTensorDescriptor_t dxDesc,
    hipshiftDnnTensorDescriptor_t statisticsDesc, hipshiftDnnActivationDescriptor_t activation, size_t *bytes) {
  (void)mode, (void)steps, (void)xDesc, (void)yDesc, (void)dyDesc, (void)dzDesc, (void)dxDesc, (void)statisticsDesc,
      (void)activation;
  return hipshift_dnn_no_buffer(handle, bytes);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetBatchNormalizationTrainingExReserveSpaceSize(
    hipshiftDnnHandle_t handle, hipshiftDnnBatchNormMode_t mode, hipshiftDnnBatchNormOps_t steps,
    hipshiftDnnActivationDescriptor_t activation, hipshiftDnnTensorDescriptor_t xDesc, size_t *bytes) {
  (void)mode, (void)steps, (void)activation, (void)xDesc;
  return hipshift_dnn_no_buffer(handle, bytes);
}

#endif // HIPSHIFT_DNN_BATCH_NORM_H
