// cuDNN's CTC loss. The letter 0 is the blank.
#ifndef HIPSHIFT_DNN_CTC_H
#define HIPSHIFT_DNN_CTC_H

#include "dnn_activation.h"

typedef struct hipshiftDnnCTCLossStruct {
  hipshiftDnnDataType_t precision;
  hipshiftDnnLossNormalizationMode_t mode;
  hipshiftDnnCTCGradMode_t impossible; // what becomes of the gradient of a label that its input cannot spell
  int longestLabel;
} *hipshiftDnnCTCLossDescriptor_t;

HIPSHIFT_DNN_CREATE(hipshiftDnnCreateCTCLossDescriptor, hipshiftDnnCTCLossDescriptor_t)
HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyCTCLossDescriptor, hipshiftDnnCTCLossDescriptor_t)

static inline hipshiftDnnStatus_t hipshiftDnnSetCTCLossDescriptor_v9(hipshiftDnnCTCLossDescriptor_t loss,
                                                                     hipshiftDnnDataType_t precision,
                                                                     hipshiftDnnLossNormalizationMode_t mode,
                                                                     hipshiftDnnCTCGradMode_t impossible,
                                                                     int longestLabel) {
  if (!loss || longestLabel < 0) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  const struct hipshiftDnnCTCLossStruct settings = {precision, mode, impossible, longestLabel};
  *loss = settings;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnSetCTCLossDescriptor_v8(hipshiftDnnCTCLossDescriptor_t loss,
                                                                     hipshiftDnnDataType_t precision,
                                                                     hipshiftDnnLossNormalizationMode_t mode,
                                                                     hipshiftDnnNanPropagation_t impossible,
                                                                     int longestLabel) {
  return hipshiftDnnSetCTCLossDescriptor_v9(loss, precision, mode, (hipshiftDnnCTCGradMode_t)impossible, longestLabel);
}

static inline hipshiftDnnStatus_t hipshiftDnnSetCTCLossDescriptorEx(hipshiftDnnCTCLossDescriptor_t loss,
                                                                    hipshiftDnnDataType_t precision,
                                                                    hipshiftDnnLossNormalizationMode_t mode,
                                                                    hipshiftDnnNanPropagation_t impossible) {
  return hipshiftDnnSetCTCLossDescriptor_v8(loss, precision, mode, impossible, 256);
}

static inline hipshiftDnnStatus_t hipshiftDnnSetCTCLossDescriptor(hipshiftDnnCTCLossDescriptor_t loss,
                                                                  hipshiftDnnDataType_t precision) {
  return hipshiftDnnSetCTCLossDescriptorEx(loss, precision, HIPSHIFT_DNN_LOSS_NORMALIZATION_NONE,
                                           HIPSHIFT_DNN_NOT_PROPAGATE_NAN);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetCTCLossDescriptor_v9(hipshiftDnnCTCLossDescriptor_t loss,
                                                                     hipshiftDnnDataType_t *precision,
                                                                     hipshiftDnnLossNormalizationMode_t *mode,
                                                                     hipshiftDnnCTCGradMode_t *impossible,
                                                                     int *longestLabel) {
  if (!loss) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(precision, loss->precision);
  HIPSHIFT_DNN_PUT(mode, loss->mode);
  HIPSHIFT_DNN_PUT(impossible, loss->impossible);
  HIPSHIFT_DNN_PUT(longestLabel, loss->longestLabel);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetCTCLossDescriptor_v8(hipshiftDnnCTCLossDescriptor_t loss,
                                                                     hipshiftDnnDataType_t *precision,
                                                                     hipshiftDnnLossNormalizationMode_t *mode,
                                                                     hipshiftDnnNanPropagation_t *impossible,
                                                                     int *longestLabel) {
  if (loss) HIPSHIFT_DNN_PUT(impossible, (hipshiftDnnNanPropagation_t)loss->impossible);
  return hipshiftDnnGetCTCLossDescriptor_v9(loss, precision, mode, HIPSHIFT_NULL, longestLabel);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetCTCLossDescriptorEx(hipshiftDnnCTCLossDescriptor_t loss,
                                                                    hipshiftDnnDataType_t *precision,
                                                                    hipshiftDnnLossNormalizationMode_t *mode,
                                                                    hipshiftDnnNanPropagation_t *impossible) {
  return hipshiftDnnGetCTCLossDescriptor_v8(loss, precision, mode, impossible, HIPSHIFT_NULL);
}

static inline hipshiftDnnStatus_t hipshiftDnnGetCTCLossDescriptor(hipshiftDnnCTCLossDescriptor_t loss,
                                                                  hipshiftDnnDataType_t *precision) {
  return hipshiftDnnGetCTCLossDescriptorEx(loss, precision, HIPSHIFT_NULL, HIPSHIFT_NULL);
}

static inline hipshiftDnnStatus_t
hipshiftDnnGetCTCLossWorkspaceSize_v8(hipshiftDnnHandle_t handle, hipshiftDnnCTCLossAlgo_t algorithm,
                                      hipshiftDnnCTCLossDescriptor_t loss, hipshiftDnnTensorDescriptor_t scoresDesc,
                                      hipshiftDnnTensorDescriptor_t gradientsDesc, size_t *bytes) {
  (void)algorithm, (void)gradientsDesc;
  return loss && scoresDesc ? hipshift_dnn_no_buffer(handle, bytes) : HIPSHIFT_DNN_STATUS_BAD_PARAM;
}

static inline hipshiftDnnStatus_t
hipshiftDnnGetCTCLossWorkspaceSize(hipshiftDnnHandle_t handle, hipshiftDnnTensorDescriptor_t scoresDesc,
                                   hipshiftDnnTensorDescriptor_t gradientsDesc, const int *labels,
                                   const int *labelLengths, const int *inputLengths, hipshiftDnnCTCLossAlgo_t algorithm,
                                   hipshiftDnnCTCLossDescriptor_t loss, size_t *bytes) {
  (void)labels, (void)labelLengths, (void)inputLengths;
  return hipshiftDnnGetCTCLossWorkspaceSize_v8(handle, algorithm, loss, scoresDesc, gradientsDesc, bytes);
}

// A batch's labels, one after the other, on the host.
typedef struct {
  const int *letters, *lengths, *inputLengths;
} hipshift_dnn_labels;

// Whether that many steps can spell the label, which needs a blank between two equal letters.
static inline bool hipshift_dnn_can_spell(const int *letters, int length, int steps) {
  for (int index = 1; index < length; ++index) steps -= letters[index] == letters[index - 1];
  return length <= steps;
}

static inline int hipshift_dnn_count_letters(hipshift_dnn_call *call, int batch, const int *lengths) {
  int count = 0;
  hipshift_dnn_require(call, hipshift_dnn_all_at_least(0, batch, lengths));
  for (int sequence = 0; !call->status && sequence < batch; ++sequence) count += lengths[sequence];
  return count;
}

// MIOpen rejects a whole batch for one label that cannot be spelt, and reads out of bounds for an empty one. So each of
// those becomes one letter in one step, whose results the caller replaces.
static inline hipshift_dnn_labels hipshift_dnn_usual_labels(hipshift_dnn_call *call, int batch,
                                                            hipshift_dnn_labels given) {
  int *letters = hipshift_dnn_borrow_integers(call, hipshift_dnn_count_letters(call, batch, given.lengths) + batch);
  int *lengths = hipshift_dnn_borrow_integers(call, batch), *inputLengths = hipshift_dnn_borrow_integers(call, batch);
  const hipshift_dnn_labels usual = {letters, lengths, inputLengths};
  for (int sequence = 0; !call->status && sequence < batch; given.letters += given.lengths[sequence++]) {
    const int length = given.lengths[sequence];
    const bool isUsual = length > 0 && hipshift_dnn_can_spell(given.letters, length, given.inputLengths[sequence]);
    lengths[sequence] = isUsual ? length : 1;
    inputLengths[sequence] = isUsual ? given.inputLengths[sequence] : 1;
    for (int index = 0; index < lengths[sequence]; ++index) *letters++ = isUsual ? given.letters[index] : 1;
  }
  return usual;
}

// All three arrays are packed.
static inline void hipshift_dnn_align(hipshift_dnn_call *call, hipshift_dnn_labels labels, hipshift_dnn_array scores,
                                      hipshift_dnn_array costs, hipshift_dnn_array gradients) {
  miopenTensorDescriptor_t shape = hipshift_dnn_describe(call, scores);
  hipshift_dnn_loan *loan = hipshift_dnn_new_loan(call);
  size_t bytes = 0;
  HIPSHIFT_DNN_MIOPEN(call, miopenCreateCTCLossDescriptor(&loan->loss));
  HIPSHIFT_DNN_MIOPEN(call, miopenSetCTCLossDescriptor(loan->loss, miopenFloat, 0, true));
  HIPSHIFT_DNN_MIOPEN(call, miopenGetCTCLossWorkspaceSize(call->handle->miopen, shape, shape, labels.letters,
                                                          labels.lengths, labels.inputLengths,
                                                          MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, loan->loss, &bytes));
  void *workspace = hipshift_dnn_borrow(call, bytes);
  HIPSHIFT_DNN_MIOPEN(call, miopenCTCLoss(call->handle->miopen, shape, scores.data, labels.letters, labels.lengths,
                                          labels.inputLengths, costs.data, shape, gradients.data,
                                          MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, loan->loss, workspace, bytes));
}

// The one way to spell an empty label is a blank at every step. cuDNN gives it a cost of 0, and so does not divide the
// gradient by its chance. The arrays are those of one sequence.
static inline void hipshift_dnn_align_blanks(hipshift_dnn_call *call, hipshift_dnn_array scores,
                                             hipshift_dnn_array cost, hipshift_dnn_array gradients) {
  const hipshift_dnn_factors subtract = {-1, 1};
  const hipshift_dnn_array blanks = hipshift_dnn_slice(gradients, 2, 0, 1), chance = hipshift_dnn_allocate(call, cost);
  hipshift_dnn_softmax(call, HIPSHIFT_DNN_SOFTMAX_ACCURATE, HIPSHIFT_DNN_SOFTMAX_MODE_INSTANCE, hipshift_dnn_assign,
                       scores, gradients);
  hipshift_dnn_reduce(call, MIOPEN_REDUCE_TENSOR_MUL, false, hipshift_dnn_assign, blanks, chance, HIPSHIFT_NULL);
  hipshift_dnn_broadcast(call, subtract, chance, blanks);
  hipshift_dnn_cleared(call, cost);
}

static inline hipshiftDnnStatus_t
hipshiftDnnCTCLoss(hipshiftDnnHandle_t handle, hipshiftDnnTensorDescriptor_t scoresDesc, const void *scores,
                   const int labels[], const int labelLengths[], const int inputLengths[], void *costs,
                   hipshiftDnnTensorDescriptor_t gradientsDesc, void *gradients, hipshiftDnnCTCLossAlgo_t algorithm,
                   hipshiftDnnCTCLossDescriptor_t loss, void *workspace, size_t workspaceBytes) {
  (void)algorithm, (void)workspace, (void)workspaceBytes;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_array input = hipshift_dnn_view(&call, scoresDesc, scores); // by step, sequence and letter
  const int batch = input.sizes[1];
  if (!hipshift_dnn_require(&call, loss && labels && costs && input.rank == 3 && input.sizes[2] > 1 &&
                                       hipshift_dnn_all_at_least(0, batch, inputLengths)))
    return call.status;
  for (int sequence = 0; sequence < batch; ++sequence)
    hipshift_dnn_require(&call, inputLengths[sequence] <= input.sizes[0]);
  hipshift_dnn_refuse_if(&call, loss->mode != HIPSHIFT_DNN_LOSS_NORMALIZATION_SOFTMAX, "a CTC loss of probabilities");
  hipshift_dnn_refuse_if(&call, input.type != HIPSHIFT_DNN_DATA_FLOAT, "a CTC loss of data other than float");
  input = hipshift_dnn_packed(&call, input);
  const hipshift_dnn_array output =
      gradients ? hipshift_dnn_view_like(&call, input, gradientsDesc, gradients) : hipshift_dnn_allocate(&call, input);
  const hipshift_dnn_array losses = hipshift_dnn_shape3(input.type, 1, batch, 1, costs),
                           result = hipshift_dnn_duplicate(&call, output); // steps beyond an input keep their values
  const hipshift_dnn_labels given = {labels, labelLengths, inputLengths};
  hipshift_dnn_align(&call, hipshift_dnn_usual_labels(&call, batch, given), input, losses, result);

  for (int sequence = 0; !call.status && sequence < batch; labels += labelLengths[sequence++]) {
    const int length = labelLengths[sequence], steps = inputLengths[sequence];
    const hipshift_dnn_array cost = hipshift_dnn_slice(losses, 1, sequence, 1),
                             own = hipshift_dnn_slice(result, 1, sequence, 1);
    if (!steps || !hipshift_dnn_can_spell(labels, length, steps)) {
      hipshift_dnn_cleared(&call, cost);
      if (loss->impossible == HIPSHIFT_DNN_CTC_ZERO_OOB_GRADIENTS)
        hipshift_dnn_cleared(&call, own);
      else
        hipshift_dnn_copy(&call, hipshift_dnn_slice(output, 1, sequence, 1), own);
    } else if (!length) {
      hipshift_dnn_align_blanks(&call, hipshift_dnn_slice(hipshift_dnn_slice(input, 1, sequence, 1), 0, 0, steps), cost,
                                hipshift_dnn_slice(own, 0, 0, steps));
    }
  }
  hipshift_dnn_copy(&call, result, output);
  return hipshift_dnn_end(&call);
}

// Waits for the stream.
static inline const int *hipshift_dnn_fetch_integers(hipshift_dnn_call *call, const int *onDevice, int count) {
  hipshift_dnn_require(call, onDevice || !count);
  int *onHost = hipshift_dnn_borrow_integers(call, count + 1);
  if (count)
    HIPSHIFT_DNN_HIP(call, hipMemcpyWithStream(onHost, onDevice, (size_t)count * sizeof(int), hipMemcpyDeviceToHost,
                                               call->handle->stream));
  return onHost;
}

// MIOpen takes the labels and the lengths only on the host.
static inline hipshiftDnnStatus_t hipshiftDnnCTCLoss_v8(hipshiftDnnHandle_t handle, hipshiftDnnCTCLossAlgo_t algorithm,
                                                        hipshiftDnnCTCLossDescriptor_t loss,
                                                        hipshiftDnnTensorDescriptor_t scoresDesc, const void *scores,
                                                        const int labels[], const int labelLengths[],
                                                        const int inputLengths[], void *costs,
                                                        hipshiftDnnTensorDescriptor_t gradientsDesc, void *gradients,
                                                        size_t workspaceBytes, void *workspace) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const int batch = hipshift_dnn_shape_of(&call, scoresDesc).sizes[1];
  labelLengths = hipshift_dnn_fetch_integers(&call, labelLengths, batch);
  inputLengths = hipshift_dnn_fetch_integers(&call, inputLengths, batch);
  labels = hipshift_dnn_fetch_integers(&call, labels, hipshift_dnn_count_letters(&call, batch, labelLengths));
  HIPSHIFT_DNN_STEP(&call, hipshiftDnnCTCLoss(handle, scoresDesc, scores, labels, labelLengths, inputLengths, costs,
                                              gradientsDesc, gradients, algorithm, loss, workspace, workspaceBytes));
  return hipshift_dnn_end(&call);
}

#endif // HIPSHIFT_DNN_CTC_H
