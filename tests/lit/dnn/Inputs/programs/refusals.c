// Asks, from C, for what MIOpen cannot do and for what cuDNN rejects too. No such call may write a result.
#include <cudnn.h>
#include <stdio.h>

static cudnnHandle_t dnn;
static cudnnTensorDescriptor_t shape, other;
static float in[8] = {1, 2, 3, 4, 5, 6, 7, 8}, out[8];
static const float one = 1, zero = 0;

static void show(const char *request, cudnnStatus_t status) {
  char cause[100];
  int written = 0;
  cudnnGetLastErrorString(cause, sizeof cause);
  for (int index = 0; index < 8; ++index) written += out[index] != 0, out[index] = 0;
  printf("%s: %s, %d written (%s)\n", request, cudnnGetErrorString(status), written, cause);
}

static cudnnStatus_t scale(cudnnDataType_t type, float factor) {
  cudnnSetTensor4dDescriptor(other, CUDNN_TENSOR_NCHW, type, 1, 1, 2, 2);
  return cudnnTransformTensor(dnn, &factor, other, in, &zero, other, out);
}

static cudnnStatus_t operate(cudnnOpTensorOp_t kind) {
  cudnnOpTensorDescriptor_t operation;
  cudnnCreateOpTensorDescriptor(&operation);
  cudnnSetOpTensorDescriptor(operation, kind, CUDNN_DATA_FLOAT, CUDNN_NOT_PROPAGATE_NAN);
  return cudnnOpTensor(dnn, operation, &one, shape, in, &one, shape, in, &zero, shape, out);
}

static cudnnStatus_t reduce(cudnnReduceTensorOp_t kind, cudnnIndicesType_t indexType) {
  long long indices[4];
  cudnnReduceTensorDescriptor_t reduction;
  cudnnCreateReduceTensorDescriptor(&reduction);
  cudnnSetReduceTensorDescriptor(reduction, kind, CUDNN_DATA_FLOAT, CUDNN_NOT_PROPAGATE_NAN, CUDNN_REDUCE_TENSOR_FLATTENED_INDICES, indexType);
  cudnnSetTensor4dDescriptor(other, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 2, 1);
  return cudnnReduceTensor(dnn, reduction, indices, sizeof indices, NULL, 0, &one, shape, in, &zero, other, out);
}

static cudnnStatus_t lossOfProbabilities(void) {
  const int sizes[] = {2, 1, 4}, label = 1, steps = 2;
  cudnnCTCLossDescriptor_t loss;
  cudnnCreateCTCLossDescriptor(&loss);
  cudnnSetCTCLossDescriptor(loss, CUDNN_DATA_FLOAT);
  cudnnSetTensorNdDescriptorEx(other, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 3, sizes);
  return cudnnCTCLoss(dnn, other, in, &label, &label, &steps, out, NULL, NULL, CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, loss, NULL, 0);
}

static cudnnStatus_t set(cudnnDataType_t type) {
  cudnnSetTensor4dDescriptor(other, CUDNN_TENSOR_NCHW, type, 1, 1, 2, 2);
  return cudnnSetTensor(dnn, other, out, &one);
}

// It has 2^32 + 4 elements, which in an int would pass for 4.
static void hugeTensor(void) {
  const int sizes[] = {1, 1, 1300, 41, 80581, 1};
  cudnnReduceTensorDescriptor_t sum;
  cudnnCreateReduceTensorDescriptor(&sum);
  cudnnSetTensorNdDescriptorEx(other, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 6, sizes);
  show("huge fill", cudnnSetTensor(dnn, other, out, &one));
  show("huge copy", cudnnTransformTensor(dnn, &one, other, in, &zero, other, out));
  show("huge sum", cudnnAddTensor(dnn, &one, other, in, &one, other, out));
  show("huge reduction", cudnnReduceTensor(dnn, sum, NULL, 0, NULL, 0, &one, other, in, &zero, other, out));
  show("huge softmax", cudnnSoftmaxForward(dnn, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_INSTANCE, &one, other, in, &zero, other, out));
}

static cudnnStatus_t fusedGradient(cudnnActivationMode_t mode) {
  float dScale[2], dBias[2];
  cudnnActivationDescriptor_t activation;
  cudnnCreateActivationDescriptor(&activation);
  cudnnSetActivationDescriptor(activation, mode, CUDNN_NOT_PROPAGATE_NAN, 6);
  cudnnDeriveBNTensorDescriptor(other, shape, CUDNN_BATCHNORM_SPATIAL);
  return cudnnBatchNormalizationBackwardEx(dnn, CUDNN_BATCHNORM_SPATIAL, CUDNN_BATCHNORM_OPS_BN_ACTIVATION, &one, &zero, &one, &zero, shape, in,
                                           shape, in, shape, in, NULL, NULL, shape, out, other, in, in, dScale, dBias, 1e-5, NULL, NULL,
                                           activation, NULL, 0, NULL, 0);
}

int main(void) {
  cudnnRNNDescriptor_t rnn;
  cudnnCreate(&dnn);
  cudnnCreateRNNDescriptor(&rnn);
  cudnnCreateTensorDescriptor(&shape);
  cudnnCreateTensorDescriptor(&other);
  show("unset descriptor", cudnnAddTensor(dnn, &one, shape, in, &one, shape, out));
  cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 2, 2);
  show("sum", operate(CUDNN_OP_TENSOR_ADD));
  show("square root", operate(CUDNN_OP_TENSOR_SQRT));
  show("float", scale(CUDNN_DATA_FLOAT, 2));
  show("other shape", cudnnTransformTensor(dnn, &one, other, in, &zero, shape, out));
  show("double", scale(CUDNN_DATA_DOUBLE, 2));
  show("bfloat16", scale(CUDNN_DATA_BFLOAT16, 2));
  show("large factor", scale(CUDNN_DATA_HALF, 1e6f));
  show("mixed types", cudnnAddTensor(dnn, &one, other, in, &one, shape, out));
  show("vectors", cudnnSetTensor4dDescriptor(other, CUDNN_TENSOR_NCHW_VECT_C, CUDNN_DATA_INT8x4, 1, 4, 1, 1));
  show("maximum", reduce(CUDNN_REDUCE_TENSOR_MAX, CUDNN_32BIT_INDICES));
  show("wide indices", reduce(CUDNN_REDUCE_TENSOR_MAX, CUDNN_64BIT_INDICES));
  show("product", reduce(CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS, CUDNN_32BIT_INDICES));
  show("probabilities", lossOfProbabilities());
  show("projection", cudnnSetRNNDescriptor_v8(rnn, CUDNN_RNN_ALGO_STANDARD, CUDNN_LSTM, CUDNN_RNN_DOUBLE_BIAS, CUDNN_UNIDIRECTIONAL,
                                              CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, 4, 4, 2, 1, NULL, 0));
  show("clipping", cudnnRNNSetClip_v9(rnn, CUDNN_RNN_CLIP_MINMAX, -1, 1));
  show("set float", set(CUDNN_DATA_FLOAT));
  show("set bfloat16", set(CUDNN_DATA_BFLOAT16));
  hugeTensor();
  show("fused ceiling", fusedGradient(CUDNN_ACTIVATION_CLIPPED_RELU));
  show("fused swish", fusedGradient(CUDNN_ACTIVATION_SWISH));
  show("other version", CUDNN_STATUS_VERSION_MISMATCH);
  show("no handle", cudnnAddTensor(NULL, &one, shape, in, &one, shape, out));
  show("no factor", cudnnAddTensor(dnn, NULL, shape, in, &one, shape, out));
  show("no data", cudnnAddTensor(dnn, &one, shape, NULL, &one, shape, out));
  return cudnnDestroy(dnn);
}
