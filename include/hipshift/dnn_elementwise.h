// Copies and arithmetic on arrays, from which the adapter builds what MIOpen lacks.
//
// Most of MIOpen's layers need packed tensors and the factors alpha = 1 and beta = 0, and some ignore other strides and
// factors without a word. So a layer takes its inputs from `packed`, writes to `target`, and ends with `blend`. In the
// usual case these three do nothing.
#ifndef HIPSHIFT_DNN_ELEMENTWISE_H
#define HIPSHIFT_DNN_ELEMENTWISE_H

#include "dnn_array.h"
#include "dnn_handle.h"
#include <limits.h>

// A result is stored as alpha * result + beta * what was there, which is not read if beta is 0.
typedef struct {
  float alpha, beta;
} hipshift_dnn_factors;

static const hipshift_dnn_factors hipshift_dnn_assign = {1, 0};
static const hipshift_dnn_factors hipshift_dnn_accumulate = {1, 1};

static inline hipshift_dnn_factors hipshift_dnn_read_factors(hipshift_dnn_call *call, const void *alpha,
                                                             const void *beta) {
  hipshift_dnn_factors factors = hipshift_dnn_assign;
  if (!hipshift_dnn_require(call, alpha && beta)) return factors;
  memcpy(&factors.alpha, alpha, sizeof(float));
  memcpy(&factors.beta, beta, sizeof(float));
  return factors;
}

static inline bool hipshift_dnn_assigns(hipshift_dnn_factors factors) {
  return factors.alpha == 1 && factors.beta == 0;
}

static inline miopenDataType_t hipshift_dnn_miopen_type(hipshift_dnn_call *call, hipshiftDnnDataType_t type) {
  hipshift_dnn_refuse_if(call, type != HIPSHIFT_DNN_DATA_FLOAT && type != HIPSHIFT_DNN_DATA_HALF,
                         "this operation on data other than float or half");
  return type == HIPSHIFT_DNN_DATA_HALF ? miopenHalf : miopenFloat;
}

// Only for float and half data are the factors floats.
static inline hipshift_dnn_factors hipshift_dnn_factors_for(hipshift_dnn_call *call, hipshift_dnn_array array,
                                                            const void *alpha, const void *beta) {
  hipshift_dnn_miopen_type(call, array.type);
  return hipshift_dnn_read_factors(call, alpha, beta);
}

// MIOpen counts elements in an int, and so does an array's axis. This must come before axes are joined.
static inline bool hipshift_dnn_can_count(hipshift_dnn_call *call, size_t elements) {
  return hipshift_dnn_refuse_if(call, elements > INT_MAX, "a tensor of 2^31 elements or more");
}

static inline miopenTensorDescriptor_t hipshift_dnn_new_tensor(hipshift_dnn_call *call, hipshift_dnn_array array) {
  hipshift_dnn_can_count(call, hipshift_dnn_bytes(array) / hipshift_dnn_element_bytes(array.type));
  hipshift_dnn_loan *loan = hipshift_dnn_new_loan(call);
  HIPSHIFT_DNN_MIOPEN(call, miopenCreateTensorDescriptor(&loan->tensor));
  return loan->tensor;
}

static inline miopenTensorDescriptor_t hipshift_dnn_describe(hipshift_dnn_call *call, hipshift_dnn_array array) {
  const miopenDataType_t type = hipshift_dnn_miopen_type(call, array.type);
  miopenTensorDescriptor_t tensor = hipshift_dnn_new_tensor(call, array);
  int strides[HIPSHIFT_DNN_DIM_MAX];
  for (int axis = 0; axis < array.rank; ++axis) strides[axis] = (int)array.strides[axis];
  HIPSHIFT_DNN_MIOPEN(call, miopenSetTensorDescriptor(tensor, type, array.rank, array.sizes,
                                                      hipshift_dnn_is_packed(array) ? HIPSHIFT_NULL : strides));
  return tensor;
}

static inline miopenTensorDescriptor_t hipshift_dnn_describe_images(hipshift_dnn_call *call, hipshift_dnn_array array) {
  if (!hipshift_dnn_can_count(call, hipshift_dnn_count(array))) return HIPSHIFT_NULL;
  return hipshift_dnn_describe(call, hipshift_dnn_as_images(array));
}

// A packed array of the same shape, with no values yet.
static inline hipshift_dnn_array hipshift_dnn_allocate(hipshift_dnn_call *call, hipshift_dnn_array model) {
  hipshift_dnn_can_count(call, hipshift_dnn_count(model));
  const size_t bytes = hipshift_dnn_count(model) * hipshift_dnn_element_bytes(model.type);
  return hipshift_dnn_shape(model.type, model.rank, model.sizes, hipshift_dnn_borrow(call, bytes));
}

// Restates a copy with the fewest axes, and in a type of the same width that MIOpen can move.
static inline void hipshift_dnn_simplify(hipshift_dnn_array *from, hipshift_dnn_array *to) {
  const hipshift_dnn_array source = hipshift_dnn_in_order_of(*to, *from), target = hipshift_dnn_in_order_of(*to, *to);
  int last = 0;
  to->sizes[0] = 1;
  from->strides[0] = to->strides[0] = 1;
  for (int axis = 0; axis < target.rank; ++axis) {
    const int size = target.sizes[axis];
    if (size == 1) continue;
    const bool continues = from->strides[last] == source.strides[axis] * (size_t)size &&
                           to->strides[last] == target.strides[axis] * (size_t)size;
    if (!continues && to->sizes[last] > 1) to->sizes[++last] = 1;
    to->sizes[last] *= size;
    from->strides[last] = source.strides[axis];
    to->strides[last] = target.strides[axis];
  }
  from->rank = to->rank = last + 1;
  memcpy(from->sizes, to->sizes, sizeof to->sizes);
  const size_t width = hipshift_dnn_element_bytes(to->type);
  if (width == 2 || width == 4) from->type = to->type = width == 2 ? HIPSHIFT_DNN_DATA_HALF : HIPSHIFT_DNN_DATA_FLOAT;

  // MIOpen also joins two axes if their strides merely divide to the right size with a remainder. Rising strides never
  // do.
  bool wouldBeJoined = false;
  for (int axis = 1; axis <= last; ++axis)
    wouldBeJoined |= from->strides[axis - 1] / from->strides[axis] == (size_t)to->sizes[axis] &&
                     to->strides[axis - 1] / to->strides[axis] == (size_t)to->sizes[axis];
  for (int axis = 0; wouldBeJoined && axis < last - axis; ++axis) {
    *from = hipshift_dnn_swap_axes(*from, axis, last - axis);
    *to = hipshift_dnn_swap_axes(*to, axis, last - axis);
  }
}

enum { hipshift_dnn_most_axes = 5 }; // of MIOpen's tensor operations

static inline void hipshift_dnn_copy(hipshift_dnn_call *call, hipshift_dnn_array from, hipshift_dnn_array to) {
  const size_t count = hipshift_dnn_count(to);
  if (!count || !hipshift_dnn_can_count(call, count)) return;
  hipshift_dnn_simplify(&from, &to);
  if (from.data == to.data && !memcmp(from.strides, to.strides, (size_t)to.rank * sizeof *to.strides)) return;
  if (hipshift_dnn_is_packed(from) && hipshift_dnn_is_packed(to)) {
    HIPSHIFT_DNN_HIP(call, hipMemcpyAsync(to.data, from.data, hipshift_dnn_bytes(to), hipMemcpyDeviceToDevice,
                                          call->handle->stream));
  } else if (to.rank > hipshift_dnn_most_axes) {
    for (int index = 0; index < to.sizes[0]; ++index)
      hipshift_dnn_copy(call, hipshift_dnn_slice(from, 0, index, 1), hipshift_dnn_slice(to, 0, index, 1));
  } else {
    // Other factors are no use here: for half tensors MIOpen reads them both as floats and as halves.
    miopenTensorDescriptor_t source = hipshift_dnn_describe(call, from), target = hipshift_dnn_describe(call, to);
    HIPSHIFT_DNN_MIOPEN(call, miopenTransformTensor(call->handle->miopen, &hipshift_dnn_assign.alpha, source, from.data,
                                                    &hipshift_dnn_assign.beta, target, to.data));
  }
}

// Sets each element to the one at `value`, which has the array's type.
static inline void hipshift_dnn_fill(hipshift_dnn_call *call, hipshift_dnn_array array, const void *value) {
  const size_t count = hipshift_dnn_count(array);
  if (!count || !hipshift_dnn_can_count(call, count)) return;
  hipshift_dnn_array same = array;
  hipshift_dnn_simplify(&same, &array);
  if (array.rank > hipshift_dnn_most_axes) {
    for (int index = 0; index < array.sizes[0]; ++index)
      hipshift_dnn_fill(call, hipshift_dnn_slice(array, 0, index, 1), value);
    return;
  }
  miopenTensorDescriptor_t tensor = hipshift_dnn_describe(call, array);
  HIPSHIFT_DNN_MIOPEN(call, miopenSetTensor(call->handle->miopen, tensor, array.data, value));
}

// Sets each element to a number that is given both as a float and as the bits of a half.
static inline void hipshift_dnn_fill_number(hipshift_dnn_call *call, hipshift_dnn_array array, float value,
                                            uint16_t half) {
  hipshift_dnn_fill(call, array, array.type == HIPSHIFT_DNN_DATA_HALF ? (const void *)&half : (const void *)&value);
}

static inline hipshift_dnn_array hipshift_dnn_cleared(hipshift_dnn_call *call, hipshift_dnn_array array) {
  hipshift_dnn_fill_number(call, array, 0, 0);
  return array;
}

static inline hipshift_dnn_array hipshift_dnn_duplicate(hipshift_dnn_call *call, hipshift_dnn_array array) {
  const hipshift_dnn_array duplicate = hipshift_dnn_allocate(call, array);
  hipshift_dnn_copy(call, array, duplicate);
  return duplicate;
}

// The array if it is packed, or else a packed copy.
static inline hipshift_dnn_array hipshift_dnn_packed(hipshift_dnn_call *call, hipshift_dnn_array array) {
  return hipshift_dnn_is_packed(array) ? hipshift_dnn_shape(array.type, array.rank, array.sizes, array.data)
                                       : hipshift_dnn_duplicate(call, array);
}

// A packed array for a result that will be blended into `output`. It is the output itself where that can be.
static inline hipshift_dnn_array hipshift_dnn_target(hipshift_dnn_call *call, hipshift_dnn_factors factors,
                                                     hipshift_dnn_array output) {
  return hipshift_dnn_assigns(factors) && hipshift_dnn_is_packed(output) ? hipshift_dnn_packed(call, output)
                                                                         : hipshift_dnn_allocate(call, output);
}

// The same, for a kernel that still reads `input` after it has begun to write.
static inline hipshift_dnn_array hipshift_dnn_target_apart(hipshift_dnn_call *call, hipshift_dnn_factors factors,
                                                           hipshift_dnn_array output, hipshift_dnn_array input) {
  return output.data == input.data ? hipshift_dnn_allocate(call, output) : hipshift_dnn_target(call, factors, output);
}

static inline bool hipshift_dnn_fits_half(float factor) {
  const float size = factor < 0 ? -factor : factor;
  return size == 0 || (size >= 1.0f / 16384 && size <= 65504);
}

// c = operation(aFactor * a, bFactor * b) + cFactor * c, where `b` is repeated along its axes of one element.
static inline void hipshift_dnn_combine(hipshift_dnn_call *call, miopenTensorOp_t operation, float aFactor,
                                        hipshift_dnn_array a, float bFactor, hipshift_dnn_array b, float cFactor,
                                        hipshift_dnn_array c) {
  const bool fitsHalf =
      hipshift_dnn_fits_half(aFactor) && hipshift_dnn_fits_half(bFactor) && hipshift_dnn_fits_half(cFactor);
  hipshift_dnn_refuse_if(call, c.type == HIPSHIFT_DNN_DATA_HALF && !fitsHalf,
                         "scaling half data by a factor outside the range of half");
  if (!hipshift_dnn_can_count(call, hipshift_dnn_count(c))) return;
  a = hipshift_dnn_packed(call, hipshift_dnn_in_order_of(c, a));
  b = hipshift_dnn_packed(call, hipshift_dnn_in_order_of(c, b));
  c = hipshift_dnn_in_order_of(c, c);
  const hipshift_dnn_array result =
      cFactor == 0 ? hipshift_dnn_target(call, hipshift_dnn_assign, c) : hipshift_dnn_packed(call, c);

  // Axes are joined where `b` treats them alike, but not to fewer than four: those kernels read `c` even if its factor
  // is 0.
  int whole[HIPSHIFT_DNN_DIM_MAX] = {1, 1, 1, 1}, part[HIPSHIFT_DNN_DIM_MAX] = {1, 1, 1, 1}, last = 0;
  for (int axis = 0; axis < c.rank; ++axis) {
    if (c.sizes[axis] == 1) continue;
    if (whole[last] > 1 && (part[last] == 1) != (b.sizes[axis] == 1)) {
      ++last;
      whole[last] = part[last] = 1;
    }
    whole[last] *= c.sizes[axis];
    part[last] *= b.sizes[axis];
  }
  hipshift_dnn_refuse_if(call, last >= hipshift_dnn_most_axes, "broadcasting over more than five axes");
  const int rank = last < 4 ? 4 : last + 1;
  miopenTensorDescriptor_t wholeShape =
      hipshift_dnn_describe(call, hipshift_dnn_shape(c.type, rank, whole, HIPSHIFT_NULL));
  miopenTensorDescriptor_t partShape =
      hipshift_dnn_describe(call, hipshift_dnn_shape(c.type, rank, part, HIPSHIFT_NULL));
  HIPSHIFT_DNN_MIOPEN(call, miopenOpTensor(call->handle->miopen, operation, &aFactor, wholeShape, a.data, &bFactor,
                                           partShape, b.data, &cFactor, wholeShape, result.data));
  hipshift_dnn_copy(call, result, c);
}

static inline void hipshift_dnn_blend(hipshift_dnn_call *call, hipshift_dnn_factors factors, hipshift_dnn_array result,
                                      hipshift_dnn_array output) {
  if (hipshift_dnn_assigns(factors)) {
    hipshift_dnn_copy(call, result, output);
    return;
  }
  // The maximum of a value and itself is the one operation that leaves every value as it is, infinities too.
  result = hipshift_dnn_packed(call, hipshift_dnn_in_order_of(output, result));
  hipshift_dnn_combine(call, miopenTensorOpMax, factors.alpha, result, factors.alpha, result, factors.beta,
                       hipshift_dnn_in_order_of(output, output));
}

// Blends `part`, repeated along its axes of one element, into `whole`.
static inline void hipshift_dnn_broadcast(hipshift_dnn_call *call, hipshift_dnn_factors factors,
                                          hipshift_dnn_array part, hipshift_dnn_array whole) {
  if (hipshift_dnn_same_shape(part, whole)) {
    hipshift_dnn_blend(call, factors, part, whole);
    return;
  }
  if (factors.beta == 0) hipshift_dnn_cleared(call, whole);
  hipshift_dnn_combine(call, miopenTensorOpAdd, factors.beta, whole, factors.alpha, part, 0, whole);
}

// One of MIOpen's activations, which take two coefficients.
static inline miopenActivationDescriptor_t hipshift_dnn_function(hipshift_dnn_call *call, miopenActivationMode_t mode,
                                                                 double first, double second) {
  hipshift_dnn_loan *loan = hipshift_dnn_new_loan(call);
  HIPSHIFT_DNN_MIOPEN(call, miopenCreateActivationDescriptor(&loan->activation));
  HIPSHIFT_DNN_MIOPEN(call, miopenSetActivationDescriptor(loan->activation, mode, first, second, 1));
  return loan->activation;
}

// Both arrays are packed.
static inline void hipshift_dnn_apply(hipshift_dnn_call *call, miopenActivationDescriptor_t function,
                                      hipshift_dnn_array x, hipshift_dnn_array y) {
  miopenTensorDescriptor_t shape = hipshift_dnn_describe_images(call, x);
  HIPSHIFT_DNN_MIOPEN(call, miopenActivationForward(call->handle->miopen, function, &hipshift_dnn_assign.alpha, shape,
                                                    x.data, &hipshift_dnn_assign.beta, shape, y.data));
}

// The logistic function of `x`. It is a NaN where `x` is one and finite elsewhere, so 0 times it carries only the NaNs.
static inline hipshift_dnn_array hipshift_dnn_logistic(hipshift_dnn_call *call, hipshift_dnn_array x) {
  const hipshift_dnn_array y = hipshift_dnn_allocate(call, x);
  hipshift_dnn_apply(call, hipshift_dnn_function(call, miopenActivationLOGISTIC, 0, 0), hipshift_dnn_packed(call, x),
                     y);
  return y;
}

// Makes `array` a NaN wherever `marks`, which has no infinity, is one.
static inline void hipshift_dnn_restore_nans(hipshift_dnn_call *call, hipshift_dnn_array marks,
                                             hipshift_dnn_array array) {
  hipshift_dnn_combine(call, miopenTensorOpAdd, 1, array, 0, marks, 0, array);
}

// Reduces `a` along the axes where `c` has one element. `indices` is null, or gets the place of each extreme.
static inline void hipshift_dnn_reduce(hipshift_dnn_call *call, miopenReduceTensorOp_t operation, bool keepsNans,
                                       hipshift_dnn_factors factors, hipshift_dnn_array a, hipshift_dnn_array c,
                                       void *indices) {
  if (!hipshift_dnn_can_count(call, hipshift_dnn_count(a))) return;
  const hipshift_dnn_array result = hipshift_dnn_target_apart(call, factors, c, a);
  hipshift_dnn_array from = hipshift_dnn_packed(call, a), to = result;
  if (hipshift_dnn_same_shape(a, c)) { // MIOpen needs an axis to reduce
    from = hipshift_dnn_shape3(a.type, (int)hipshift_dnn_count(a), 1, 1, from.data);
    to = hipshift_dnn_shape3(a.type, (int)hipshift_dnn_count(a), 1, 1, to.data);
  }
  miopenTensorDescriptor_t input = hipshift_dnn_describe(call, from), output = hipshift_dnn_describe(call, to);
  hipshift_dnn_loan *loan = hipshift_dnn_new_loan(call);
  size_t bytes = 0;
  HIPSHIFT_DNN_MIOPEN(call, miopenCreateReduceTensorDescriptor(&loan->reduction));
  HIPSHIFT_DNN_MIOPEN(call, miopenSetReduceTensorDescriptor(loan->reduction, operation, miopenFloat,
                                                            keepsNans ? MIOPEN_PROPAGATE_NAN : MIOPEN_NOT_PROPAGATE_NAN,
                                                            indices ? MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES
                                                                    : MIOPEN_REDUCE_TENSOR_NO_INDICES,
                                                            MIOPEN_32BIT_INDICES));
  HIPSHIFT_DNN_MIOPEN(call,
                      miopenGetReductionWorkspaceSize(call->handle->miopen, loan->reduction, input, output, &bytes));
  void *workspace = hipshift_dnn_borrow(call, bytes);
  HIPSHIFT_DNN_MIOPEN(call, miopenReduceTensor(call->handle->miopen, loan->reduction, indices,
                                               indices ? hipshift_dnn_count(c) * sizeof(int) : 0, workspace, bytes,
                                               &hipshift_dnn_assign.alpha, input, from.data, &hipshift_dnn_assign.beta,
                                               output, to.data));
  hipshift_dnn_blend(call, factors, result, c);
}

#endif // HIPSHIFT_DNN_ELEMENTWISE_H
