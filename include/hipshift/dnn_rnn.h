// cuDNN's recurrent networks.
#ifndef HIPSHIFT_DNN_RNN_H
#define HIPSHIFT_DNN_RNN_H

#include "dnn_rnn_data.h"
#include "dnn_rnn_weights.h"

// One call's network and batch, as MIOpen knows them.
typedef struct {
  struct hipshiftDnnRNNStruct rnn;
  hipshift_dnn_batch batch;
  hipshift_dnn_array callersState, state; // by level, sequence and element
  miopenSeqTensorDescriptor_t x, y;
  miopenTensorDescriptor_t stateShape, step;
  size_t workBytes, reserveBytes;
} hipshift_dnn_recurrence;

static inline miopenSeqTensorDescriptor_t hipshift_dnn_describe_sequences(hipshift_dnn_call *call,
                                                                          hipshift_dnn_batch batch,
                                                                          hipshiftDnnDataType_t type, int width) {
  const miopenDataType_t element = hipshift_dnn_miopen_type(call, type);
  hipshift_dnn_loan *loan = hipshift_dnn_new_loan(call);
  HIPSHIFT_DNN_MIOPEN(call, miopenCreateSeqTensorDescriptor(&loan->sequences));
  HIPSHIFT_DNN_MIOPEN(call, miopenSetRNNDataSeqTensorDescriptor(loan->sequences, element,
                                                                miopenRNNDataSeqMajorNotPadded, batch.lengths[0],
                                                                batch.count, width, batch.lengths, HIPSHIFT_NULL));
  return loan->sequences;
}

// Sets up the handle's network. Its cells, input modes and directions have cuDNN's numbers.
static inline hipshift_dnn_recurrence hipshift_dnn_plan_recurrence(hipshift_dnn_call *call,
                                                                   hipshiftDnnRNNDescriptor_t rnn,
                                                                   hipshiftDnnRNNDataDescriptor_t xDesc, bool trains,
                                                                   bool drawsMasks) {
  hipshift_dnn_recurrence plan;
  memset(&plan, 0, sizeof plan);
  if (!hipshift_dnn_require(call, rnn && xDesc && xDesc->lengths && xDesc->type == rnn->type &&
                                      (!rnn->inputSize || rnn->inputSize == xDesc->width)))
    return plan;
  plan.rnn = *rnn;
  plan.rnn.inputSize = xDesc->width; // before cuDNN 8 only the data had it
  plan.batch = hipshift_dnn_sort_batch(call, xDesc);
  plan.callersState =
      hipshift_dnn_shape3(rnn->type, hipshift_dnn_levels(rnn), xDesc->batch, rnn->hiddenSize, HIPSHIFT_NULL);
  plan.state =
      hipshift_dnn_shape3(rnn->type, hipshift_dnn_levels(rnn), plan.batch.count, rnn->hiddenSize, HIPSHIFT_NULL);
  const int stepSizes[] = {plan.batch.count, xDesc->width};
  plan.step = hipshift_dnn_describe(call, hipshift_dnn_shape(rnn->type, 2, stepSizes, HIPSHIFT_NULL));
  plan.stateShape = hipshift_dnn_describe(call, plan.state);
  plan.x = hipshift_dnn_describe_sequences(call, plan.batch, rnn->type, xDesc->width);
  plan.y = hipshift_dnn_describe_sequences(call, plan.batch, rnn->type, rnn->hiddenSize * hipshift_dnn_directions(rnn));

  const struct hipshiftDnnDropoutStruct none = {0, HIPSHIFT_NULL, 0};
  const miopenDataType_t type = hipshift_dnn_miopen_type(call, rnn->type);
  hipshift_dnn_prepare_dropout(call, trains && rnn->dropout && rnn->layers > 1 ? *rnn->dropout : none, drawsMasks);
  HIPSHIFT_DNN_MIOPEN(
      call, miopenSetRNNDescriptor_V2(
                call->handle->rnn, rnn->hiddenSize, rnn->layers, call->handle->dropout,
                (miopenRNNInputMode_t)rnn->input, (miopenRNNDirectionMode_t)rnn->direction, (miopenRNNMode_t)rnn->cell,
                rnn->biases == HIPSHIFT_DNN_RNN_NO_BIAS ? miopenRNNNoBias : miopenRNNwithBias, miopenRNNdefault, type));
  // MIOpen checks both sizes in inference too.
  HIPSHIFT_DNN_MIOPEN(call, miopenGetRNNTempSpaceSizes(call->handle->miopen, call->handle->rnn, plan.x,
                                                       miopenRNNTraining, &plan.workBytes, &plan.reserveBytes));
  plan.reserveBytes = hipshift_dnn_round_up(plan.reserveBytes, 256);
  return plan;
}

// MIOpen's workspace must last from one backward call to the next, and cuDNN's need not. So it follows MIOpen's reserve
// in one buffer: the caller's reserve in training, and the caller's workspace in inference.
static inline size_t hipshift_dnn_recurrence_bytes(const hipshift_dnn_recurrence *plan) {
  return hipshift_dnn_round_up(plan->reserveBytes + plan->workBytes, 256);
}

static inline bool hipshift_dnn_can_recur(hipshift_dnn_call *call, hipshift_dnn_recurrence *plan,
                                          hipshiftDnnRNNDataDescriptor_t xDesc, hipshiftDnnRNNDataDescriptor_t yDesc,
                                          const void *weights, size_t weightBytes) {
  return !call->status &&
         hipshift_dnn_require(call, weights && weightBytes >= hipshift_dnn_weight_bytes(&plan->rnn) && yDesc &&
                                        yDesc->type == xDesc->type && yDesc->batch == xDesc->batch &&
                                        yDesc->steps >= plan->batch.lengths[0] &&
                                        yDesc->width == plan->rnn.hiddenSize * hipshift_dnn_directions(&plan->rnn));
}

static inline hipshift_dnn_array hipshift_dnn_read_weights(hipshift_dnn_call *call, hipshift_dnn_recurrence *plan,
                                                           const void *weights) {
  const hipshift_dnn_array rearranged = hipshift_dnn_blank_weights(call, &plan->rnn, plan->step);
  hipshift_dnn_exchange_weights(call, &plan->rnn, plan->step, weights, rearranged, false);
  return rearranged;
}

// A missing state means zeros, which MIOpen must be given: without a state it leaves out the first step's second bias.
static inline char *hipshift_dnn_read_state(hipshift_dnn_call *call, const hipshift_dnn_recurrence *plan,
                                            const void *memory) {
  const hipshift_dnn_array state = hipshift_dnn_allocate(call, plan->state);
  hipshift_dnn_array callers = plan->callersState;
  callers.data = (char *)memory;
  if (memory)
    hipshift_dnn_transfer_sorted(call, plan->batch, callers, state, true, false);
  else
    hipshift_dnn_cleared(call, state);
  return state.data;
}

// The state of an empty sequence is filled like padding.
static inline void hipshift_dnn_write_state(hipshift_dnn_call *call, const hipshift_dnn_recurrence *plan,
                                            char *computed, const void *fill, void *memory) {
  if (!memory) return;
  hipshift_dnn_array state = plan->state, after = plan->callersState;
  state.data = computed;
  after.data = (char *)memory;
  if (plan->batch.count < after.sizes[1]) hipshift_dnn_fill(call, after, fill);
  hipshift_dnn_transfer_sorted(call, plan->batch, after, state, false, false);
}

// The sizes serve any lengths up to the descriptor's longest.
static inline hipshiftDnnStatus_t hipshiftDnnGetRNNTempSpaceSizes(hipshiftDnnHandle_t handle,
                                                                  hipshiftDnnRNNDescriptor_t rnn,
                                                                  hipshiftDnnForwardMode_t mode,
                                                                  hipshiftDnnRNNDataDescriptor_t xDesc,
                                                                  size_t *workspaceBytes, size_t *reserveBytes) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  if (!hipshift_dnn_require(&call, xDesc && xDesc->lengths)) return call.status;
  struct hipshiftDnnRNNDataStruct full = *xDesc;
  full.lengths = hipshift_dnn_borrow_integers(&call, full.batch);
  for (int index = 0; full.lengths && index < full.batch; ++index) full.lengths[index] = full.steps;
  const bool trains = mode == HIPSHIFT_DNN_FWD_MODE_TRAINING;
  const hipshift_dnn_recurrence plan = hipshift_dnn_plan_recurrence(&call, rnn, &full, trains, false);
  HIPSHIFT_DNN_PUT(workspaceBytes, trains ? 0 : hipshift_dnn_recurrence_bytes(&plan));
  HIPSHIFT_DNN_PUT(reserveBytes, trains ? hipshift_dnn_recurrence_bytes(&plan) : 0);
  return hipshift_dnn_end(&call);
}

// The lengths on the device must be those of the descriptors, and the states are always packed.
static inline hipshiftDnnStatus_t hipshiftDnnRNNForward(hipshiftDnnHandle_t handle, hipshiftDnnRNNDescriptor_t rnn,
                                                        hipshiftDnnForwardMode_t mode, const int32_t deviceLengths[],
                                                        hipshiftDnnRNNDataDescriptor_t xDesc, const void *x,
                                                        hipshiftDnnRNNDataDescriptor_t yDesc, void *y,
                                                        hipshiftDnnTensorDescriptor_t hDesc, const void *hx, void *hy,
                                                        hipshiftDnnTensorDescriptor_t cDesc, const void *cx, void *cy,
                                                        size_t weightBytes, const void *weights, size_t workspaceBytes,
                                                        void *workspace, size_t reserveBytes, void *reserve) {
  (void)deviceLengths, (void)hDesc, (void)cDesc;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const bool trains = mode == HIPSHIFT_DNN_FWD_MODE_TRAINING;
  hipshift_dnn_recurrence plan = hipshift_dnn_plan_recurrence(&call, rnn, xDesc, trains, true);
  const size_t bytes = hipshift_dnn_recurrence_bytes(&plan);
  hipshift_dnn_require(&call, y && (!trains || (reserve && reserveBytes >= bytes)));
  if (!hipshift_dnn_can_recur(&call, &plan, xDesc, yDesc, weights, weightBytes)) return hipshift_dnn_end(&call);
  const bool hasCells = rnn->cell == HIPSHIFT_DNN_LSTM;
  char *space = trains ? (char *)reserve : hipshift_dnn_workspace(&call, bytes, workspace, workspaceBytes);
  char *input = hipshift_dnn_read_sequences(&call, plan.batch, xDesc, x),
       *output = hipshift_dnn_rows_for(&call, plan.batch, yDesc, y);
  char *firstState = hipshift_dnn_read_state(&call, &plan, hx),
       *lastState = hipshift_dnn_allocate(&call, plan.state).data;
  char *firstCells = hipshift_dnn_read_state(&call, &plan, hasCells ? cx : HIPSHIFT_NULL),
       *lastCells = hipshift_dnn_allocate(&call, plan.state).data;
  const hipshift_dnn_array w = hipshift_dnn_read_weights(&call, &plan, weights);
  HIPSHIFT_DNN_MIOPEN(&call,
                      miopenRNNForward(handle->miopen, handle->rnn, trains ? miopenRNNTraining : miopenRNNInference,
                                       plan.x, input, plan.stateShape, firstState, lastState, plan.stateShape,
                                       firstCells, lastCells, plan.y, output, w.data, hipshift_dnn_bytes(w),
                                       space + plan.reserveBytes, plan.workBytes, space, plan.reserveBytes));
  hipshift_dnn_write_sequences(&call, plan.batch, output, yDesc, y);
  hipshift_dnn_write_state(&call, &plan, lastState, yDesc->fill, hy);
  if (hasCells) hipshift_dnn_write_state(&call, &plan, lastCells, yDesc->fill, cy);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t
hipshiftDnnRNNBackwardData_v8(hipshiftDnnHandle_t handle, hipshiftDnnRNNDescriptor_t rnn, const int32_t deviceLengths[],
                              hipshiftDnnRNNDataDescriptor_t yDesc, const void *y, const void *dy,
                              hipshiftDnnRNNDataDescriptor_t xDesc, void *dx, hipshiftDnnTensorDescriptor_t hDesc,
                              const void *hx, const void *dhy, void *dhx, hipshiftDnnTensorDescriptor_t cDesc,
                              const void *cx, const void *dcy, void *dcx, size_t weightBytes, const void *weights,
                              size_t workspaceBytes, void *workspace, size_t reserveBytes, void *reserve) {
  (void)deviceLengths, (void)hDesc, (void)cDesc, (void)workspaceBytes, (void)workspace;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_recurrence plan = hipshift_dnn_plan_recurrence(&call, rnn, xDesc, true, false);
  hipshift_dnn_require(&call, reserve && reserveBytes >= hipshift_dnn_recurrence_bytes(&plan));
  if (!hipshift_dnn_can_recur(&call, &plan, xDesc, yDesc, weights, weightBytes)) return hipshift_dnn_end(&call);
  const bool hasCells = rnn->cell == HIPSHIFT_DNN_LSTM;
  char *output = hipshift_dnn_read_sequences(&call, plan.batch, yDesc, y),
       *dOutput = hipshift_dnn_read_sequences(&call, plan.batch, yDesc, dy);
  char *dInput = hipshift_dnn_rows_for(&call, plan.batch, xDesc, dx);
  char *firstState = hipshift_dnn_read_state(&call, &plan, hx),
       *firstCells = hipshift_dnn_read_state(&call, &plan, hasCells ? cx : HIPSHIFT_NULL);
  char *dLastState = hipshift_dnn_read_state(&call, &plan, dhy),
       *dLastCells = hipshift_dnn_read_state(&call, &plan, hasCells ? dcy : HIPSHIFT_NULL);
  char *dFirstState = hipshift_dnn_allocate(&call, plan.state).data,
       *dFirstCells = hipshift_dnn_allocate(&call, plan.state).data;
  const hipshift_dnn_array w = hipshift_dnn_read_weights(&call, &plan, weights);
  HIPSHIFT_DNN_MIOPEN(
      &call, miopenRNNBackwardSeqData(handle->miopen, handle->rnn, plan.y, output, dOutput, plan.stateShape, firstState,
                                      dLastState, dFirstState, plan.stateShape, firstCells, dLastCells, dFirstCells,
                                      plan.x, dInput, w.data, hipshift_dnn_bytes(w),
                                      (char *)reserve + plan.reserveBytes, plan.workBytes, reserve, plan.reserveBytes));
  hipshift_dnn_write_sequences(&call, plan.batch, dInput, xDesc, dx);
  hipshift_dnn_write_state(&call, &plan, dFirstState, xDesc->fill, dhx);
  if (hasCells) hipshift_dnn_write_state(&call, &plan, dFirstCells, xDesc->fill, dcx);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t hipshiftDnnRNNBackwardWeights_v8(
    hipshiftDnnHandle_t handle, hipshiftDnnRNNDescriptor_t rnn, hipshiftDnnWgradMode_t mode,
    const int32_t deviceLengths[], hipshiftDnnRNNDataDescriptor_t xDesc, const void *x,
    hipshiftDnnTensorDescriptor_t hDesc, const void *hx, hipshiftDnnRNNDataDescriptor_t yDesc, const void *y,
    size_t weightBytes, void *dWeights, size_t workspaceBytes, void *workspace, size_t reserveBytes, void *reserve) {
  (void)deviceLengths, (void)hDesc, (void)workspaceBytes, (void)workspace;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_recurrence plan = hipshift_dnn_plan_recurrence(&call, rnn, xDesc, true, false);
  hipshift_dnn_require(&call, reserve && reserveBytes >= hipshift_dnn_recurrence_bytes(&plan));
  if (!hipshift_dnn_can_recur(&call, &plan, xDesc, yDesc, dWeights, weightBytes)) return hipshift_dnn_end(&call);
  char *input = hipshift_dnn_read_sequences(&call, plan.batch, xDesc, x),
       *output = hipshift_dnn_read_sequences(&call, plan.batch, yDesc, y);
  char *firstState = hipshift_dnn_read_state(&call, &plan, hx);
  const hipshift_dnn_array dw = hipshift_dnn_blank_weights(&call, &plan.rnn, plan.step);
  HIPSHIFT_DNN_MIOPEN(&call, miopenRNNBackwardWeightsSeqTensor(
                                 handle->miopen, handle->rnn, plan.x, input, plan.stateShape, firstState, plan.y,
                                 output, dw.data, hipshift_dnn_bytes(dw), (char *)reserve + plan.reserveBytes,
                                 plan.workBytes, reserve, plan.reserveBytes));
  if (mode == HIPSHIFT_DNN_WGRAD_MODE_SET)
    HIPSHIFT_DNN_HIP(&call, hipMemsetAsync(dWeights, 0, hipshift_dnn_weight_bytes(&plan.rnn), handle->stream));
  hipshift_dnn_exchange_weights(&call, &plan.rnn, plan.step, dWeights, dw, true);
  return hipshift_dnn_end(&call);
}

#endif // HIPSHIFT_DNN_RNN_H
