// Runs a convolution, or one of its two gradients, on MIOpen.
//
// This uses MIOpen's "immediate" calls, which need no search beforehand and take its result if there was one.
#ifndef HIPSHIFT_DNN_CONVOLVE_H
#define HIPSHIFT_DNN_CONVOLVE_H

#include "dnn_descriptors.h"
#include "dnn_elementwise.h"

typedef struct hipshiftDnnConvolutionStruct {
  int axes, padding[3], stride[3], dilation[3], groups;
  hipshiftDnnConvolutionMode_t mode;
  hipshiftDnnDataType_t precision;
  hipshiftDnnMathType_t math;
} *hipshiftDnnConvolutionDescriptor_t;

// A pass is named for the operand that it computes from the other two.
typedef enum { hipshift_dnn_x, hipshift_dnn_w, hipshift_dnn_y } hipshift_dnn_pass;

typedef struct {
  hipshift_dnn_pass pass;
  struct hipshiftDnnConvolutionStruct layer;
  bool isDeterministic, hasChannelsLast;
  hipshift_dnn_array operands[3]; // with their axes in the order that MIOpen is to find in memory
  miopenTensorDescriptor_t x, w, y;
  miopenConvolutionDescriptor_t convolution;
} hipshift_dnn_convolution;

static inline bool hipshift_dnn_convolved_sizes(const struct hipshiftDnnConvolutionStruct *layer, hipshift_dnn_array x,
                                                hipshift_dnn_array w, int *sizes) {
  if (!layer->axes || x.rank != layer->axes + 2 || w.rank != x.rank || x.sizes[1] != w.sizes[1] * layer->groups ||
      w.sizes[0] % layer->groups)
    return false;
  sizes[0] = x.sizes[0];
  sizes[1] = w.sizes[0];
  for (int axis = 0; axis < layer->axes; ++axis) {
    const int room = x.sizes[axis + 2] + 2 * layer->padding[axis] - (w.sizes[axis + 2] - 1) * layer->dilation[axis] - 1;
    if (room < 0) return false;
    sizes[axis + 2] = room / layer->stride[axis] + 1;
  }
  return true;
}

static inline bool hipshift_dnn_has_channels_last(hipshift_dnn_array array) {
  return !hipshift_dnn_is_packed(array) && hipshift_dnn_is_packed(hipshift_dnn_move_axis(array, 1, array.rank - 1));
}

static inline miopenTensorDescriptor_t hipshift_dnn_describe_operand(hipshift_dnn_call *call, hipshift_dnn_array array,
                                                                     bool hasChannelsLast) {
  const miopenDataType_t type =
      array.type == HIPSHIFT_DNN_DATA_BFLOAT16 ? miopenBFloat16 : hipshift_dnn_miopen_type(call, array.type);
  const miopenTensorLayout_t layout = array.rank == 4 ? (hasChannelsLast ? miopenTensorNHWC : miopenTensorNCHW)
                                                      : (hasChannelsLast ? miopenTensorNDHWC : miopenTensorNCDHW);
  miopenTensorDescriptor_t tensor = hipshift_dnn_new_tensor(call, array);
  HIPSHIFT_DNN_MIOPEN(call, miopenSetNdTensorDescriptorWithLayout(tensor, type, layout, array.sizes, array.rank));
  return tensor;
}

// MIOpen needs one layout for all three operands, so the images decide it.
static inline hipshift_dnn_convolution hipshift_dnn_pose(hipshift_dnn_call *call, hipshift_dnn_pass pass,
                                                         const struct hipshiftDnnConvolutionStruct *layer,
                                                         bool isDeterministic, hipshift_dnn_array x,
                                                         hipshift_dnn_array w, hipshift_dnn_array y) {
  hipshift_dnn_convolution problem;
  memset(&problem, 0, sizeof problem);
  hipshift_dnn_array expected = x;
  hipshift_dnn_refuse_mixed_types(call, x, w);
  hipshift_dnn_refuse_mixed_types(call, x, y);
  if (!hipshift_dnn_require(call, layer && hipshift_dnn_convolved_sizes(layer, x, w, expected.sizes) &&
                                      hipshift_dnn_same_shape(expected, y)))
    return problem;
  problem.pass = pass;
  problem.layer = *layer;
  problem.isDeterministic = isDeterministic;
  problem.hasChannelsLast = hipshift_dnn_has_channels_last(x) || hipshift_dnn_has_channels_last(y);
  const int channelAxis = problem.hasChannelsLast ? x.rank - 1 : 1;
  problem.operands[hipshift_dnn_x] = hipshift_dnn_move_axis(x, 1, channelAxis);
  problem.operands[hipshift_dnn_w] = hipshift_dnn_move_axis(w, 1, channelAxis);
  problem.operands[hipshift_dnn_y] = hipshift_dnn_move_axis(y, 1, channelAxis);
  problem.x = hipshift_dnn_describe_operand(call, x, problem.hasChannelsLast);
  problem.w = hipshift_dnn_describe_operand(call, w, problem.hasChannelsLast);
  problem.y = hipshift_dnn_describe_operand(call, y, problem.hasChannelsLast);
  hipshift_dnn_loan *loan = hipshift_dnn_new_loan(call);
  HIPSHIFT_DNN_MIOPEN(call, miopenCreateConvolutionDescriptor(&loan->convolution));
  problem.convolution = loan->convolution;
  HIPSHIFT_DNN_MIOPEN(call, miopenInitConvolutionNdDescriptor(problem.convolution, layer->axes, layer->padding,
                                                              layer->stride, layer->dilation, miopenConvolution));
  HIPSHIFT_DNN_MIOPEN(call, miopenSetConvolutionGroupCount(problem.convolution, layer->groups));
  if (isDeterministic)
    HIPSHIFT_DNN_MIOPEN(call,
                        miopenSetConvolutionAttribute(problem.convolution, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, 1));
  return problem;
}

// The numbers that tell one problem from another.
static inline void hipshift_dnn_identify(const hipshift_dnn_convolution *problem, int *numbers) {
  const int settings[] = {(int)problem->pass, (int)problem->operands[0].type, problem->isDeterministic,
                          problem->hasChannelsLast, problem->layer.groups};
  memcpy(numbers, settings, sizeof settings);
  numbers += sizeof settings / sizeof(int);
  for (int axis = 0; axis < problem->layer.axes + 2; ++axis) {
    *numbers++ = problem->operands[hipshift_dnn_x].sizes[axis];
    *numbers++ = problem->operands[hipshift_dnn_w].sizes[axis];
    if (axis >= problem->layer.axes) continue;
    *numbers++ = problem->layer.padding[axis];
    *numbers++ = problem->layer.stride[axis];
    *numbers++ = problem->layer.dilation[axis];
  }
}

static inline miopenStatus_t hipshift_dnn_ask_for_solution(miopenHandle_t miopen,
                                                           const hipshift_dnn_convolution *problem, size_t *count,
                                                           miopenConvSolution_t *best) {
  switch (problem->pass) {
  case hipshift_dnn_y:
    return miopenConvolutionForwardGetSolution(miopen, problem->w, problem->x, problem->convolution, problem->y, 1,
                                               count, best);
  case hipshift_dnn_x:
    return miopenConvolutionBackwardDataGetSolution(miopen, problem->y, problem->w, problem->convolution, problem->x, 1,
                                                    count, best);
  default:
    return miopenConvolutionBackwardWeightsGetSolution(miopen, problem->y, problem->x, problem->convolution, problem->w,
                                                       1, count, best);
  }
}

static inline miopenConvSolution_t hipshift_dnn_choose(hipshift_dnn_call *call,
                                                       const hipshift_dnn_convolution *problem) {
  hipshift_dnn_choice choice;
  memset(&choice, 0, sizeof choice);
  if (call->status) return choice.solution;
  hipshift_dnn_identify(problem, choice.problem);
  for (const hipshift_dnn_choice *known = call->handle->choices; known; known = known->next)
    if (!memcmp(known->problem, choice.problem, sizeof choice.problem)) return known->solution;

  size_t count = 0;
  HIPSHIFT_DNN_MIOPEN(call, hipshift_dnn_ask_for_solution(call->handle->miopen, problem, &count, &choice.solution));
  if (!hipshift_dnn_refuse_if(call, count == 0, "a convolution of this shape")) return choice.solution;
  hipshift_dnn_choice *kept = (hipshift_dnn_choice *)malloc(sizeof choice);
  if (kept) {
    choice.next = call->handle->choices;
    *kept = choice;
    call->handle->choices = kept;
  }
  return choice.solution;
}

// MIOpen's "convolution" is a cross-correlation, and it has no negative strides. So a true one needs a mirrored filter.
static inline hipshift_dnn_array hipshift_dnn_mirror(hipshift_dnn_call *call, const hipshift_dnn_convolution *problem,
                                                     hipshift_dnn_array filter) {
  const int first = problem->hasChannelsLast ? 1 : 2;
  for (int axis = first; axis < first + problem->layer.axes; ++axis) {
    const int size = filter.sizes[axis];
    if (size == 1) continue;
    const hipshift_dnn_array mirrored = hipshift_dnn_allocate(call, filter);
    for (int index = 0; index < size; ++index)
      hipshift_dnn_copy(call, hipshift_dnn_slice(filter, axis, index, 1),
                        hipshift_dnn_slice(mirrored, axis, size - 1 - index, 1));
    filter = mirrored;
  }
  return filter;
}

static inline miopenStatus_t hipshift_dnn_run_solution(miopenHandle_t miopen, const hipshift_dnn_convolution *problem,
                                                       miopenConvSolution_t solution, void *x, void *w, void *y,
                                                       void *workspace) {
  const size_t bytes = solution.workspace_size;
  switch (problem->pass) {
  case hipshift_dnn_y:
    return miopenConvolutionForwardImmediate(miopen, problem->w, w, problem->x, x, problem->convolution, problem->y, y,
                                             workspace, bytes, solution.solution_id);
  case hipshift_dnn_x:
    return miopenConvolutionBackwardDataImmediate(miopen, problem->y, y, problem->w, w, problem->convolution,
                                                  problem->x, x, workspace, bytes, solution.solution_id);
  default:
    return miopenConvolutionBackwardWeightsImmediate(miopen, problem->y, y, problem->x, x, problem->convolution,
                                                     problem->w, w, workspace, bytes, solution.solution_id);
  }
}

static inline void hipshift_dnn_convolve(hipshift_dnn_call *call, const hipshift_dnn_convolution *problem,
                                         hipshift_dnn_factors factors, void *workspace, size_t workspaceBytes) {
  const miopenConvSolution_t solution = hipshift_dnn_choose(call, problem);
  if (call->status) return;
  const int pass = (int)problem->pass;
  const bool mirrors = problem->layer.mode == HIPSHIFT_DNN_CONVOLUTION;
  hipshift_dnn_array operands[3];
  for (int index = 0; index < 3; ++index) {
    const hipshift_dnn_array given = problem->operands[index];
    operands[index] = index == pass ? hipshift_dnn_target(call, factors, given)
                                    : hipshift_dnn_packed(call, mirrors && index == hipshift_dnn_w
                                                                    ? hipshift_dnn_mirror(call, problem, given)
                                                                    : given);
  }
  workspace = hipshift_dnn_workspace(call, solution.workspace_size, workspace, workspaceBytes);
  HIPSHIFT_DNN_MIOPEN(call, hipshift_dnn_run_solution(call->handle->miopen, problem, solution,
                                                      operands[hipshift_dnn_x].data, operands[hipshift_dnn_w].data,
                                                      operands[hipshift_dnn_y].data, workspace));
  if (mirrors && pass == hipshift_dnn_w) operands[pass] = hipshift_dnn_mirror(call, problem, operands[pass]);
  hipshift_dnn_blend(call, factors, operands[pass], problem->operands[pass]);
}

#endif // HIPSHIFT_DNN_CONVOLVE_H
