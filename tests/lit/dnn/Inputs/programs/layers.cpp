// Runs cuDNN's tensor operations and layers on small inputs.
#include "tensor.h"

const cudnnDataType_t single = CUDNN_DATA_FLOAT, narrow = CUDNN_DATA_HALF;
const std::vector<float> special = {NAN, INFINITY, -INFINITY, 0, 1.5f, -1, 2, 0.5f};

struct Variant {
  const char *name;
  Layout layout;
  cudnnDataType_t type;
  Factors factors;
};
const Variant variants[] = {{" plain", packed, single, plain},
                            {" blended", packed, single, blended},
                            {" nhwc", channelsLast, single, blended},
                            {" half", packed, narrow, blended}};
const Variant withGaps = {" gapped", gapped, single, blended};

struct Output : Tensor {
  Output(Sizes extents, const Variant &variant) : Tensor(extents, variant.layout, variant.type) {
    if (variant.factors.beta == 0) poison();
  }
};

void descriptors() {
  begin("descriptors");
  cudnnTensorDescriptor_t shape, derived;
  cudnnDataType_t type;
  int rank, n, c, h, w, sizes[8], strides[8];
  size_t bytes;
  MUST(cudnnCreateTensorDescriptor(&shape));
  MUST(cudnnCreateTensorDescriptor(&derived));
  MUST(cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NHWC, narrow, 2, 3, 4, 5));
  MUST(cudnnGetTensor4dDescriptor(shape, &type, &n, &c, &h, &w, strides, strides + 1, strides + 2, strides + 3));
  showExactly("nhwc", {type, n, c, h, w, strides[0], strides[1], strides[2], strides[3]});
  for (cudnnBatchNormMode_t mode : {CUDNN_BATCHNORM_SPATIAL, CUDNN_BATCHNORM_PER_ACTIVATION}) {
    MUST(cudnnDeriveBNTensorDescriptor(derived, shape, mode));
    MUST(cudnnGetTensorNdDescriptor(derived, 8, &type, &rank, sizes, strides));
    showExactly("derived", {type, rank, sizes[0], sizes[1], sizes[2], sizes[3], strides[1], strides[2], strides[3]});
  }
  MUST(cudnnSetTensor4dDescriptorEx(shape, single, 2, 3, 4, 5, 200, 50, 11, 2));
  MUST(cudnnGetTensorSizeInBytes(shape, &bytes));
  showExactly("bytes with gaps", {long(bytes)});
  for (int count : {2, 3}) {
    const int extents[] = {2, 3, 4}, steps[] = {12, 4, 1};
    showExactly("set low rank",
                {cudnnSetTensorNdDescriptor(shape, single, count, extents + 3 - count, steps + 3 - count)});
    MUST(cudnnGetTensorNdDescriptor(shape, 8, &type, &rank, sizes, strides));
    showExactly("low rank", {rank, sizes[0], sizes[1], strides[0], strides[1]});
  }
  showExactly("negative size", {cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, single, 2, -3, 4, 5) / 1000});
  showExactly("zero size", {cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, single, 0, 3, 4, 5) / 1000});
  MUST(cudnnDestroyTensorDescriptor(shape));
  MUST(cudnnDestroyTensorDescriptor(derived));
}

void tensorOperations(const Variant &variant) {
  const auto &[alpha, beta] = variant.factors;
  const Sizes sizes = {2, 3, 4, 5};
  begin(std::string("tensor") + variant.name);
  Tensor a(sizes, variant.layout, variant.type),
      other(sizes, variant.layout == packed ? channelsLast : packed, variant.type);
  Output y(sizes, variant);
  MUST(cudnnTransformTensor(dnn, &alpha, other.shape, other.data, &beta, y.shape, y.data));
  show("transform", y);
  MUST(cudnnScaleTensor(dnn, y.shape, y.data, &blended.alpha));
  show("scale", y);
  const float value = 1.25f;
  MUST(cudnnSetTensor(dnn, y.shape, y.data, &value));
  show("set", y);
  for (Sizes extents : {sizes, Sizes{1, 3, 1, 1}, Sizes{1, 1, 4, 5}}) {
    Tensor bias(extents, packed, variant.type);
    Output sum(sizes, variant);
    MUST(cudnnAddTensor(dnn, &alpha, bias.shape, bias.data, &beta, sum.shape, sum.data));
    show("add", sum);
  }
  cudnnOpTensorDescriptor_t operation;
  MUST(cudnnCreateOpTensorDescriptor(&operation));
  for (cudnnOpTensorOp_t kind :
       {CUDNN_OP_TENSOR_ADD, CUDNN_OP_TENSOR_MUL, CUDNN_OP_TENSOR_MIN, CUDNN_OP_TENSOR_MAX, CUDNN_OP_TENSOR_NOT}) {
    const float second = -1.5f;
    Tensor b(kind % 2 ? Sizes{2, 1, 4, 1} : sizes, variant.layout, variant.type);
    Output c(sizes, variant);
    MUST(cudnnSetOpTensorDescriptor(operation, kind, single, CUDNN_PROPAGATE_NAN));
    MUST(cudnnOpTensor(dnn, operation, &alpha, a.shape, a.data, &second, b.shape, b.data, &beta, c.shape, c.data));
    show("operation", c);
  }
  MUST(cudnnDestroyOpTensorDescriptor(operation));
}

void reductions(const Variant &variant) {
  cudnnReduceTensorDescriptor_t reduction;
  MUST(cudnnCreateReduceTensorDescriptor(&reduction));
  for (int kind = CUDNN_REDUCE_TENSOR_ADD; kind <= CUDNN_REDUCE_TENSOR_NORM2; ++kind) {
    begin("reduction " + std::to_string(kind) + variant.name);
    const bool finds = kind >= CUDNN_REDUCE_TENSOR_MIN && kind <= CUDNN_REDUCE_TENSOR_AMAX;
    Tensor a({2, 3, 4, 2}, variant.layout, variant.type);
    Output c({2, 1, 4, 1}, variant);
    size_t indexBytes, workBytes;
    MUST(cudnnSetReduceTensorDescriptor(reduction, cudnnReduceTensorOp_t(kind), single, CUDNN_NOT_PROPAGATE_NAN,
                                        finds ? CUDNN_REDUCE_TENSOR_FLATTENED_INDICES : CUDNN_REDUCE_TENSOR_NO_INDICES,
                                        CUDNN_32BIT_INDICES));
    MUST(cudnnGetReductionIndicesSize(dnn, reduction, a.shape, c.shape, &indexBytes));
    MUST(cudnnGetReductionWorkspaceSize(dnn, reduction, a.shape, c.shape, &workBytes));
    void *indices = allocate(indexBytes);
    MUST(cudnnReduceTensor(dnn, reduction, indices, indexBytes, allocate(workBytes), workBytes, &variant.factors.alpha,
                           a.shape, a.data, &variant.factors.beta, c.shape, c.data));
    show("c", c);
    if (!finds) continue;
    const std::vector<int> found = download<int>(indices, 8);
    showExactly("indices", {found.begin(), found.end()});
  }
  MUST(cudnnDestroyReduceTensorDescriptor(reduction));
}

struct Geometry {
  const char *name;
  Sizes input, filter, padding, stride, dilation;
  int groups;
  cudnnConvolutionMode_t mode;
};
const Geometry geometries[] = {
    {"correlation", {2, 4, 7, 6}, {4, 4, 3, 2}, {1, 0}, {2, 1}, {1, 1}, 1, CUDNN_CROSS_CORRELATION},
    {"flipped groups", {2, 4, 7, 6}, {6, 2, 3, 2}, {2, 1}, {1, 1}, {1, 2}, 2, CUDNN_CONVOLUTION},
    {"flipped volume", {1, 2, 4, 5, 4}, {2, 2, 2, 3, 2}, {0, 1, 1}, {1, 2, 1}, {1, 1, 1}, 1, CUDNN_CONVOLUTION}};

void convolution(const Geometry &geometry, const Variant &variant) {
  const auto &[alpha, beta] = variant.factors;
  begin(std::string(geometry.name) + variant.name);
  const int rank = geometry.input.size();
  Tensor x(geometry.input, variant.layout, variant.type), w(geometry.filter, variant.layout, variant.type);
  cudnnFilterDescriptor_t filter;
  cudnnConvolutionDescriptor_t layer;
  MUST(cudnnCreateFilterDescriptor(&filter));
  MUST(cudnnSetFilterNdDescriptor(filter, variant.type,
                                  variant.layout == packed ? CUDNN_TENSOR_NCHW : CUDNN_TENSOR_NHWC, rank,
                                  geometry.filter.data()));
  MUST(cudnnCreateConvolutionDescriptor(&layer));
  MUST(cudnnSetConvolutionGroupCount(layer, geometry.groups));
  MUST(cudnnSetConvolutionNdDescriptor(layer, rank - 2, geometry.padding.data(), geometry.stride.data(),
                                       geometry.dilation.data(), geometry.mode, single));
  Sizes sizes(rank), biasSizes(rank, 1);
  MUST(cudnnGetConvolutionNdForwardOutputDim(layer, x.shape, filter, rank, sizes.data()));
  showExactly("sizes", {sizes.begin(), sizes.end()});
  biasSizes[1] = sizes[1];
  Tensor dy(sizes, variant.layout, variant.type);
  Output y(sizes, variant), dx(geometry.input, variant), dw(geometry.filter, variant), db(biasSizes, variant);

  // Each pass chooses its algorithm in another way.
  int count;
  size_t bytes;
  cudnnConvolutionFwdAlgoPerf_t forward[CUDNN_CONVOLUTION_FWD_ALGO_COUNT];
  MUST(cudnnGetConvolutionForwardAlgorithm_v7(dnn, x.shape, filter, layer, y.shape, 3, &count, forward));
  MUST(cudnnGetConvolutionForwardWorkspaceSize(dnn, x.shape, filter, layer, y.shape, forward->algo, &bytes));
  MUST(cudnnConvolutionForward(dnn, &alpha, x.shape, x.data, filter, w.data, layer, forward->algo, allocate(bytes),
                               bytes, &beta, y.shape, y.data));
  show("y", y);
  cudnnConvolutionBwdDataAlgoPerf_t toData;
  MUST(cudnnFindConvolutionBackwardDataAlgorithm(dnn, filter, dy.shape, layer, dx.shape, 1, &count, &toData));
  MUST(cudnnConvolutionBackwardData(dnn, &alpha, filter, w.data, dy.shape, dy.data, layer, toData.algo,
                                    allocate(toData.memory), toData.memory, &beta, dx.shape, dx.data));
  show("dx", dx);
  cudnnConvolutionBwdFilterAlgoPerf_t toFilter;
  void *work = allocate(bytes = 1 << 22);
  MUST(cudnnFindConvolutionBackwardFilterAlgorithmEx(dnn, x.shape, x.data, dy.shape, dy.data, layer, filter,
                                                     allocate(w.span * 4), 1, &count, &toFilter, work, bytes));
  MUST(cudnnConvolutionBackwardFilter(dnn, &alpha, x.shape, x.data, dy.shape, dy.data, layer, toFilter.algo, work,
                                      bytes, &beta, filter, dw.data));
  show("dw", dw);
  MUST(cudnnConvolutionBackwardBias(dnn, &alpha, dy.shape, dy.data, &beta, db.shape, db.data));
  show("db", db);

  if (&geometry == geometries) {
    cudnnActivationDescriptor_t activation;
    MUST(cudnnCreateActivationDescriptor(&activation));
    Tensor bias(biasSizes, variant.layout, variant.type);
    for (cudnnActivationMode_t mode : {CUDNN_ACTIVATION_RELU, CUDNN_ACTIVATION_IDENTITY}) {
      const Tensor &z = mode == CUDNN_ACTIVATION_RELU ? dy : y;
      MUST(cudnnSetActivationDescriptor(activation, mode, CUDNN_NOT_PROPAGATE_NAN, 0));
      MUST(cudnnConvolutionBiasActivationForward(dnn, &alpha, x.shape, x.data, filter, w.data, layer,
                                                 CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, work, bytes, &beta,
                                                 z.shape, z.data, bias.shape, bias.data, activation, y.shape, y.data));
      show("fused", y);
    }
    MUST(cudnnDestroyActivationDescriptor(activation));
  }
  if (&geometry == geometries && variant.layout == packed) {
    MUST(cudnnConvolutionForward(dnn, &alpha, x.shape, x.data, filter, w.data, layer,
                                 CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, nullptr, 0, &beta, y.shape, y.data));
    show("without workspace", y);
  }
  MUST(cudnnDestroyConvolutionDescriptor(layer));
  MUST(cudnnDestroyFilterDescriptor(filter));
}

void activations(const Variant &variant) {
  const auto &[alpha, beta] = variant.factors;
  cudnnActivationDescriptor_t layer;
  MUST(cudnnCreateActivationDescriptor(&layer));
  for (int mode = CUDNN_ACTIVATION_SIGMOID; mode <= CUDNN_ACTIVATION_SWISH; ++mode) {
    if (mode == CUDNN_ACTIVATION_IDENTITY) continue;
    begin("activation " + std::to_string(mode) + variant.name);
    const Sizes sizes = {2, 3, 4, 5};
    Tensor x(sizes, variant.layout, variant.type), y(sizes, variant.layout, variant.type),
        dy(sizes, variant.layout, variant.type);
    Output result(sizes, variant), dx(sizes, variant);
    MUST(cudnnSetActivationDescriptor(layer, cudnnActivationMode_t(mode), CUDNN_PROPAGATE_NAN, 1.5));
    MUST(cudnnSetActivationDescriptorSwishBeta(layer, 0.5));
    MUST(cudnnActivationForward(dnn, layer, &alpha, x.shape, x.data, &beta, result.shape, result.data));
    show("y", result);
    MUST(cudnnActivationForward(dnn, layer, &plain.alpha, x.shape, x.data, &plain.beta, y.shape, y.data));
    MUST(cudnnActivationBackward(dnn, layer, &alpha, y.shape, y.data, dy.shape, dy.data, x.shape, x.data, &beta,
                                 dx.shape, dx.data));
    show("dx", dx);
    if (&variant != variants) continue;
    MUST(cudnnActivationBackward(dnn, layer, &alpha, y.shape, y.data, dy.shape, dy.data, x.shape, x.data, &beta,
                                 dy.shape, dy.data));
    MUST(cudnnActivationForward(dnn, layer, &alpha, x.shape, x.data, &beta, x.shape, x.data));
    show("y in place", x), show("dx in place", dy);
  }
  MUST(cudnnDestroyActivationDescriptor(layer));
}

void softmaxes(const Variant &variant) {
  const auto &[alpha, beta] = variant.factors;
  for (cudnnSoftmaxAlgorithm_t algorithm : {CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_LOG})
    for (cudnnSoftmaxMode_t mode : {CUDNN_SOFTMAX_MODE_INSTANCE, CUDNN_SOFTMAX_MODE_CHANNEL}) {
      begin("softmax " + std::to_string(algorithm) + std::to_string(mode) + variant.name);
      const Sizes sizes = algorithm == CUDNN_SOFTMAX_LOG ? Sizes{2, 3, 2, 3} : Sizes{2, 3, 2, 2, 2};
      Tensor x(sizes, variant.layout, variant.type), dy(sizes, variant.layout, variant.type);
      Output y(sizes, variant), dx(sizes, variant);
      MUST(cudnnSoftmaxForward(dnn, algorithm, mode, &alpha, x.shape, x.data, &beta, y.shape, y.data));
      show("y", y);
      MUST(cudnnSoftmaxBackward(dnn, algorithm, mode, &alpha, y.shape, y.data, dy.shape, dy.data, &beta, dx.shape,
                                dx.data));
      show("dx", dx);
    }
}

void pooling(const char *name, Sizes input, Sizes window, Sizes padding, Sizes stride, const Variant &variant) {
  const auto &[alpha, beta] = variant.factors;
  cudnnPoolingDescriptor_t layer;
  MUST(cudnnCreatePoolingDescriptor(&layer));
  for (int mode = CUDNN_POOLING_MAX; mode <= CUDNN_POOLING_MAX_DETERMINISTIC; ++mode) {
    begin(name + std::to_string(mode) + variant.name);
    Tensor x(input, variant.layout, variant.type);
    Sizes sizes(input.size());
    MUST(cudnnSetPoolingNdDescriptor(layer, cudnnPoolingMode_t(mode),
                                     mode ? CUDNN_NOT_PROPAGATE_NAN : CUDNN_PROPAGATE_NAN, window.size(), window.data(),
                                     padding.data(), stride.data()));
    MUST(cudnnGetPoolingNdForwardOutputDim(layer, x.shape, sizes.size(), sizes.data()));
    Tensor y(sizes, variant.layout, variant.type), dy(sizes, variant.layout, variant.type);
    Output result(sizes, variant), dx(input, variant);
    MUST(cudnnPoolingForward(dnn, layer, &alpha, x.shape, x.data, &beta, result.shape, result.data));
    show("y", result);
    MUST(cudnnPoolingForward(dnn, layer, &plain.alpha, x.shape, x.data, &plain.beta, y.shape, y.data));
    MUST(cudnnPoolingBackward(dnn, layer, &alpha, y.shape, y.data, dy.shape, dy.data, x.shape, x.data, &beta, dx.shape,
                              dx.data));
    show("dx", dx);
  }
  MUST(cudnnDestroyPoolingDescriptor(layer));
}

// Caffe rounds the size of the output up, so the last window hangs over the edge.
void poolingRoundedUp() {
  cudnnPoolingDescriptor_t layer;
  MUST(cudnnCreatePoolingDescriptor(&layer));
  for (int mode = CUDNN_POOLING_MAX; mode < CUDNN_POOLING_MAX_DETERMINISTIC; ++mode) {
    begin("pooling rounded up " + std::to_string(mode));
    Tensor x({1, 2, 6, 6}), y({1, 2, 3, 3}), dy({1, 2, 3, 3}), dx({1, 2, 6, 6});
    MUST(cudnnSetPooling2dDescriptor(layer, cudnnPoolingMode_t(mode), CUDNN_NOT_PROPAGATE_NAN, 3, 3, 0, 0, 2, 2));
    MUST(cudnnPoolingForward(dnn, layer, &plain.alpha, x.shape, x.data, &plain.beta, y.shape, y.data));
    show("y", y);
    MUST(cudnnPoolingBackward(dnn, layer, &plain.alpha, y.shape, y.data, dy.shape, dy.data, x.shape, x.data,
                              &plain.beta, dx.shape, dx.data));
    show("dx", dx);
  }
  MUST(cudnnDestroyPoolingDescriptor(layer));
}

void localResponse(unsigned window, const Variant &variant) {
  const auto &[alpha, beta] = variant.factors;
  begin("lrn " + std::to_string(window) + variant.name);
  const Sizes sizes = {2, 7, 2, 3};
  Tensor x(sizes, variant.layout, variant.type), y(sizes, variant.layout, variant.type),
      dy(sizes, variant.layout, variant.type);
  Output result(sizes, variant), dx(sizes, variant);
  cudnnLRNDescriptor_t layer;
  const cudnnLRNMode_t mode = CUDNN_LRN_CROSS_CHANNEL_DIM1;
  MUST(cudnnCreateLRNDescriptor(&layer));
  MUST(cudnnSetLRNDescriptor(layer, window, 0.8, 0.75, 2));
  MUST(cudnnLRNCrossChannelForward(dnn, layer, mode, &alpha, x.shape, x.data, &beta, result.shape, result.data));
  show("y", result);
  MUST(cudnnLRNCrossChannelForward(dnn, layer, mode, &plain.alpha, x.shape, x.data, &plain.beta, y.shape, y.data));
  MUST(cudnnLRNCrossChannelBackward(dnn, layer, mode, &alpha, y.shape, y.data, dy.shape, dy.data, x.shape, x.data,
                                    &beta, dx.shape, dx.data));
  show("dx", dx);
  MUST(cudnnDestroyLRNDescriptor(layer));
}

void batchNorm(cudnnBatchNormMode_t mode, Sizes sizes, const Variant &variant) {
  const auto &[alpha, beta] = variant.factors;
  begin("batch norm " + std::to_string(mode) + " rank " + std::to_string(sizes.size()) + variant.name);
  Sizes each = sizes;
  for (size_t axis = 0; axis < each.size(); ++axis)
    if (axis == 0 || (axis > 1 && mode != CUDNN_BATCHNORM_PER_ACTIVATION)) each[axis] = 1;
  Tensor x(sizes, variant.layout, variant.type), dy(sizes, variant.layout, variant.type);
  Tensor scale(each), bias(each), mean(each), variance(each), savedMean(each), savedScale(each), dScale(each),
      dBias(each);
  Output y(sizes, variant), dx(sizes, variant);
  variance.set(std::vector<float>(variance.span, 0.5f));
  MUST(cudnnBatchNormalizationForwardTraining(dnn, mode, &alpha, &beta, x.shape, x.data, y.shape, y.data, scale.shape,
                                              scale.data, bias.data, 0.25, mean.data, variance.data, 0.01,
                                              savedMean.data, savedScale.data));
  show("y", y), show("variance", variance), show("saved", savedScale);
  const Factors forParameters = {1, beta ? 1.f : 0.f};
  MUST(cudnnBatchNormalizationBackward(dnn, mode, &alpha, &beta, &forParameters.alpha, &forParameters.beta, x.shape,
                                       x.data, dy.shape, dy.data, dx.shape, dx.data, scale.shape, scale.data,
                                       dScale.data, dBias.data, 0.01, beta ? savedMean.data : nullptr,
                                       beta ? savedScale.data : nullptr));
  show("dx", dx), show("dscale", dScale), show("dbias", dBias);
  MUST(cudnnBatchNormalizationForwardInference(dnn, mode, &alpha, &beta, x.shape, x.data, x.shape, x.data, scale.shape,
                                               scale.data, bias.data, mean.data, variance.data, 0.01));
  show("inference in place", x);
}

void fusedBatchNorm(cudnnBatchNormOps_t steps) {
  begin("fused batch norm " + std::to_string(steps) + " half");
  const cudnnBatchNormMode_t mode = CUDNN_BATCHNORM_SPATIAL_PERSISTENT;
  const Sizes sizes = {3, 8, 2, 2}, each = {1, 8, 1, 1};
  Tensor x(sizes, channelsLast, narrow), z(sizes, channelsLast, narrow), y(sizes, channelsLast, narrow);
  Tensor dx(sizes, channelsLast, narrow), dz(sizes, channelsLast, narrow), dy(sizes, channelsLast, narrow);
  Tensor scale(each), bias(each), mean(each), variance(each), savedMean(each), savedScale(each), dScale(each),
      dBias(each);
  const bool adds = steps == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION;
  const cudnnTensorDescriptor_t shape = x.shape, zShape = adds ? shape : nullptr;
  cudnnActivationDescriptor_t relu;
  size_t forward, backward, kept;
  MUST(cudnnCreateActivationDescriptor(&relu));
  MUST(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0));
  MUST(cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(dnn, mode, steps, shape, zShape, shape, scale.shape,
                                                                relu, &forward));
  MUST(cudnnGetBatchNormalizationBackwardExWorkspaceSize(dnn, mode, steps, shape, shape, shape, zShape, shape,
                                                         scale.shape, relu, &backward));
  MUST(cudnnGetBatchNormalizationTrainingExReserveSpaceSize(dnn, mode, steps, relu, shape, &kept));
  void *reserve = allocate(kept);
  MUST(cudnnBatchNormalizationForwardTrainingEx(dnn, mode, steps, &plain.alpha, &plain.beta, shape, x.data, zShape,
                                                adds ? z.data : nullptr, shape, y.data, scale.shape, scale.data,
                                                bias.data, 0.25, mean.data, variance.data, 0.01, savedMean.data,
                                                savedScale.data, relu, allocate(forward), forward, reserve, kept));
  MUST(cudnnBatchNormalizationBackwardEx(
      dnn, mode, steps, &plain.alpha, &plain.beta, &plain.alpha, &plain.beta, shape, x.data, shape, y.data, shape,
      dy.data, zShape, adds ? dz.data : nullptr, shape, dx.data, scale.shape, scale.data, bias.data, dScale.data,
      dBias.data, 0.01, savedMean.data, savedScale.data, relu, allocate(backward), backward, reserve, kept));
  show("y", y), show("dx", dx), show("dz", dz), show("dscale", dScale);
  MUST(cudnnDestroyActivationDescriptor(relu));
}

// The generators differ, so this shows only what holds for any of them.
void dropout() {
  begin("dropout");
  Tensor ones({4, 5, 10, 10}), y(ones.sizes);
  ones.set(std::vector<float>(ones.span, 1));
  size_t stateBytes, maskBytes;
  MUST(cudnnDropoutGetStatesSize(dnn, &stateBytes));
  MUST(cudnnDropoutGetReserveSpaceSize(ones.shape, &maskBytes));
  void *states = allocate(stateBytes), *mask = allocate(maskBytes);
  cudnnDropoutDescriptor_t layer;
  MUST(cudnnCreateDropoutDescriptor(&layer));
  const auto next = [&] {
    MUST(cudnnDropoutForward(dnn, layer, ones.shape, ones.data, y.shape, y.data, mask, maskBytes));
    return y.get();
  };
  MUST(cudnnSetDropoutDescriptor(layer, dnn, 0.75f, states, stateBytes, 5));
  const std::vector<float> first = next();
  const std::vector<char> checkpoint = download<char>(states, stateBytes);
  const std::vector<float> second = next();
  long kept = 0, dropped = 0;
  for (float value : first) kept += value == 4, dropped += value == 0;
  showExactly("keeps a quarter, scaled", {kept > 420 && kept < 580, kept + dropped});
  showExactly("draws a new mask", {first != second});
  MUST(cudnnDropoutBackward(dnn, layer, ones.shape, ones.data, y.shape, y.data, mask, maskBytes));
  showExactly("backward uses the mask", {y.get() == second});
  MUST(cudnnRestoreDropoutDescriptor(layer, dnn, 0.75f, upload(checkpoint), stateBytes, 5));
  showExactly("resumes from saved states", {next() == second});
  MUST(cudnnSetDropoutDescriptor(layer, dnn, 0.75f, states, stateBytes, 5));
  showExactly("repeats with the seed", {next() == first});
  MUST(cudnnSetDropoutDescriptor(layer, dnn, 0.75f, states, stateBytes, 6));
  showExactly("differs with another", {next() != first && y.get() != second});
  MUST(cudnnDestroyDropoutDescriptor(layer));
}

void specialValues(cudnnNanPropagation_t nans) {
  begin("special values " + std::to_string(nans));
  Tensor x({1, 1, 1, 8}), y(x.sizes), other(x.sizes), pairs({1, 1, 1, 4});
  x.set(special);
  cudnnActivationDescriptor_t activation;
  MUST(cudnnCreateActivationDescriptor(&activation));
  for (cudnnActivationMode_t mode : {CUDNN_ACTIVATION_RELU, CUDNN_ACTIVATION_CLIPPED_RELU}) {
    MUST(cudnnSetActivationDescriptor(activation, mode, nans, 1.5));
    MUST(cudnnActivationForward(dnn, activation, &plain.alpha, x.shape, x.data, &plain.beta, y.shape, y.data));
    show("activation", y);
  }
  MUST(cudnnDestroyActivationDescriptor(activation));
  cudnnPoolingDescriptor_t pool;
  MUST(cudnnCreatePoolingDescriptor(&pool));
  MUST(cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_MAX, nans, 1, 2, 0, 0, 1, 2));
  MUST(cudnnPoolingForward(dnn, pool, &plain.alpha, x.shape, x.data, &plain.beta, pairs.shape, pairs.data));
  show("pooling", pairs);
  MUST(cudnnDestroyPoolingDescriptor(pool));
  cudnnOpTensorDescriptor_t maximum;
  MUST(cudnnCreateOpTensorDescriptor(&maximum));
  MUST(cudnnSetOpTensorDescriptor(maximum, CUDNN_OP_TENSOR_MAX, single, nans));
  for (const Tensor *a : {&x, &other}) {
    const Tensor *b = a == &x ? &other : &x;
    MUST(cudnnOpTensor(dnn, maximum, &plain.alpha, a->shape, a->data, &plain.alpha, b->shape, b->data, &plain.beta,
                       y.shape, y.data));
    show("maximum", y);
  }
  MUST(cudnnDestroyOpTensorDescriptor(maximum));
  MUST(cudnnTransformTensor(dnn, &blended.alpha, x.shape, x.data, &plain.beta, y.shape, y.data));
  show("scaled", y);
  MUST(cudnnScaleTensor(dnn, x.shape, x.data, &plain.beta));
  show("scaled by zero", x);
}

int main() {
  start();
  descriptors();
  for (const Variant &variant : variants) {
    tensorOperations(variant);
    reductions(variant);
    for (const Geometry &geometry : geometries) convolution(geometry, variant);
    activations(variant);
    softmaxes(variant);
    pooling("pooling ", {2, 2, 7, 6}, {3, 2}, {1, 1}, {2, 1}, variant);
    localResponse(5, variant);
    batchNorm(CUDNN_BATCHNORM_SPATIAL, {3, 4, 2, 3}, variant);
  }
  tensorOperations(withGaps);
  softmaxes(withGaps);
  pooling("pooling of over 255 ", {1, 2, 18, 18}, {17, 17}, {0, 0}, {1, 1}, variants[0]);
  pooling("pooling of a volume ", {1, 2, 4, 5, 4}, {2, 3, 2}, {0, 1, 1}, {2, 2, 1}, variants[1]);
  poolingRoundedUp();
  localResponse(4, variants[0]);
  batchNorm(CUDNN_BATCHNORM_PER_ACTIVATION, {4, 3, 2, 2}, variants[1]);
  batchNorm(CUDNN_BATCHNORM_PER_ACTIVATION, {4, 3, 2, 2}, variants[2]);
  batchNorm(CUDNN_BATCHNORM_SPATIAL_PERSISTENT, {2, 3, 2, 2, 3}, variants[0]);
  fusedBatchNorm(CUDNN_BATCHNORM_OPS_BN_ACTIVATION);
  fusedBatchNorm(CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION);
  dropout();
  specialValues(CUDNN_NOT_PROPAGATE_NAN);
  specialValues(CUDNN_PROPAGATE_NAN);
  MUST(cudnnDestroy(dnn));
  return 0;
}
