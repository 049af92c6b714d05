// The description of a recurrent network, and where its weights lie.
//
// The caller's weights keep cuDNN's layout, so that saved models load. MIOpen orders the gates and the directions in
// another way, and gets a rearranged copy for each call.
#ifndef HIPSHIFT_DNN_RNN_WEIGHTS_H
#define HIPSHIFT_DNN_RNN_WEIGHTS_H

#include "dnn_dropout.h"

typedef struct hipshiftDnnRNNStruct {
  hipshiftDnnRNNAlgo_t algorithm;
  hipshiftDnnRNNMode_t cell;
  hipshiftDnnRNNBiasMode_t biases;
  hipshiftDnnDirectionMode_t direction;
  hipshiftDnnRNNInputMode_t input;
  hipshiftDnnDataType_t type, precision;
  hipshiftDnnMathType_t math;
  int inputSize, hiddenSize, layers;
  hipshiftDnnDropoutDescriptor_t dropout;
  unsigned flags;
} *hipshiftDnnRNNDescriptor_t;

static inline hipshiftDnnStatus_t hipshiftDnnCreateRNNDescriptor(hipshiftDnnRNNDescriptor_t *created) {
  if (!created) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  *created = (hipshiftDnnRNNDescriptor_t)calloc(1, sizeof **created);
  if (!*created) return HIPSHIFT_DNN_STATUS_ALLOC_FAILED;
  (*created)->biases = HIPSHIFT_DNN_RNN_DOUBLE_BIAS;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyRNNDescriptor, hipshiftDnnRNNDescriptor_t)

static inline hipshiftDnnStatus_t
hipshiftDnnSetRNNDescriptor_v8(hipshiftDnnRNNDescriptor_t rnn, hipshiftDnnRNNAlgo_t algorithm,
                               hipshiftDnnRNNMode_t cell, hipshiftDnnRNNBiasMode_t biases,
                               hipshiftDnnDirectionMode_t direction, hipshiftDnnRNNInputMode_t input,
                               hipshiftDnnDataType_t type, hipshiftDnnDataType_t precision, hipshiftDnnMathType_t math,
                               int32_t inputSize, int32_t hiddenSize, int32_t projectionSize, int32_t layers,
                               hipshiftDnnDropoutDescriptor_t dropout, uint32_t flags) {
  if (!rnn || inputSize < 0 || hiddenSize < 1 || layers < 1) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  if (projectionSize != hiddenSize && projectionSize != 0) return hipshift_dnn_unsupported("an LSTM with a projection");
  if (type != HIPSHIFT_DNN_DATA_FLOAT && type != HIPSHIFT_DNN_DATA_HALF)
    return hipshift_dnn_unsupported("a recurrent network on data other than float or half");
  const struct hipshiftDnnRNNStruct settings = {algorithm, cell,      biases,     direction, input,   type, precision,
                                                math,      inputSize, hiddenSize, layers,    dropout, flags};
  *rnn = settings;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetRNNDescriptor_v8(
    hipshiftDnnRNNDescriptor_t rnn, hipshiftDnnRNNAlgo_t *algorithm, hipshiftDnnRNNMode_t *cell,
    hipshiftDnnRNNBiasMode_t *biases, hipshiftDnnDirectionMode_t *direction, hipshiftDnnRNNInputMode_t *input,
    hipshiftDnnDataType_t *type, hipshiftDnnDataType_t *precision, hipshiftDnnMathType_t *math, int32_t *inputSize,
    int32_t *hiddenSize, int32_t *projectionSize, int32_t *layers, hipshiftDnnDropoutDescriptor_t *dropout,
    uint32_t *flags) {
  if (!rnn) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(algorithm, rnn->algorithm);
  HIPSHIFT_DNN_PUT(cell, rnn->cell);
  HIPSHIFT_DNN_PUT(biases, rnn->biases);
  HIPSHIFT_DNN_PUT(direction, rnn->direction);
  HIPSHIFT_DNN_PUT(input, rnn->input);
  HIPSHIFT_DNN_PUT(type, rnn->type);
  HIPSHIFT_DNN_PUT(precision, rnn->precision);
  HIPSHIFT_DNN_PUT(math, rnn->math);
  HIPSHIFT_DNN_PUT(inputSize, rnn->inputSize);
  HIPSHIFT_DNN_PUT(hiddenSize, rnn->hiddenSize);
  HIPSHIFT_DNN_PUT(projectionSize, rnn->hiddenSize);
  HIPSHIFT_DNN_PUT(layers, rnn->layers);
  HIPSHIFT_DNN_PUT(dropout, rnn->dropout);
  HIPSHIFT_DNN_PUT(flags, rnn->flags);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t
hipshiftDnnRNNSetClip_v9(hipshiftDnnRNNDescriptor_t rnn, hipshiftDnnRNNClipMode_t mode, double lowest, double highest) {
  if (!rnn || lowest > highest) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  return mode == HIPSHIFT_DNN_RNN_CLIP_NONE ? HIPSHIFT_DNN_STATUS_SUCCESS
                                            : hipshift_dnn_unsupported("clipping an LSTM's cells");
}

static inline hipshiftDnnStatus_t hipshiftDnnRNNSetClip_v8(hipshiftDnnRNNDescriptor_t rnn,
                                                           hipshiftDnnRNNClipMode_t mode,
                                                           hipshiftDnnNanPropagation_t nans, double lowest,
                                                           double highest) {
  (void)nans;
  return hipshiftDnnRNNSetClip_v9(rnn, mode, lowest, highest);
}

// MIOpen compiles its kernels when it first needs them.
static inline hipshiftDnnStatus_t hipshiftDnnBuildRNNDynamic(hipshiftDnnHandle_t handle, hipshiftDnnRNNDescriptor_t rnn,
                                                             int batch) {
  return handle && rnn && batch > 0 ? HIPSHIFT_DNN_STATUS_SUCCESS : HIPSHIFT_DNN_STATUS_BAD_PARAM;
}

static inline int hipshift_dnn_gates(hipshiftDnnRNNDescriptor_t rnn) {
  return rnn->cell == HIPSHIFT_DNN_LSTM ? 4 : rnn->cell == HIPSHIFT_DNN_GRU ? 3 : 1;
}

static inline int hipshift_dnn_directions(hipshiftDnnRNNDescriptor_t rnn) {
  return rnn->direction == HIPSHIFT_DNN_BIDIRECTIONAL ? 2 : 1;
}

// Each direction of a layer counts as a level of its own. A level has two parts for each gate: first those that take
// the level's input, then those that take its state.
static inline int hipshift_dnn_levels(hipshiftDnnRNNDescriptor_t rnn) {
  return rnn->layers * hipshift_dnn_directions(rnn);
}

// The columns of a part's matrix or bias, or 0 if it has none.
static inline int hipshift_dnn_part_columns(hipshiftDnnRNNDescriptor_t rnn, bool isBias, int level, int part) {
  const bool takesInput = part < hipshift_dnn_gates(rnn);
  if (isBias)
    return rnn->biases == HIPSHIFT_DNN_RNN_DOUBLE_BIAS ||
           rnn->biases == (takesInput ? HIPSHIFT_DNN_RNN_SINGLE_INP_BIAS : HIPSHIFT_DNN_RNN_SINGLE_REC_BIAS);
  if (!takesInput) return rnn->hiddenSize;
  if (level >= hipshift_dnn_directions(rnn)) return rnn->hiddenSize * hipshift_dnn_directions(rnn);
  return rnn->input == HIPSHIFT_DNN_SKIP_INPUT ? 0 : rnn->inputSize;
}

// Where a part starts in cuDNN's layout, in bytes. All matrices come before all biases.
static inline size_t hipshift_dnn_part_offset(hipshiftDnnRNNDescriptor_t rnn, bool isBias, int level, int part) {
  const int parts = 2 * hipshift_dnn_gates(rnn);
  size_t columns = 0;
  for (int before = 0; before < level * parts + part; ++before)
    columns += (size_t)hipshift_dnn_part_columns(rnn, isBias, before / parts, before % parts);
  const size_t start = isBias ? hipshift_dnn_part_offset(rnn, false, hipshift_dnn_levels(rnn), 0) : 0;
  return start + columns * (size_t)rnn->hiddenSize * hipshift_dnn_element_bytes(rnn->type);
}

static inline size_t hipshift_dnn_weight_bytes(hipshiftDnnRNNDescriptor_t rnn) {
  return hipshift_dnn_part_offset(rnn, true, hipshift_dnn_levels(rnn), 0);
}

// A part that does not exist has no axes and no address.
static inline hipshift_dnn_array hipshift_dnn_part(hipshiftDnnRNNDescriptor_t rnn, bool isBias, int level, int part,
                                                   const void *weights) {
  const int columns = hipshift_dnn_part_columns(rnn, isBias, level, part);
  if (!columns) return hipshift_dnn_shape(rnn->type, 0, HIPSHIFT_NULL, HIPSHIFT_NULL);
  // Programs pass no weights to learn the offsets.
  const uintptr_t address = (uintptr_t)weights + hipshift_dnn_part_offset(rnn, isBias, level, part);
  return hipshift_dnn_shape3(rnn->type, 1, rnn->hiddenSize, columns, (const void *)address);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetRNNWeightSpaceSize(hipshiftDnnHandle_t handle,
                                                                   hipshiftDnnRNNDescriptor_t rnn, size_t *bytes) {
  if (!handle || !rnn || !bytes) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  *bytes = hipshift_dnn_weight_bytes(rnn);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline void hipshift_dnn_hand_over(hipshift_dnn_array part, hipshiftDnnTensorDescriptor_t tensor,
                                          void **address) {
  HIPSHIFT_DNN_PUT(address, part.data);
  part.data = HIPSHIFT_NULL;
  if (tensor) tensor->shape = part;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetRNNWeightParams(hipshiftDnnHandle_t handle,
                                                                hipshiftDnnRNNDescriptor_t rnn, int32_t level,
                                                                size_t weightBytes, const void *weights, int32_t part,
                                                                hipshiftDnnTensorDescriptor_t matrixDesc, void **matrix,
                                                                hipshiftDnnTensorDescriptor_t biasDesc, void **bias) {
  if (!handle || !rnn || level < 0 || level >= hipshift_dnn_levels(rnn) || part < 0)
    return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  if (weightBytes < hipshift_dnn_weight_bytes(rnn)) return HIPSHIFT_DNN_STATUS_INVALID_VALUE;
  const bool isProjection = rnn->cell == HIPSHIFT_DNN_LSTM && part == 8;
  if (part >= 2 * hipshift_dnn_gates(rnn) && !isProjection) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  const hipshift_dnn_array none = hipshift_dnn_shape(rnn->type, 0, HIPSHIFT_NULL, HIPSHIFT_NULL);
  hipshift_dnn_hand_over(isProjection ? none : hipshift_dnn_part(rnn, false, level, part, weights), matrixDesc, matrix);
  hipshift_dnn_hand_over(isProjection ? none : hipshift_dnn_part(rnn, true, level, part, weights), biasDesc, bias);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// An LSTM's output and memory gates change places in MIOpen, and so do a GRU's reset and update gates.
static inline int hipshift_dnn_miopen_part(hipshiftDnnRNNDescriptor_t rnn, int part) {
  const int gate = part % hipshift_dnn_gates(rnn);
  const bool moves = rnn->cell == HIPSHIFT_DNN_LSTM ? gate >= 2 : rnn->cell == HIPSHIFT_DNN_GRU && gate < 2;
  return part - gate + (moves ? gate ^ 1 : gate);
}

// Zeros, as many as the handle's network has weights.
static inline hipshift_dnn_array hipshift_dnn_blank_weights(hipshift_dnn_call *call, hipshiftDnnRNNDescriptor_t rnn,
                                                            miopenTensorDescriptor_t step) {
  const miopenDataType_t type = hipshift_dnn_miopen_type(call, rnn->type);
  size_t bytes = 0;
  HIPSHIFT_DNN_MIOPEN(call, miopenGetRNNParamsSize(call->handle->miopen, call->handle->rnn, step, &bytes, type));
  const size_t elements = bytes / hipshift_dnn_element_bytes(rnn->type);
  const int count = hipshift_dnn_can_count(call, elements) ? (int)elements : 0;
  return hipshift_dnn_cleared(call, hipshift_dnn_shape(rnn->type, 1, &count, hipshift_dnn_borrow(call, bytes)));
}

// Copies each part of `weights` to MIOpen's `rearranged`, or adds it from there. `step` describes one step's input.
static inline void hipshift_dnn_exchange_weights(hipshift_dnn_call *call, hipshiftDnnRNNDescriptor_t rnn,
                                                 miopenTensorDescriptor_t step, const void *weights,
                                                 hipshift_dnn_array rearranged, bool addsBack) {
  miopenTensorDescriptor_t unused = hipshift_dnn_new_tensor(call, rearranged);
  const int parts = 2 * hipshift_dnn_gates(rnn);
  for (int index = 0; index < 2 * hipshift_dnn_levels(rnn) * parts; ++index) {
    const bool isBias = index % 2;
    const int level = index / 2 / parts, part = index / 2 % parts;
    const hipshift_dnn_array own = hipshift_dnn_part(rnn, isBias, level, part, weights);
    if (!own.rank) continue;
    size_t offset = 0;
    HIPSHIFT_DNN_MIOPEN(call,
                        (isBias ? miopenGetRNNLayerBiasOffset : miopenGetRNNLayerParamOffset)(
                            call->handle->rnn, level, step, hipshift_dnn_miopen_part(rnn, part), unused, &offset));
    hipshift_dnn_array twin = own;
    twin.data = hipshift_dnn_slice(rearranged, 0, (int)offset, 1).data;
    if (addsBack)
      hipshift_dnn_blend(call, hipshift_dnn_accumulate, twin, own);
    else
      hipshift_dnn_copy(call, own, twin);
  }
}

#endif // HIPSHIFT_DNN_RNN_WEIGHTS_H
