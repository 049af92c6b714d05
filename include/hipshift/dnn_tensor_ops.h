// cuDNN's operations on whole tensors: copies, arithmetic and reductions.
#ifndef HIPSHIFT_DNN_TENSOR_OPS_H
#define HIPSHIFT_DNN_TENSOR_OPS_H

#include "dnn_descriptors.h"
#include "dnn_elementwise.h"

static inline hipshiftDnnStatus_t hipshiftDnnSetTensor(hipshiftDnnHandle_t handle, hipshiftDnnTensorDescriptor_t yDesc,
                                                       void *y, const void *value) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  hipshift_dnn_require(&call, value);
  const hipshift_dnn_array array = hipshift_dnn_view(&call, yDesc, y);
  const bool isHalf = hipshift_dnn_miopen_type(&call, array.type) == miopenHalf;
  if (!call.status && isHalf) { // cuDNN reads a float, whatever its manual says
    __extension__ const _Float16 half = (_Float16)*(const float *)value;
    hipshift_dnn_fill(&call, array, &half);
  } else {
    hipshift_dnn_fill(&call, array, value);
  }
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t hipshiftDnnTransformTensor(hipshiftDnnHandle_t handle, const void *alpha,
                                                             hipshiftDnnTensorDescriptor_t xDesc, const void *x,
                                                             const void *beta, hipshiftDnnTensorDescriptor_t yDesc,
                                                             void *y) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array input = hipshift_dnn_view(&call, xDesc, x),
                           output = hipshift_dnn_view_like(&call, input, yDesc, y);
  hipshift_dnn_blend(&call, hipshift_dnn_factors_for(&call, input, alpha, beta), input, output);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t
hipshiftDnnScaleTensor(hipshiftDnnHandle_t handle, hipshiftDnnTensorDescriptor_t yDesc, void *y, const void *alpha) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array array = hipshift_dnn_view(&call, yDesc, y);
  const hipshift_dnn_factors factors = hipshift_dnn_factors_for(&call, array, alpha, &hipshift_dnn_assign.beta);
  if (factors.alpha == 0) // which clears NaNs too
    hipshift_dnn_cleared(&call, array);
  else
    hipshift_dnn_blend(&call, factors, array, array);
  return hipshift_dnn_end(&call);
}

static inline hipshiftDnnStatus_t hipshiftDnnAddTensor(hipshiftDnnHandle_t handle, const void *alpha,
                                                       hipshiftDnnTensorDescriptor_t aDesc, const void *a,
                                                       const void *beta, hipshiftDnnTensorDescriptor_t cDesc, void *c) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array sum = hipshift_dnn_view(&call, cDesc, c),
                           addend = hipshift_dnn_view_part(&call, sum, aDesc, a);
  hipshift_dnn_broadcast(&call, hipshift_dnn_factors_for(&call, sum, alpha, beta), addend, sum);
  return hipshift_dnn_end(&call);
}

typedef struct hipshiftDnnOpTensorStruct {
  hipshiftDnnOpTensorOp_t kind;
  hipshiftDnnDataType_t precision;
  hipshiftDnnNanPropagation_t nans;
} *hipshiftDnnOpTensorDescriptor_t;

HIPSHIFT_DNN_CREATE(hipshiftDnnCreateOpTensorDescriptor, hipshiftDnnOpTensorDescriptor_t)
HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyOpTensorDescriptor, hipshiftDnnOpTensorDescriptor_t)

static inline hipshiftDnnStatus_t hipshiftDnnSetOpTensorDescriptor(hipshiftDnnOpTensorDescriptor_t operation,
                                                                   hipshiftDnnOpTensorOp_t kind,
                                                                   hipshiftDnnDataType_t precision,
                                                                   hipshiftDnnNanPropagation_t nans) {
  if (!operation || kind > HIPSHIFT_DNN_OP_TENSOR_NOT) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  operation->kind = kind;
  operation->precision = precision;
  operation->nans = nans;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetOpTensorDescriptor(hipshiftDnnOpTensorDescriptor_t operation,
                                                                   hipshiftDnnOpTensorOp_t *kind,
                                                                   hipshiftDnnDataType_t *precision,
                                                                   hipshiftDnnNanPropagation_t *nans) {
  if (!operation) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(kind, operation->kind);
  HIPSHIFT_DNN_PUT(precision, operation->precision);
  HIPSHIFT_DNN_PUT(nans, operation->nans);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

// MIOpen's minimum and maximum give their second operand if either is a NaN.
static inline void hipshift_dnn_extreme(hipshift_dnn_call *call, hipshiftDnnOpTensorDescriptor_t operation,
                                        float aFactor, hipshift_dnn_array a, float bFactor, hipshift_dnn_array b,
                                        hipshift_dnn_array result) {
  const bool isMax = operation->kind == HIPSHIFT_DNN_OP_TENSOR_MAX;
  const miopenTensorOp_t kind = isMax ? miopenTensorOpMax : miopenTensorOpMin;
  if (operation->nans == HIPSHIFT_DNN_PROPAGATE_NAN) {
    const hipshift_dnn_array marks = hipshift_dnn_logistic(call, a);
    hipshift_dnn_combine(call, kind, aFactor, a, bFactor, b, 0, result);
    hipshift_dnn_restore_nans(call, marks, result);
    return;
  }
  // Each NaN of `b` first becomes the infinity that loses to any number.
  const hipshift_dnn_array numbers = hipshift_dnn_allocate(call, b);
  hipshift_dnn_fill_number(call, numbers, isMax ? -__builtin_inff() : __builtin_inff(), isMax ? 0xfc00 : 0x7c00);
  hipshift_dnn_combine(call, kind, bFactor, b, 1, numbers, 0, numbers);
  hipshift_dnn_combine(call, kind, aFactor, a, 1, numbers, 0, result);
}

static inline hipshiftDnnStatus_t hipshiftDnnOpTensor(hipshiftDnnHandle_t handle,
                                                      hipshiftDnnOpTensorDescriptor_t operation, const void *alpha1,
                                                      hipshiftDnnTensorDescriptor_t aDesc, const void *a,
                                                      const void *alpha2, hipshiftDnnTensorDescriptor_t bDesc,
                                                      const void *b, const void *beta,
                                                      hipshiftDnnTensorDescriptor_t cDesc, void *c) {
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array output = hipshift_dnn_view(&call, cDesc, c);
  const hipshift_dnn_factors factors = hipshift_dnn_factors_for(&call, output, alpha1, beta);
  const hipshift_dnn_factors intoOutput = {1, factors.beta};
  hipshift_dnn_array left = hipshift_dnn_view_part(&call, output, aDesc, a);
  if (!hipshift_dnn_require(&call, operation)) return call.status;
  if (!hipshift_dnn_refuse_if(&call, operation->kind == HIPSHIFT_DNN_OP_TENSOR_SQRT, "the tensor operation SQRT"))
    return call.status;
  if (!hipshift_dnn_same_shape(left, output)) {
    const hipshift_dnn_array repeated = hipshift_dnn_allocate(&call, output);
    hipshift_dnn_broadcast(&call, hipshift_dnn_assign, left, repeated);
    left = repeated;
  }
  if (operation->kind == HIPSHIFT_DNN_OP_TENSOR_NOT) {
    const hipshift_dnn_array ones = hipshift_dnn_allocate(&call, output);
    hipshift_dnn_fill_number(&call, ones, 1, 0x3c00);
    hipshift_dnn_combine(&call, miopenTensorOpAdd, -factors.alpha, left, 1, ones, factors.beta, output);
    return hipshift_dnn_end(&call);
  }
  const hipshift_dnn_array right = hipshift_dnn_view_part(&call, output, bDesc, b);
  const float rightFactor = hipshift_dnn_read_factors(&call, alpha2, beta).alpha;
  if (operation->kind == HIPSHIFT_DNN_OP_TENSOR_ADD || operation->kind == HIPSHIFT_DNN_OP_TENSOR_MUL) {
    const miopenTensorOp_t kind = operation->kind == HIPSHIFT_DNN_OP_TENSOR_ADD ? miopenTensorOpAdd : miopenTensorOpMul;
    hipshift_dnn_combine(&call, kind, factors.alpha, left, rightFactor, right, factors.beta, output);
  } else {
    const hipshift_dnn_array result = hipshift_dnn_target_apart(&call, intoOutput, output, left);
    hipshift_dnn_extreme(&call, operation, factors.alpha, left, rightFactor, right, result);
    hipshift_dnn_blend(&call, intoOutput, result, output);
  }
  return hipshift_dnn_end(&call);
}

typedef struct hipshiftDnnReduceTensorStruct {
  hipshiftDnnReduceTensorOp_t kind;
  hipshiftDnnDataType_t precision;
  hipshiftDnnNanPropagation_t nans;
  hipshiftDnnReduceTensorIndices_t indices;
  hipshiftDnnIndicesType_t indexType;
} *hipshiftDnnReduceTensorDescriptor_t;

HIPSHIFT_DNN_CREATE(hipshiftDnnCreateReduceTensorDescriptor, hipshiftDnnReduceTensorDescriptor_t)
HIPSHIFT_DNN_DESTROY(hipshiftDnnDestroyReduceTensorDescriptor, hipshiftDnnReduceTensorDescriptor_t)

static inline hipshiftDnnStatus_t
hipshiftDnnSetReduceTensorDescriptor(hipshiftDnnReduceTensorDescriptor_t reduction, hipshiftDnnReduceTensorOp_t kind,
                                     hipshiftDnnDataType_t precision, hipshiftDnnNanPropagation_t nans,
                                     hipshiftDnnReduceTensorIndices_t indices, hipshiftDnnIndicesType_t indexType) {
  if (!reduction || kind > HIPSHIFT_DNN_REDUCE_TENSOR_MUL_NO_ZEROS) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  const struct hipshiftDnnReduceTensorStruct settings = {kind, precision, nans, indices, indexType};
  *reduction = settings;
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t
hipshiftDnnGetReduceTensorDescriptor(hipshiftDnnReduceTensorDescriptor_t reduction, hipshiftDnnReduceTensorOp_t *kind,
                                     hipshiftDnnDataType_t *precision, hipshiftDnnNanPropagation_t *nans,
                                     hipshiftDnnReduceTensorIndices_t *indices, hipshiftDnnIndicesType_t *indexType) {
  if (!reduction) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  HIPSHIFT_DNN_PUT(kind, reduction->kind);
  HIPSHIFT_DNN_PUT(precision, reduction->precision);
  HIPSHIFT_DNN_PUT(nans, reduction->nans);
  HIPSHIFT_DNN_PUT(indices, reduction->indices);
  HIPSHIFT_DNN_PUT(indexType, reduction->indexType);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline size_t hipshift_dnn_index_bytes(hipshiftDnnReduceTensorDescriptor_t reduction,
                                              hipshift_dnn_array output) {
  const bool findsExtreme =
      reduction->kind >= HIPSHIFT_DNN_REDUCE_TENSOR_MIN && reduction->kind <= HIPSHIFT_DNN_REDUCE_TENSOR_AMAX;
  return findsExtreme && reduction->indices == HIPSHIFT_DNN_REDUCE_TENSOR_FLATTENED_INDICES
             ? hipshift_dnn_count(output) * sizeof(int)
             : 0;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetReductionIndicesSize(hipshiftDnnHandle_t handle,
                                                                     hipshiftDnnReduceTensorDescriptor_t reduction,
                                                                     hipshiftDnnTensorDescriptor_t aDesc,
                                                                     hipshiftDnnTensorDescriptor_t cDesc,
                                                                     size_t *bytes) {
  if (!handle || !reduction || !aDesc || !cDesc || !bytes) return HIPSHIFT_DNN_STATUS_BAD_PARAM;
  *bytes = hipshift_dnn_index_bytes(reduction, cDesc->shape);
  return HIPSHIFT_DNN_STATUS_SUCCESS;
}

static inline hipshiftDnnStatus_t hipshiftDnnGetReductionWorkspaceSize(hipshiftDnnHandle_t handle,
                                                                       hipshiftDnnReduceTensorDescriptor_t reduction,
                                                                       hipshiftDnnTensorDescriptor_t aDesc,
                                                                       hipshiftDnnTensorDescriptor_t cDesc,
                                                                       size_t *bytes) {
  return reduction && aDesc && cDesc ? hipshift_dnn_no_buffer(handle, bytes) : HIPSHIFT_DNN_STATUS_BAD_PARAM;
}

static inline hipshiftDnnStatus_t hipshiftDnnReduceTensor(hipshiftDnnHandle_t handle,
                                                          hipshiftDnnReduceTensorDescriptor_t reduction, void *indices,
                                                          size_t indexBytes, void *workspace, size_t workspaceBytes,
                                                          const void *alpha, hipshiftDnnTensorDescriptor_t aDesc,
                                                          const void *a, const void *beta,
                                                          hipshiftDnnTensorDescriptor_t cDesc, void *c) {
  (void)workspace, (void)workspaceBytes;
  hipshift_dnn_call call = hipshift_dnn_begin(handle);
  const hipshift_dnn_array input = hipshift_dnn_view(&call, aDesc, a),
                           output = hipshift_dnn_view_part(&call, input, cDesc, c);
  const hipshift_dnn_factors factors = hipshift_dnn_factors_for(&call, input, alpha, beta);
  if (!hipshift_dnn_require(&call, reduction)) return call.status;
  const size_t needed = hipshift_dnn_index_bytes(reduction, output);
  hipshift_dnn_require(&call, !needed || (indices && indexBytes >= needed));
  hipshift_dnn_refuse_if(&call, needed && reduction->indexType != HIPSHIFT_DNN_32BIT_INDICES,
                         "indices of other than 32 bits");
  if (!hipshift_dnn_refuse_if(&call, reduction->kind == HIPSHIFT_DNN_REDUCE_TENSOR_MUL_NO_ZEROS,
                              "the reduction MUL_NO_ZEROS"))
    return call.status;
  // The other reductions have the same numbers in MIOpen.
  hipshift_dnn_reduce(&call, (miopenReduceTensorOp_t)reduction->kind, reduction->nans == HIPSHIFT_DNN_PROPAGATE_NAN,
                      factors, input, output, needed ? indices : HIPSHIFT_NULL);
  return hipshift_dnn_end(&call);
}

#endif // HIPSHIFT_DNN_TENSOR_OPS_H
