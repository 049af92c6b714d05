// cuDNN's multi-head attention, from products of matrices and a softmax.
//
// MIOpen's own attention has no projections, windows or lengths. The products are grouped 1x1 convolutions, so that a
// program needs no other library.
#ifndef HIPSHIFT_DNN_ATTENTION_H
#define HIPSHIFT_DNN_ATTENTION_H

#include "dnn_activation.h"
#include "dnn_attention_descriptors.h"
#include "dnn_convolve.h"

// A packed array as `count` matrices with that many columns.
static inline hipshift_dnn_array hipshift_dnn_matrices(hipshift_dnn_array array, int count, int columns) {
  return hipshift_dnn_shape3(array.type, count, (int)(hipshift_dnn_count(array) / (size_t)count / (size_t)columns),
                             columns, array.data);
}

static inline hipshift_dnn_array hipshift_dnn_transposed(hipshift_dnn_array matrices) {
  return hipshift_dnn_swap_axes(matrices, 1, 2);
}

static inline hipshift_dnn_array hipshift_dnn_multiply(hipshift_dnn_call *call, hipshift_dnn_array left,
                                                       hipshift_dnn_array right) {
  const int count = left.sizes[0], rows = left.sizes[1], depth = left.sizes[2], columns = right.sizes[2];
  const struct hipshiftDnnConvolutionStruct layer = {
      2, {0, 0, 0}, {1, 1, 1}, {1, 1, 1}, count, HIPSHIFT_DNN_CROSS_CORRELATION, left.type, HIPSHIFT_DNN_DEFAULT_MATH};
  const hipshift_dnn_array product =
      hipshift_dnn_allocate(call, hipshift_dnn_shape3(left.type, count, rows, columns, HIPSHIFT_NULL));
  const hipshift_dnn_array x =
      hipshift_dnn_shape4(left.type, 1, count * depth, 1, columns, hipshift_dnn_packed(call, right).data);
  const hipshift_dnn_array w =
      hipshift_dnn_shape4(left.type, count * rows, depth, 1, 1, hipshift_dnn_packed(call, left).data);
  const hipshift_dnn_convolution problem =
      hipshift_dnn_pose(call, hipshift_dnn_y, &layer, false, x, w,
                        hipshift_dnn_shape4(left.type, 1, count * rows, 1, columns, product.data));
  hipshift_dnn_convolve(call, &problem, hipshift_dnn_assign, HIPSHIFT_NULL, 0);
  return product;
}

// Copies the elements in order between a packed array and one of another shape.
static inline void hipshift_dnn_pour(hipshift_dnn_call *call, hipshift_dnn_factors factors, hipshift_dnn_array packed,
                                     hipshift_dnn_array output) {
  hipshift_dnn_blend(call, factors, hipshift_dnn_shape(output.type, output.rank, output.sizes, packed.data), output);
}

// One call's sizes, and the arrays that training keeps in the reserve. Their matrices have a row for each step.
typedef struct {
  struct hipshiftDnnAttnStruct layer;
  int batch, beams, keyBeams, firstStep, steps, keySteps;
  hipshift_dnn_array projected[3], shares; // a matrix for each head and each sequence of keys
  hipshift_dnn_array dProjected[3], mixed; // one matrix, with the heads side by side
  size_t reserveBytes;
} hipshift_dnn_attention;

static inline hipshift_dnn_array hipshift_dnn_reserve(hipshift_dnn_attention *plan, const void *reserve, int count,
                                                      int rows, int columns) {
  const hipshift_dnn_array array = hipshift_dnn_shape3(plan->layer.type, count, rows, columns,
                                                       (const void *)((uintptr_t)reserve + plan->reserveBytes));
  plan->reserveBytes += hipshift_dnn_round_up(hipshift_dnn_bytes(array), 256);
  return array;
}

static inline void hipshift_dnn_lay_out(hipshift_dnn_attention *plan, const void *reserve) {
  const int heads = plan->layer.heads, sequences = plan->batch * plan->keyBeams,
            queries = plan->beams / plan->keyBeams * plan->steps;
  plan->reserveBytes = 0;
  for (int which = 0; which < 3; ++which) {
    const int rows = which == hipshift_dnn_queries ? queries : plan->keySteps,
              size = hipshift_dnn_head_size(&plan->layer, which);
    plan->projected[which] = hipshift_dnn_reserve(plan, reserve, heads * sequences, rows, size);
    plan->dProjected[which] = hipshift_dnn_reserve(plan, reserve, 1, sequences * rows, heads * size);
  }
  plan->shares = hipshift_dnn_reserve(plan, reserve, heads * sequences, queries, plan->keySteps);
  plan->mixed = hipshift_dnn_reserve(plan, reserve, 1, sequences * queries,
                                     heads * hipshift_dnn_head_size(&plan->layer, hipshift_dnn_values));
}

static inline hipshift_dnn_attention hipshift_dnn_largest_attention(hipshiftDnnAttnDescriptor_t layer) {
  hipshift_dnn_attention plan;
  memset(&plan, 0, sizeof plan);
  plan.layer = *layer;
  plan.batch = layer->mostBatch;
  plan.beams = layer->mostBeams;
  plan.keyBeams = layer->mode & HIPSHIFT_DNN_ATTN_QUERYMAP_ONE_TO_ONE ? plan.beams : 1;
  plan.steps = layer->mostQuerySteps;
  plan.keySteps = layer->mostKeySteps;
  return plan;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetMultiHeadAttnBuffers(hipshiftDnnHandle_t handle,
                                                                     hipshiftDnnAttnDescriptor_t layer,
                                                                     size_t *weightBytes, size_t *workspaceBytes,
                                                                     size_t *reserveBytes) {
  if (!layer || !layer->heads) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  hipshift_dnn_attention plan = hipshift_dnn_largest_attention(layer);
  hipshift_dnn_lay_out(&plan, HIPSHIFT_NULL);
  HIPSHIFT_DNN_PUT(weightBytes, hipshift_dnn_weight_offset(layer, HIPSHIFT_DNN_ATTN_WKIND_COUNT));
  HIPSHIFT_DNN_PUT(reserveBytes, plan.reserveBytes);
  return hipshift_dnn_no_buffer(handle, workspaceBytes);
}

// Keys and values have the same steps and beams. Queries and outputs have their own.
static inline bool hipshift_dnn_follows_keys(int which) {
  return which == hipshift_dnn_keys || which == hipshift_dnn_values;
}

// Checks the four descriptors against each other. Without a reserve, which is inference, the arrays are borrowed.
static inline bool hipshift_dnn_plan_attention(hipshift_dnn_call *call, hipshift_dnn_attention *plan,
                                               hipshiftDnnAttnDescriptor_t layer,
                                               const hipshiftDnnSeqDataDescriptor_t descriptors[4], int onlyStep,
                                               const void *weights, size_t weightBytes, void *reserve,
                                               size_t reserveBytes) {
  if (!hipshift_dnn_require(call, layer && layer->heads && descriptors[0] && descriptors[1] && descriptors[2] &&
                                      descriptors[3]))
    return false;
  const int *queries = descriptors[hipshift_dnn_queries]->shape.sizes;
  *plan = hipshift_dnn_largest_attention(layer);
  plan->batch = queries[0];
  plan->beams = queries[1];
  plan->keyBeams = layer->mode & HIPSHIFT_DNN_ATTN_QUERYMAP_ONE_TO_ONE ? plan->beams : 1;
  plan->firstStep = onlyStep < 0 ? 0 : onlyStep;
  plan->steps = onlyStep < 0 ? queries[2] : 1;
  plan->keySteps = descriptors[hipshift_dnn_keys]->shape.sizes[2];
  const int mixedSize = layer->heads * hipshift_dnn_head_size(layer, hipshift_dnn_values),
            outputSize = layer->projectedSizes[hipshift_dnn_outputs];
  for (int which = 0; which < 4; ++which) {
    const bool followsKeys = hipshift_dnn_follows_keys(which);
    const int size = which < 3 ? layer->inputSizes[which] : outputSize ? outputSize : mixedSize;
    const hipshift_dnn_array expected =
        hipshift_dnn_shape4(layer->type, plan->batch, followsKeys ? plan->keyBeams : plan->beams,
                            followsKeys ? plan->keySteps : queries[2], size, HIPSHIFT_NULL);
    hipshift_dnn_require(call, hipshift_dnn_same_shape(descriptors[which]->shape, expected));
  }
  const size_t neededWeights = hipshift_dnn_weight_offset(layer, HIPSHIFT_DNN_ATTN_WKIND_COUNT);
  const bool drops = (layer->weightDropout && layer->weightDropout->rate > 0) ||
                     (layer->outputDropout && layer->outputDropout->rate > 0);
  hipshift_dnn_refuse_if(call, drops && reserve, "dropout within attention");
  if (!hipshift_dnn_require(call, onlyStep < queries[2] && weightBytes >= neededWeights && (weights || !neededWeights)))
    return false;
  hipshift_dnn_lay_out(plan, reserve);
  if (!reserve) hipshift_dnn_lay_out(plan, hipshift_dnn_borrow(call, plan->reserveBytes));
  return hipshift_dnn_require(call, !reserve || reserveBytes >= plan->reserveBytes);
}

// The part of the caller's sequences that this call is about.
static inline hipshift_dnn_array hipshift_dnn_view_steps(hipshift_dnn_call *call, const hipshift_dnn_attention *plan,
                                                         int which, hipshiftDnnSeqDataDescriptor_t descriptor,
                                                         const void *data) {
  hipshift_dnn_require(call, data);
  hipshift_dnn_array array = descriptor->shape;
  array.data = (char *)data;
  return hipshift_dnn_follows_keys(which) ? array : hipshift_dnn_slice(array, 2, plan->firstStep, plan->steps);
}

// Zeroes what lies beyond each sequence's length, in a view that may begin at a later step.
static inline void hipshift_dnn_clear_padding(hipshift_dnn_call *call, hipshiftDnnSeqDataDescriptor_t descriptor,
                                              int firstStep, hipshift_dnn_array array) {
  for (int sequence = 0, beams = array.sizes[1]; sequence < array.sizes[0] * beams; ++sequence) {
    const int length = descriptor->lengths[sequence] > firstStep ? descriptor->lengths[sequence] - firstStep : 0;
    const hipshift_dnn_array one =
        hipshift_dnn_slice(hipshift_dnn_slice(array, 0, sequence / beams, 1), 1, sequence % beams, 1);
    if (length < array.sizes[2])
      hipshift_dnn_cleared(call, hipshift_dnn_slice(one, 2, length, array.sizes[2] - length));
  }
}

// A copy of the sequences as one matrix. Their padding, which may hold anything, becomes zeros.
static inline hipshift_dnn_array hipshift_dnn_read_steps(hipshift_dnn_call *call, const hipshift_dnn_attention *plan,
                                                         int which, hipshiftDnnSeqDataDescriptor_t descriptor,
                                                         const void *data) {
  const hipshift_dnn_array steps =
      hipshift_dnn_duplicate(call, hipshift_dnn_view_steps(call, plan, which, descriptor, data));
  hipshift_dnn_clear_padding(call, descriptor, hipshift_dnn_follows_keys(which) ? 0 : plan->firstStep, steps);
  return hipshift_dnn_matrices(steps, 1, steps.sizes[3]);
}

// A projection's weights in the order of a matrix that has a row for each element of the input.
static inline hipshift_dnn_array hipshift_dnn_projection(const hipshift_dnn_attention *plan, int which,
                                                         const void *weights) {
  const hipshift_dnn_array array = hipshift_dnn_weights(&plan->layer, which, weights);
  return which == hipshift_dnn_outputs ? hipshift_dnn_transposed(array) : hipshift_dnn_move_axis(array, 2, 0);
}

static inline hipshift_dnn_array hipshift_dnn_projection_matrix(hipshift_dnn_call *call,
                                                                const hipshift_dnn_attention *plan, int which,
                                                                const void *weights) {
  const int columns = plan->layer.projectedSizes[which] * (which == hipshift_dnn_outputs ? 1 : plan->layer.heads);
  return hipshift_dnn_matrices(hipshift_dnn_packed(call, hipshift_dnn_projection(plan, which, weights)), 1, columns);
}

static inline hipshift_dnn_array hipshift_dnn_project(hipshift_dnn_call *call, const hipshift_dnn_attention *plan,
                                                      int which, const void *weights, hipshift_dnn_array input) {
  const hipshift_dnn_array output =
      hipshift_dnn_multiply(call, input, hipshift_dnn_projection_matrix(call, plan, which, weights));
  const hipshift_dnn_array bias = hipshift_dnn_weights(&plan->layer, HIPSHIFT_DNN_MH_ATTN_Q_BIASES + which, weights);
  if (bias.rank)
    hipshift_dnn_broadcast(call, hipshift_dnn_accumulate, hipshift_dnn_matrices(bias, 1, output.sizes[2]), output);
  return output;
}

// A matrix whose rows have the heads side by side, seen as a matrix for each head.
static inline hipshift_dnn_array hipshift_dnn_by_head(const hipshift_dnn_attention *plan, hipshift_dnn_array matrix) {
  const int heads = plan->layer.heads;
  return hipshift_dnn_swap_axes(
      hipshift_dnn_shape3(matrix.type, matrix.sizes[1], heads, matrix.sizes[2] / heads, matrix.data), 0, 1);
}

static inline int hipshift_dnn_clamp(int value, int lowest, int highest) {
  return value < lowest ? lowest : value > highest ? highest : value;
}

// Sets the scores of the keys that a query does not see. Returns whether some query may see none.
static inline bool hipshift_dnn_mask(hipshift_dnn_call *call, const hipshift_dnn_attention *plan, const int *starts,
                                     const int *ends, const int *keyLengths, void *data, float value, uint16_t half) {
  const int keys = plan->keySteps, sequences = plan->batch * plan->keyBeams;
  const int sizes[] = {plan->layer.heads, sequences, plan->beams / plan->keyBeams, plan->steps, keys};
  const hipshift_dnn_array scores = hipshift_dnn_shape(plan->layer.type, 5, sizes, data);
  int shortest = keys;
  for (int sequence = 0; sequence < sequences; ++sequence) {
    const int length = keyLengths[sequence];
    hipshift_dnn_fill_number(
        call, hipshift_dnn_slice(hipshift_dnn_slice(scores, 1, sequence, 1), 4, length, keys - length), value, half);
    if (length < shortest) shortest = length;
  }
  bool isBlind = false;
  starts += plan->firstStep;
  ends += plan->firstStep;
  for (int step = 0, next = 1; step < plan->steps; step = next++) {
    while (next < plan->steps && starts[next] == starts[step] && ends[next] == ends[step]) ++next;
    const hipshift_dnn_array rows = hipshift_dnn_slice(scores, 3, step, next - step);
    const int start = hipshift_dnn_clamp(starts[step], 0, keys), end = hipshift_dnn_clamp(ends[step], start, keys);
    hipshift_dnn_fill_number(call, hipshift_dnn_slice(rows, 4, 0, start), value, half);
    hipshift_dnn_fill_number(call, hipshift_dnn_slice(rows, 4, end, keys - end), value, half);
    isBlind |= start == end || start >= shortest;
  }
  return isBlind;
}

// Each row by itself, as softmax takes them.
static inline hipshift_dnn_array hipshift_dnn_rows(hipshift_dnn_array matrices) {
  return hipshift_dnn_shape3(matrices.type, matrices.sizes[0] * matrices.sizes[1], matrices.sizes[2], 1, matrices.data);
}

// The lengths on the device must be those of the descriptors.
static inline hipshiftDnnStatus_t hipshiftDnnMultiHeadAttnForward(
    hipshiftDnnHandle_t handle, hipshiftDnnAttnDescriptor_t layer, int onlyStep, const int windowStarts[],
    const int windowEnds[], const int deviceQueryLengths[], const int deviceKeyLengths[],
    hipshiftDnnSeqDataDescriptor_t qDesc, const void *queries, const void *residuals,
    hipshiftDnnSeqDataDescriptor_t kDesc, const void *keys, hipshiftDnnSeqDataDescriptor_t vDesc, const void *values,
    hipshiftDnnSeqDataDescriptor_t oDesc, void *out, size_t weightBytes, const void *weights, size_t workspaceBytes,
    void *workspace, size_t reserveBytes, void *reserve) {
  (void)deviceQueryLengths, (void)deviceKeyLengths, (void)workspaceBytes, (void)workspace;
  const hipshiftDnnSeqDataDescriptor_t descriptors[] = {qDesc, kDesc, vDesc, oDesc};
  const void *const inputs[] = {queries, keys, values};
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_attention plan;
  hipshift_dnn_require(&call, windowStarts && windowEnds);
  hipshift_dnn_refuse_if(&call, onlyStep >= 0 && reserve, "training attention one step at a time");
  if (!hipshift_dnn_plan_attention(&call, &plan, layer, descriptors, onlyStep, weights, weightBytes, reserve,
                                   reserveBytes))
    return hipshift_dnn_end(&call);

  for (int which = 0; which < 3; ++which) {
    const hipshift_dnn_factors factors = {which == hipshift_dnn_queries ? (float)layer->scale : 1, 0};
    hipshift_dnn_array input = hipshift_dnn_read_steps(&call, &plan, which, descriptors[which], inputs[which]);
    if (layer->projectedSizes[which])
      input = hipshift_dnn_by_head(&plan, hipshift_dnn_project(&call, &plan, which, weights, input));
    hipshift_dnn_broadcast(&call, factors, input,
                           hipshift_dnn_matrices(plan.projected[which], layer->heads, input.sizes[2]));
  }
  const hipshift_dnn_array scores = hipshift_dnn_multiply(&call, plan.projected[hipshift_dnn_queries],
                                                          hipshift_dnn_transposed(plan.projected[hipshift_dnn_keys]));
  // Not minus infinity, of which softmax would make NaNs where a query sees nothing.
  const bool isBlind =
      hipshift_dnn_mask(&call, &plan, windowStarts, windowEnds, kDesc->lengths, scores.data, -3e38f, 0xfbff);
  hipshift_dnn_softmax(&call, HIPSHIFT_DNN_SOFTMAX_ACCURATE, HIPSHIFT_DNN_SOFTMAX_MODE_CHANNEL, hipshift_dnn_assign,
                       hipshift_dnn_rows(scores), hipshift_dnn_rows(plan.shares));
  if (isBlind) hipshift_dnn_mask(&call, &plan, windowStarts, windowEnds, kDesc->lengths, plan.shares.data, 0, 0);
  hipshift_dnn_pour(&call, hipshift_dnn_assign,
                    hipshift_dnn_multiply(&call, plan.shares, plan.projected[hipshift_dnn_values]),
                    hipshift_dnn_by_head(&plan, plan.mixed));

  const hipshift_dnn_array output = hipshift_dnn_view_steps(&call, &plan, hipshift_dnn_outputs, oDesc, out);
  // A query beyond its sequence's length attends to nothing, and still gets the bias and the residual.
  const int sizes[] = {plan.batch, plan.beams, plan.steps, plan.mixed.sizes[2]};
  hipshift_dnn_clear_padding(&call, oDesc, plan.firstStep, hipshift_dnn_shape(layer->type, 4, sizes, plan.mixed.data));
  const hipshift_dnn_array result = layer->projectedSizes[hipshift_dnn_outputs]
                                        ? hipshift_dnn_project(&call, &plan, hipshift_dnn_outputs, weights, plan.mixed)
                                        : plan.mixed;
  if (residuals && hipshift_dnn_require(&call, hipshift_dnn_same_shape(qDesc->shape, oDesc->shape)))
    hipshift_dnn_copy(&call, hipshift_dnn_view_steps(&call, &plan, hipshift_dnn_queries, qDesc, residuals), output);
  hipshift_dnn_pour(&call, residuals ? hipshift_dnn_accumulate : hipshift_dnn_assign, result, output);
  return hipshift_dnn_end(&call);
}

// The windows are not needed: what a query did not see has a share of zero.
static inline hipshiftDnnStatus_t hipshiftDnnMultiHeadAttnBackwardData(
    hipshiftDnnHandle_t handle, hipshiftDnnAttnDescriptor_t layer, const int windowStarts[], const int windowEnds[],
    const int deviceQueryLengths[], const int deviceKeyLengths[], hipshiftDnnSeqDataDescriptor_t doDesc,
    const void *dOut, hipshiftDnnSeqDataDescriptor_t dqDesc, void *dQueries, const void *queries,
    hipshiftDnnSeqDataDescriptor_t dkDesc, void *dKeys, const void *keys, hipshiftDnnSeqDataDescriptor_t dvDesc,
    void *dValues, const void *values, size_t weightBytes, const void *weights, size_t workspaceBytes, void *workspace,
    size_t reserveBytes, void *reserve) {
  (void)windowStarts, (void)windowEnds, (void)deviceQueryLengths, (void)deviceKeyLengths, (void)queries, (void)keys,
      (void)values, (void)workspaceBytes, (void)workspace;
  const hipshiftDnnSeqDataDescriptor_t descriptors[] = {dqDesc, dkDesc, dvDesc, doDesc};
  void *const results[] = {dQueries, dKeys, dValues};
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_attention plan;
  hipshift_dnn_require(&call, reserve);
  if (!hipshift_dnn_plan_attention(&call, &plan, layer, descriptors, -1, weights, weightBytes, reserve, reserveBytes))
    return hipshift_dnn_end(&call);

  hipshift_dnn_array dMixed = hipshift_dnn_read_steps(&call, &plan, hipshift_dnn_outputs, doDesc, dOut);
  if (layer->projectedSizes[hipshift_dnn_outputs])
    dMixed = hipshift_dnn_multiply(
        &call, dMixed,
        hipshift_dnn_transposed(hipshift_dnn_projection_matrix(&call, &plan, hipshift_dnn_outputs, weights)));
  dMixed = hipshift_dnn_matrices(hipshift_dnn_packed(&call, hipshift_dnn_by_head(&plan, dMixed)), plan.shares.sizes[0],
                                 hipshift_dnn_head_size(layer, hipshift_dnn_values));
  const hipshift_dnn_array dShares =
      hipshift_dnn_multiply(&call, dMixed, hipshift_dnn_transposed(plan.projected[hipshift_dnn_values]));
  const hipshift_dnn_array dScores = hipshift_dnn_allocate(&call, dShares);
  hipshift_dnn_softmax_backward(&call, HIPSHIFT_DNN_SOFTMAX_ACCURATE, HIPSHIFT_DNN_SOFTMAX_MODE_CHANNEL,
                                hipshift_dnn_assign, hipshift_dnn_rows(plan.shares), hipshift_dnn_rows(dShares),
                                hipshift_dnn_rows(dScores));

  const hipshift_dnn_array lefts[] = {dScores, hipshift_dnn_transposed(dScores), hipshift_dnn_transposed(plan.shares)};
  const hipshift_dnn_array rights[] = {plan.projected[hipshift_dnn_keys], plan.projected[hipshift_dnn_queries], dMixed};
  for (int which = 0; which < 3; ++which) {
    const hipshift_dnn_factors factors = {which == hipshift_dnn_queries ? (float)layer->scale : 1, 0};
    const hipshift_dnn_array dHeads = hipshift_dnn_by_head(&plan, plan.dProjected[which]);
    hipshift_dnn_pour(&call, factors, hipshift_dnn_multiply(&call, lefts[which], rights[which]), dHeads);
    hipshift_dnn_array dInput;
    if (layer->projectedSizes[which]) {
      dInput =
          hipshift_dnn_multiply(&call, plan.dProjected[which],
                                hipshift_dnn_transposed(hipshift_dnn_projection_matrix(&call, &plan, which, weights)));
    } else {
      dInput = hipshift_dnn_allocate(&call, hipshift_dnn_slice(dHeads, 0, 0, 1));
      hipshift_dnn_reduce(&call, MIOPEN_REDUCE_TENSOR_ADD, false, hipshift_dnn_assign, dHeads, dInput, HIPSHIFT_NULL);
    }
    hipshift_dnn_pour(&call, hipshift_dnn_assign, dInput,
                      hipshift_dnn_view_steps(&call, &plan, which, descriptors[which], results[which]));
  }
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t hipshiftDnnMultiHeadAttnBackwardWeights(
    hipshiftDnnHandle_t handle, hipshiftDnnAttnDescriptor_t layer, hipshiftDnnWgradMode_t mode,
    hipshiftDnnSeqDataDescriptor_t qDesc, const void *queries, hipshiftDnnSeqDataDescriptor_t kDesc, const void *keys,
    hipshiftDnnSeqDataDescriptor_t vDesc, const void *values, hipshiftDnnSeqDataDescriptor_t doDesc, const void *dOut,
    size_t weightBytes, const void *weights, void *dWeights, size_t workspaceBytes, void *workspace,
    size_t reserveBytes, void *reserve) {
  (void)weights, (void)workspaceBytes, (void)workspace;
  const hipshiftDnnSeqDataDescriptor_t descriptors[] = {qDesc, kDesc, vDesc, doDesc};
  const void *const given[] = {queries, keys, values, dOut};
  const hipshift_dnn_factors factors =
      mode == HIPSHIFT_DNN_WGRAD_MODE_ADD ? hipshift_dnn_accumulate : hipshift_dnn_assign;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_attention plan;
  hipshift_dnn_require(&call, reserve);
  if (!hipshift_dnn_plan_attention(&call, &plan, layer, descriptors, -1, dWeights, weightBytes, reserve, reserveBytes))
    return hipshift_dnn_end(&call);
  for (int which = 0; which < 4; ++which) {
    if (!layer->projectedSizes[which]) continue;
    const hipshift_dnn_array steps = hipshift_dnn_read_steps(&call, &plan, which, descriptors[which], given[which]);
    const hipshift_dnn_array input = which < 3 ? steps : plan.mixed,
                             dOutput = which < 3 ? plan.dProjected[which] : steps;
    hipshift_dnn_pour(&call, factors, hipshift_dnn_multiply(&call, hipshift_dnn_transposed(input), dOutput),
                      hipshift_dnn_projection(&plan, which, dWeights));
    const hipshift_dnn_array dBias = hipshift_dnn_weights(layer, HIPSHIFT_DNN_MH_ATTN_Q_BIASES + which, dWeights);
    if (!dBias.rank) continue;
    // The output's bias reached the padding too.
    const hipshift_dnn_array dBiased =
        which < 3 ? dOutput
                  : hipshift_dnn_matrices(
                        hipshift_dnn_packed(&call, hipshift_dnn_view_steps(&call, &plan, which, doDesc, dOut)), 1,
                        dOutput.sizes[2]);
    hipshift_dnn_reduce(&call, MIOPEN_REDUCE_TENSOR_ADD, false, factors, dBiased,
                        hipshift_dnn_matrices(dBias, 1, dOutput.sizes[2]), HIPSHIFT_NULL);
  }
  return hipshift_dnn_end(&call);
}

#endif // HIPSHIFT_DNN_ATTENTION_H
