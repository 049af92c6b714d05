// Runs cuDNN's recurrent networks and its attention on small inputs.
#include "tensor.h"

#include <algorithm>
#include <numeric>

// Adds where a part of the weights starts, and its shape, to `numbers`.
void locate(std::vector<long> &numbers, const Tensor &weights, void *address, cudnnTensorDescriptor_t shape,
            bool withShape) {
  numbers.push_back(address ? static_cast<char *>(address) - static_cast<char *>(weights.data) : -1);
  if (!withShape) return;
  cudnnDataType_t type;
  int rank = 0, sizes[8], strides[8];
  MUST(cudnnGetTensorNdDescriptor(shape, 8, &type, &rank, sizes, strides));
  numbers.insert(numbers.end(), sizes, sizes + rank);
  numbers.insert(numbers.end(), strides, strides + rank);
}

struct Network {
  const char *name;
  cudnnRNNMode_t cell;
  int layers, directions;
  cudnnRNNDataLayout_t layout;
  Sizes lengths;
  cudnnRNNBiasMode_t biases = CUDNN_RNN_DOUBLE_BIAS;
  bool hasState = true, fills = true;
  cudnnRNNInputMode_t input = CUDNN_LINEAR_INPUT;
  cudnnDataType_t type = CUDNN_DATA_FLOAT;
};

void recurrent(const Network &network) {
  begin(network.name);
  const cudnnDataType_t type = network.type;
  const int hidden = 3, inputs = network.input == CUDNN_SKIP_INPUT ? hidden : 5, outputs = hidden * network.directions;
  const int steps = 4, batch = network.lengths.size(), element = type == CUDNN_DATA_HALF ? 2 : 4;
  const bool isPacked = network.layout == CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
  const int rows = isPacked ? std::accumulate(network.lengths.begin(), network.lengths.end(), 0) : steps * batch;
  cudnnDropoutDescriptor_t dropout;
  cudnnRNNDescriptor_t rnn;
  cudnnRNNDataDescriptor_t in, out;
  float fill = 0.25f;
  MUST(cudnnCreateDropoutDescriptor(&dropout));
  MUST(cudnnSetDropoutDescriptor(dropout, dnn, 0, nullptr, 0, 0));
  MUST(cudnnCreateRNNDescriptor(&rnn));
  MUST(cudnnSetRNNDescriptor_v8(rnn, CUDNN_RNN_ALGO_STANDARD, network.cell, network.biases,
                                network.directions == 2 ? CUDNN_BIDIRECTIONAL : CUDNN_UNIDIRECTIONAL, network.input,
                                type, CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, inputs, hidden, hidden, network.layers,
                                dropout, isPacked ? CUDNN_RNN_PADDED_IO_DISABLED : CUDNN_RNN_PADDED_IO_ENABLED));
  MUST(cudnnCreateRNNDataDescriptor(&in));
  MUST(cudnnCreateRNNDataDescriptor(&out));
  MUST(cudnnSetRNNDataDescriptor(in, type, network.layout, steps, batch, inputs, network.lengths.data(),
                                 network.fills ? &fill : nullptr));
  MUST(cudnnSetRNNDataDescriptor(out, type, network.layout, steps, batch, outputs, network.lengths.data(),
                                 network.fills ? &fill : nullptr));

  size_t weightBytes, workBytes, reserveBytes;
  MUST(cudnnGetRNNWeightSpaceSize(dnn, rnn, &weightBytes));
  const Sizes flat = {1, 1, int(weightBytes / element)}, state = {network.layers * network.directions, batch, hidden};
  Tensor w(flat, packed, type, 0.25f), dw(flat, packed, type), matrixShape({1, 1, 1}), biasShape({1, 1, 1});
  const int parts = network.cell == CUDNN_LSTM ? 8 : network.cell == CUDNN_GRU ? 6 : 2;
  std::vector<long> places = {long(weightBytes)};
  for (int layer : {0, 1, state[0] - 1})
    for (int part : {0, 1, parts - 1}) {
      void *matrix, *bias;
      MUST(cudnnGetRNNWeightParams(dnn, rnn, layer, weightBytes, w.data, part, matrixShape.shape, &matrix,
                                   biasShape.shape, &bias));
      locate(places, w, matrix, matrixShape.shape, layer + part == 0);
      locate(places, w, bias, biasShape.shape, layer + part == 0);
    }
  showExactly("weights", places);

  Tensor x({1, rows, inputs}, packed, type), dx(x.sizes, packed, type), y({1, rows, outputs}, packed, type),
      dy(y.sizes, packed, type);
  Tensor hx(state, packed, type), hy(state, packed, type), dhx(state, packed, type), dhy(state, packed, type);
  Tensor cx(state, packed, type), cy(state, packed, type), dcx(state, packed, type), dcy(state, packed, type);
  const auto given = [&](const Tensor &tensor) { return network.hasState ? tensor.data : nullptr; };
  const int *lengths = upload(network.lengths);
  void *reserve;
  for (cudnnForwardMode_t mode : {CUDNN_FWD_MODE_INFERENCE, CUDNN_FWD_MODE_TRAINING}) {
    MUST(cudnnGetRNNTempSpaceSizes(dnn, rnn, mode, in, &workBytes, &reserveBytes));
    reserve = allocate(reserveBytes);
    MUST(cudnnRNNForward(dnn, rnn, mode, lengths, in, x.data, out, y.data, hx.shape, given(hx), hy.data, cx.shape,
                         given(cx), given(cy), weightBytes, w.data, workBytes, allocate(workBytes), reserveBytes,
                         reserve));
    show("y", y);
  }
  show("hy", hy), show("cy", cy);
  // Each call gets a new workspace: only the reserve has to last.
  MUST(cudnnRNNBackwardData_v8(dnn, rnn, lengths, out, y.data, dy.data, in, dx.data, hx.shape, given(hx), given(dhy),
                               given(dhx), cx.shape, given(cx), given(dcy), given(dcx), weightBytes, w.data, workBytes,
                               allocate(workBytes), reserveBytes, reserve));
  MUST(cudnnRNNBackwardWeights_v8(dnn, rnn, CUDNN_WGRAD_MODE_ADD, lengths, in, x.data, hx.shape, given(hx), out, y.data,
                                  weightBytes, dw.data, workBytes, allocate(workBytes), reserveBytes, reserve));
  show("dx", dx), show("dhx", dhx), show("dcx", dcx), show("dw", dw);
  MUST(cudnnDestroyRNNDataDescriptor(in));
  MUST(cudnnDestroyRNNDataDescriptor(out));
  MUST(cudnnDestroyRNNDescriptor(rnn));
  MUST(cudnnDestroyDropoutDescriptor(dropout));
}

// The generators differ, so this shows only what holds for any of them.
void recurrentDropout(bool isSetLater) {
  begin(isSetLater ? "dropout set after the network" : "dropout between layers");
  const Sizes lengths = {4, 4};
  size_t stateBytes, weightBytes, workBytes, reserveBytes;
  MUST(cudnnDropoutGetStatesSize(dnn, &stateBytes));
  void *states = allocate(stateBytes);
  cudnnDropoutDescriptor_t dropout;
  cudnnRNNDescriptor_t rnn;
  cudnnRNNDataDescriptor_t data;
  MUST(cudnnCreateDropoutDescriptor(&dropout));
  MUST(cudnnSetDropoutDescriptor(dropout, dnn, isSetLater ? 0 : 0.5f, states, stateBytes, 1));
  MUST(cudnnCreateRNNDescriptor(&rnn));
  MUST(cudnnSetRNNDescriptor_v8(rnn, CUDNN_RNN_ALGO_STANDARD, CUDNN_GRU, CUDNN_RNN_DOUBLE_BIAS, CUDNN_UNIDIRECTIONAL,
                                CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, 4, 4, 4, 2,
                                dropout, 0));
  if (isSetLater) MUST(cudnnSetDropoutDescriptor(dropout, dnn, 0.5f, states, stateBytes, 1));
  MUST(cudnnCreateRNNDataDescriptor(&data));
  MUST(cudnnSetRNNDataDescriptor(data, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, 4, 2, 4,
                                 lengths.data(), nullptr));
  MUST(cudnnGetRNNWeightSpaceSize(dnn, rnn, &weightBytes));
  Tensor w({1, 1, int(weightBytes / 4)}), x({4, 2, 4}), y(x.sizes), state({2, 2, 4});
  const auto run = [&](cudnnForwardMode_t mode) {
    MUST(cudnnGetRNNTempSpaceSizes(dnn, rnn, mode, data, &workBytes, &reserveBytes));
    MUST(cudnnRNNForward(dnn, rnn, mode, upload(lengths), data, x.data, data, y.data, state.shape, nullptr, nullptr,
                         state.shape, nullptr, nullptr, weightBytes, w.data, workBytes, allocate(workBytes),
                         reserveBytes, allocate(reserveBytes)));
    return y.get();
  };
  const auto differ = [](const std::vector<float> &one, const std::vector<float> &other) {
    return !std::equal(one.begin(), one.end(), other.begin(), [](float a, float b) { return std::abs(a - b) < 1e-3; });
  };
  const std::vector<float> inferred = run(CUDNN_FWD_MODE_INFERENCE), first = run(CUDNN_FWD_MODE_TRAINING);
  show("inference", inferred);
  showExactly("drops, and anew each time", {differ(first, inferred), differ(first, run(CUDNN_FWD_MODE_TRAINING))});
  MUST(cudnnDestroyRNNDataDescriptor(data));
  MUST(cudnnDestroyRNNDescriptor(rnn));
  MUST(cudnnDestroyDropoutDescriptor(dropout));
}

struct Attention {
  const char *name;
  unsigned mode;
  int beams;
  Sizes projections, queryLengths, keyLengths, windowStarts, windowEnds;
  bool timeFirst = false;
  cudnnDataType_t type = CUDNN_DATA_FLOAT;
};

struct Sequences : Tensor {
  cudnnSeqDataDescriptor_t axes;

  Sequences(const Attention &layer, int steps, int beams, int width, const Sizes &lengths)
      : Tensor({2, steps, beams, width}, packed, layer.type, 0.5f) {
    const int extents[CUDNN_SEQDATA_DIM_COUNT] = {steps, 2, beams, width};
    const cudnnSeqDataAxis_t time = CUDNN_SEQDATA_TIME_DIM, batch = CUDNN_SEQDATA_BATCH_DIM,
                             beam = CUDNN_SEQDATA_BEAM_DIM;
    const cudnnSeqDataAxis_t order[] = {layer.timeFirst ? time : batch, layer.timeFirst ? beam : time,
                                        layer.timeFirst ? batch : beam, CUDNN_SEQDATA_VECT_DIM};
    MUST(cudnnCreateSeqDataDescriptor(&axes));
    MUST(cudnnSetSeqDataDescriptor(axes, type, 4, extents, order, lengths.size(), lengths.data(), nullptr));
  }
  ~Sequences() { MUST(cudnnDestroySeqDataDescriptor(axes)); }
};

void attention(const Attention &layer) {
  begin(layer.name);
  const Sizes &sizes = layer.projections;
  const int heads = 2, querySize = 5, keySize = sizes[1] ? 6 : sizes[0] ? sizes[0] : querySize, valueSize = 7;
  const int outputSize = sizes[3] ? sizes[3] : heads * (sizes[2] ? sizes[2] : valueSize);
  cudnnAttnDescriptor_t description;
  size_t weightBytes, workBytes, reserveBytes, inferenceBytes;
  MUST(cudnnCreateAttnDescriptor(&description));
  MUST(cudnnSetAttnDescriptor(description, layer.mode, heads, 0.5, layer.type, layer.type, CUDNN_DEFAULT_MATH, nullptr,
                              nullptr, querySize, keySize, valueSize, sizes[0], sizes[1], sizes[2], sizes[3], 4, 5, 3,
                              layer.beams));
  MUST(cudnnGetMultiHeadAttnBuffers(dnn, description, &weightBytes, &inferenceBytes, nullptr));
  MUST(cudnnGetMultiHeadAttnBuffers(dnn, description, &weightBytes, &workBytes, &reserveBytes));
  const Sizes flat = {1, 1, std::max(1, int(weightBytes / (layer.type == CUDNN_DATA_HALF ? 2 : 4)))};
  Tensor w(flat, packed, layer.type, 0.25f), dw(flat, packed, layer.type), part({1, 1, 1});
  void *weights = weightBytes ? w.data : nullptr;
  std::vector<long> places = {long(weightBytes)};
  for (int kind = 0; weightBytes && kind < CUDNN_ATTN_WKIND_COUNT; ++kind) {
    void *address;
    MUST(cudnnGetMultiHeadAttnWeights(dnn, description, cudnnMultiHeadAttnWeightKind_t(kind), weightBytes, weights,
                                      part.shape, &address));
    locate(places, w, address, part.shape, address);
  }
  showExactly("weights", places);

  const Sizes &queries = layer.queryLengths, &keys = layer.keyLengths;
  Sequences q(layer, 3, layer.beams, querySize, queries), dq(layer, 3, layer.beams, querySize, queries);
  Sequences k(layer, 4, 1, keySize, keys), dk(layer, 4, 1, keySize, keys);
  Sequences v(layer, 4, 1, valueSize, keys), dv(layer, 4, 1, valueSize, keys);
  Sequences out(layer, 3, layer.beams, outputSize, queries), dOut(layer, 3, layer.beams, outputSize, queries);
  const int *starts = layer.windowStarts.data(), *ends = layer.windowEnds.data(), *qLengths = upload(queries),
            *kLengths = upload(keys);
  const void *residuals = outputSize == querySize ? q.data : nullptr;
  void *reserve = allocate(reserveBytes);
  MUST(cudnnMultiHeadAttnForward(dnn, description, 1, starts, ends, qLengths, kLengths, q.axes, q.data, residuals,
                                 k.axes, k.data, v.axes, v.data, out.axes, out.data, weightBytes, weights,
                                 inferenceBytes, allocate(inferenceBytes), 0, nullptr));
  show("one step", out);
  MUST(cudnnMultiHeadAttnForward(dnn, description, -1, starts, ends, qLengths, kLengths, q.axes, q.data, residuals,
                                 k.axes, k.data, v.axes, v.data, out.axes, out.data, weightBytes, weights, workBytes,
                                 allocate(workBytes), reserveBytes, reserve));
  show("out", out);
  MUST(cudnnMultiHeadAttnBackwardData(dnn, description, starts, ends, qLengths, kLengths, dOut.axes, dOut.data, dq.axes,
                                      dq.data, q.data, dk.axes, dk.data, k.data, dv.axes, dv.data, v.data, weightBytes,
                                      weights, workBytes, allocate(workBytes), reserveBytes, reserve));
  show("dq", dq), show("dk", dk), show("dv", dv);
  if (weightBytes) {
    MUST(cudnnMultiHeadAttnBackwardWeights(dnn, description,
                                           layer.timeFirst ? CUDNN_WGRAD_MODE_SET : CUDNN_WGRAD_MODE_ADD, q.axes,
                                           q.data, k.axes, k.data, v.axes, v.data, dOut.axes, dOut.data, weightBytes,
                                           weights, dw.data, workBytes, allocate(workBytes), reserveBytes, reserve));
    show("dw", dw);
  }
  MUST(cudnnDestroyAttnDescriptor(description));
}

int main() {
  start();
  const cudnnRNNDataLayout_t tight = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED,
                             byStep = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED,
                             bySequence = CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
  recurrent({"relu", CUDNN_RNN_RELU, 2, 1, tight, {4, 4}});
  recurrent({"tanh both ways", CUDNN_RNN_TANH, 2, 2, byStep, {2, 4, 3}});
  recurrent({"lstm", CUDNN_LSTM, 3, 1, tight, {4, 2, 2, 1}});
  recurrent({"lstm both ways", CUDNN_LSTM, 2, 2, bySequence, {1, 3, 2}});
  recurrent({"lstm without state", CUDNN_LSTM, 2, 1, byStep, {4, 4}, CUDNN_RNN_DOUBLE_BIAS, false});
  recurrent({"lstm without fill", CUDNN_LSTM, 2, 1, byStep, {2, 4}, CUDNN_RNN_DOUBLE_BIAS, true, false});
  recurrent({"lstm with an empty sequence", CUDNN_LSTM, 2, 1, byStep, {2, 0, 4}});
  recurrent(
      {"lstm skipping input", CUDNN_LSTM, 2, 1, tight, {4, 3}, CUDNN_RNN_DOUBLE_BIAS, true, true, CUDNN_SKIP_INPUT});
  recurrent({"lstm half",
             CUDNN_LSTM,
             2,
             1,
             tight,
             {4, 3},
             CUDNN_RNN_DOUBLE_BIAS,
             true,
             false,
             CUDNN_LINEAR_INPUT,
             CUDNN_DATA_HALF});
  recurrent({"gru both ways", CUDNN_GRU, 2, 2, tight, {4, 3, 1}});
  recurrent({"gru without bias", CUDNN_GRU, 2, 1, tight, {4, 3}, CUDNN_RNN_NO_BIAS});
  recurrent({"gru with input bias", CUDNN_GRU, 1, 2, tight, {4, 3}, CUDNN_RNN_SINGLE_INP_BIAS});
  recurrent({"gru with recurrent bias", CUDNN_GRU, 2, 1, tight, {4, 3}, CUDNN_RNN_SINGLE_REC_BIAS});
  recurrentDropout(false);
  recurrentDropout(true);

  const unsigned shared = CUDNN_ATTN_QUERYMAP_ALL_TO_ONE, biased = CUDNN_ATTN_ENABLE_PROJ_BIASES;
  const Sizes first = {0, 0, 0}, last = {9, 9, 9};
  attention({"attention", shared, 1, {3, 3, 4, 6}, {3, 3}, {4, 4}, first, last});
  attention(
      {"attention with biases and residuals", biased, 1, {3, 3, 3, 5}, {3, 3}, {4, 4}, {0, 0, 1}, {1, 2, 3}, true});
  attention({"attention with padding", biased, 1, {3, 3, 4, 5}, {1, 3}, {4, 2}, first, last});
  attention({"attention with an empty window", biased, 1, {3, 3, 4, 6}, {3, 3}, {4, 4}, {0, 2, 1}, {2, 2, 4}});
  attention({"attention of beams to one", shared, 2, {3, 3, 4, 6}, {3, 2, 1, 3}, {3, 4}, first, last});
  attention({"attention without projections", shared, 1, {0, 0, 0, 0}, {3, 3}, {4, 4}, first, last});
  attention({"attention with some projections", biased, 1, {3, 0, 0, 6}, {3, 3}, {4, 4}, first, last});
  attention({"attention half", biased, 1, {3, 3, 3, 7}, {3, 3}, {4, 4}, first, last, false, CUDNN_DATA_HALF});
  MUST(cudnnDestroy(dnn));
  return 0;
}
