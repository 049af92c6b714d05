// Runs cuDNN's rarer calls, and its common ones on unusual shapes and values.
#include "tensor.h"

const float *one = &plain.alpha, *zero = &plain.beta;

void normalization(cudnnNormMode_t mode, cudnnNormOps_t steps) {
  const bool fuses = steps != CUDNN_NORM_OPS_NORM, adds = steps == CUDNN_NORM_OPS_NORM_ADD_ACTIVATION;
  begin("normalization " + std::to_string(mode) + std::to_string(steps) + (fuses ? " half" : ""));
  const cudnnNormAlgo_t algorithm = fuses ? CUDNN_NORM_ALGO_PERSIST : CUDNN_NORM_ALGO_STANDARD;
  const cudnnDataType_t type = fuses ? CUDNN_DATA_HALF : CUDNN_DATA_FLOAT;
  const Layout layout = fuses ? channelsLast : packed;
  const Sizes sizes = {3, 8, 2, 2}, each = mode == CUDNN_NORM_PER_CHANNEL ? Sizes{1, 8, 1, 1} : Sizes{1, 8, 2, 2};
  Tensor x(sizes, layout, type), y(sizes, layout, type), z(sizes, layout, type);
  Tensor dx(sizes, layout, type), dy(sizes, layout, type), dz(sizes, layout, type);
  Tensor scale(each), bias(each), mean(each), variance(each), savedMean(each), savedScale(each), dScale(each),
      dBias(each);
  variance.set(std::vector<float>(variance.span, 0.5f));
  const cudnnTensorDescriptor_t shape = x.shape, zShape = adds ? shape : nullptr;
  cudnnActivationDescriptor_t relu = nullptr;
  if (fuses) MUST(cudnnCreateActivationDescriptor(&relu));
  if (fuses) MUST(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0));
  size_t forward, backward, kept;
  MUST(cudnnDeriveNormTensorDescriptor(scale.shape, mean.shape, shape, mode, 1));
  MUST(cudnnGetNormalizationForwardTrainingWorkspaceSize(dnn, mode, steps, algorithm, shape, zShape, shape, scale.shape,
                                                         relu, mean.shape, &forward, 1));
  MUST(cudnnGetNormalizationBackwardWorkspaceSize(dnn, mode, steps, algorithm, shape, shape, shape, zShape, shape,
                                                  scale.shape, relu, mean.shape, &backward, 1));
  MUST(cudnnGetNormalizationTrainingReserveSpaceSize(dnn, mode, steps, algorithm, relu, shape, &kept, 1));
  void *reserve = allocate(kept);
  MUST(cudnnNormalizationForwardTraining(dnn, mode, steps, algorithm, one, zero, shape, x.data, scale.shape, scale.data,
                                         bias.data, 0.25, mean.shape, mean.data, variance.data, 0.01, savedMean.data,
                                         savedScale.data, relu, zShape, adds ? z.data : nullptr, shape, y.data,
                                         allocate(forward), forward, reserve, kept, 1));
  MUST(cudnnNormalizationBackward(dnn, mode, steps, algorithm, one, zero, one, zero, shape, x.data, shape, y.data,
                                  shape, dy.data, zShape, adds ? dz.data : nullptr, shape, dx.data, scale.shape,
                                  scale.data, bias.data, dScale.data, dBias.data, 0.01, mean.shape, savedMean.data,
                                  savedScale.data, relu, allocate(backward), backward, reserve, kept, 1));
  show("y", y), show("mean", mean), show("dx", dx), show("dz", dz), show("dscale", dScale), show("dbias", dBias);
  MUST(cudnnNormalizationForwardInference(dnn, mode, CUDNN_NORM_OPS_NORM, CUDNN_NORM_ALGO_STANDARD, one, zero, shape,
                                          x.data, scale.shape, scale.data, bias.data, mean.shape, mean.data,
                                          variance.data, nullptr, nullptr, nullptr, shape, y.data, 0.01, 1));
  show("inference", y);
  if (fuses) MUST(cudnnDestroyActivationDescriptor(relu));
}

struct Alignment {
  const char *name;
  Sizes labels, labelLengths, inputLengths;
  cudnnCTCGradMode_t impossible = CUDNN_CTC_ZERO_OOB_GRADIENTS;
};

void temporalLoss(const Alignment &batch, bool isOnDevice) {
  begin(batch.name + std::string(isOnDevice ? " on the device" : ""));
  const int count = batch.inputLengths.size(), letters = 4;
  Tensor scores({5, count, letters}), gradients(scores.sizes), costs({1, 1, count});
  // Beyond an input's length cuDNN leaves the gradients as they are, but for an input of one step it clears them.
  if (batch.inputLengths.back() == 1) gradients.set(std::vector<float>(gradients.span));
  const cudnnCTCLossAlgo_t algorithm = CUDNN_CTC_LOSS_ALGO_DETERMINISTIC;
  const int *labels = batch.labels.data(), *labelLengths = batch.labelLengths.data(),
            *inputLengths = batch.inputLengths.data();
  cudnnCTCLossDescriptor_t loss;
  size_t bytes = 0;
  MUST(cudnnCreateCTCLossDescriptor(&loss));
  MUST(cudnnSetCTCLossDescriptor_v9(loss, CUDNN_DATA_FLOAT, CUDNN_LOSS_NORMALIZATION_SOFTMAX, batch.impossible, 4));
  if (isOnDevice) {
    MUST(cudnnGetCTCLossWorkspaceSize_v8(dnn, algorithm, loss, scores.shape, gradients.shape, &bytes));
    MUST(cudnnCTCLoss_v8(dnn, algorithm, loss, scores.shape, scores.data, upload(batch.labels),
                         upload(batch.labelLengths), upload(batch.inputLengths), costs.data, gradients.shape,
                         gradients.data, bytes, allocate(bytes)));
  } else {
    MUST(cudnnGetCTCLossWorkspaceSize(dnn, scores.shape, gradients.shape, labels, labelLengths, inputLengths, algorithm,
                                      loss, &bytes));
    MUST(cudnnCTCLoss(dnn, scores.shape, scores.data, labels, labelLengths, inputLengths, costs.data, gradients.shape,
                      gradients.data, algorithm, loss, allocate(bytes), bytes));
  }
  show("costs", costs), show("gradients", gradients);
  MUST(cudnnDestroyCTCLossDescriptor(loss));
}

void reductionOfNans(cudnnNanPropagation_t nans) {
  cudnnReduceTensorDescriptor_t reduction;
  MUST(cudnnCreateReduceTensorDescriptor(&reduction));
  for (cudnnReduceTensorOp_t kind : {CUDNN_REDUCE_TENSOR_ADD, CUDNN_REDUCE_TENSOR_MIN, CUDNN_REDUCE_TENSOR_MAX}) {
    begin("reduction of nans " + std::to_string(kind) + std::to_string(nans));
    Tensor a({1, 1, 3, 3}), c({1, 1, 3, 1});
    a.set({NAN, 1, 2, 3, -1, NAN, 4, INFINITY, 5});
    MUST(cudnnSetReduceTensorDescriptor(reduction, kind, CUDNN_DATA_FLOAT, nans, CUDNN_REDUCE_TENSOR_NO_INDICES,
                                        CUDNN_32BIT_INDICES));
    MUST(cudnnReduceTensor(dnn, reduction, nullptr, 0, allocate(4096), 4096, one, a.shape, a.data, zero, c.shape,
                           c.data));
    show("c", c);
  }
  MUST(cudnnDestroyReduceTensorDescriptor(reduction));
}

void broadcasts() {
  begin("broadcast");
  cudnnOpTensorDescriptor_t operation;
  MUST(cudnnCreateOpTensorDescriptor(&operation));
  Tensor whole({2, 3, 4, 5}), part({1, 3, 1, 5}), c(whole.sizes), volume({2, 3, 2, 4, 2}), bias({1, 3, 1, 1, 1});
  for (cudnnOpTensorOp_t kind : {CUDNN_OP_TENSOR_ADD, CUDNN_OP_TENSOR_MIN}) {
    MUST(cudnnSetOpTensorDescriptor(operation, kind, CUDNN_DATA_FLOAT, CUDNN_NOT_PROPAGATE_NAN));
    MUST(cudnnOpTensor(dnn, operation, &blended.alpha, whole.shape, whole.data, one, part.shape, part.data, zero,
                       c.shape, c.data));
    show("of the second operand", c);
    MUST(cudnnOpTensor(dnn, operation, one, c.shape, c.data, one, part.shape, part.data, &blended.beta, c.shape,
                       c.data));
    show("in place", c);
  }
  MUST(cudnnAddTensor(dnn, one, bias.shape, bias.data, one, volume.shape, volume.data));
  show("into a volume", volume);
  MUST(cudnnDestroyOpTensorDescriptor(operation));
}

// cuDNN's manual asks for four axes, but these layers take three.
void threeAxes() {
  begin("three axes");
  Tensor x({2, 3, 4}), y(x.sizes);
  cudnnActivationDescriptor_t activation;
  MUST(cudnnCreateActivationDescriptor(&activation));
  MUST(cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_TANH, CUDNN_NOT_PROPAGATE_NAN, 0));
  MUST(cudnnActivationForward(dnn, activation, one, x.shape, x.data, zero, y.shape, y.data));
  show("activation", y);
  MUST(cudnnDestroyActivationDescriptor(activation));
  MUST(cudnnSoftmaxForward(dnn, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, one, x.shape, x.data, zero, y.shape,
                           y.data));
  show("softmax", y);
}

void maskedSoftmax(cudnnSoftmaxAlgorithm_t algorithm) {
  begin("masked softmax " + std::to_string(algorithm));
  Tensor x({2, 4, 1, 1});
  x.set({1, -INFINITY, 2, 0, 100, 99, -INFINITY, 98});
  MUST(cudnnSoftmaxForward(dnn, algorithm, CUDNN_SOFTMAX_MODE_CHANNEL, one, x.shape, x.data, zero, x.shape, x.data));
  show("y", x);
}

void activationAtItsBends(cudnnActivationMode_t mode) {
  begin("bends of activation " + std::to_string(mode));
  Tensor x({1, 1, 1, 8}), y(x.sizes), dy(x.sizes), dx(x.sizes);
  x.set({-1, 0, 0.5f, 1.5f, 2, -0.f, 1.5f, 1});
  cudnnActivationDescriptor_t layer;
  MUST(cudnnCreateActivationDescriptor(&layer));
  MUST(cudnnSetActivationDescriptor(layer, mode, CUDNN_NOT_PROPAGATE_NAN, 1.5));
  MUST(cudnnActivationForward(dnn, layer, one, x.shape, x.data, zero, y.shape, y.data));
  MUST(cudnnActivationBackward(dnn, layer, one, y.shape, y.data, dy.shape, dy.data, x.shape, x.data, zero, dx.shape,
                               dx.data));
  show("dx", dx);
  MUST(cudnnActivationBackward(dnn, layer, one, y.shape, y.data, dy.shape, dy.data, y.shape, y.data, zero, dx.shape,
                               dx.data));
  show("dx with the output as input", dx);
  MUST(cudnnDestroyActivationDescriptor(layer));
}

int main() {
  start();
  normalization(CUDNN_NORM_PER_CHANNEL, CUDNN_NORM_OPS_NORM);
  normalization(CUDNN_NORM_PER_ACTIVATION, CUDNN_NORM_OPS_NORM);
  normalization(CUDNN_NORM_PER_CHANNEL, CUDNN_NORM_OPS_NORM_ACTIVATION);
  normalization(CUDNN_NORM_PER_CHANNEL, CUDNN_NORM_OPS_NORM_ADD_ACTIVATION);
  for (bool isOnDevice : {false, true}) {
    temporalLoss({"ctc", {1, 2, 3, 3, 1}, {2, 3}, {5, 5}}, isOnDevice);
    temporalLoss({"ctc of short inputs", {1, 2, 3, 3, 1}, {2, 2, 1}, {3, 5, 1}}, isOnDevice);
    temporalLoss({"ctc of no label", {2}, {0, 1}, {4, 5}}, isOnDevice);
    temporalLoss({"ctc of too long a label", {1, 1, 2, 3}, {3, 1}, {3, 5}}, isOnDevice);
    temporalLoss({"ctc skipping too long a label", {1, 1, 2, 3}, {3, 1}, {3, 5}, CUDNN_CTC_SKIP_OOB_GRADIENTS},
                 isOnDevice);
  }
  reductionOfNans(CUDNN_NOT_PROPAGATE_NAN);
  reductionOfNans(CUDNN_PROPAGATE_NAN);
  broadcasts();
  threeAxes();
  maskedSoftmax(CUDNN_SOFTMAX_ACCURATE);
  maskedSoftmax(CUDNN_SOFTMAX_LOG);
  activationAtItsBends(CUDNN_ACTIVATION_RELU);
  activationAtItsBends(CUDNN_ACTIVATION_CLIPPED_RELU);
  MUST(cudnnDestroy(dnn));
  return 0;
}
