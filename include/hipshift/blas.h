// The parts of cuBLAS that hipBLAS lacks or gives other parameters.
#ifndef HIPSHIFT_BLAS_H
#define HIPSHIFT_BLAS_H

#include "c_and_cpp.h"
#include "version.h"
#include <hipblas/hipblas.h>

HIPSHIFT_STATUS(hipblasStatus_t, HIPSHIFT_BLAS_STATUS_LICENSE_ERROR, 12);

// Modes that code compares with. Where it chooses one, it gets the plain mode.
HIPSHIFT_ENUMERATOR(hipblasMath_t, HIPSHIFT_BLAS_FP32_EMULATED_BF16X9_MATH, 6);
HIPSHIFT_ENUMERATOR(hipblasMath_t, HIPSHIFT_BLAS_FP64_EMULATED_FIXEDPOINT_MATH, 7);
HIPSHIFT_ENUMERATOR(hipblasComputeType_t, HIPSHIFT_BLAS_COMPUTE_32F_EMULATED_16BFX9, 11);
HIPSHIFT_ENUMERATOR(hipblasComputeType_t, HIPSHIFT_BLAS_COMPUTE_64F_EMULATED_FIXEDPOINT, 12);

// Returns from the calling adapter unless the call succeeds.
#define HIPSHIFT_BLAS_TRY(...)                                                                                         \
  do {                                                                                                                 \
    const hipblasStatus_t hipshift_status = __VA_ARGS__;                                                               \
    if (hipshift_status != HIPBLAS_STATUS_SUCCESS) return hipshift_status;                                             \
  } while (0)

static inline hipblasStatus_t hipshiftBlasGetVersion(hipblasHandle_t handle, int *version) {
  (void)handle;
  if (!version) return HIPBLAS_STATUS_INVALID_VALUE;
  *version = hipblasVersionMajor * 10000 + hipblasVersionMinor * 100 + hipblasVersionPatch;
  return HIPBLAS_STATUS_SUCCESS;
}

static inline size_t hipshiftBlasGetCudartVersion(void) { return HIPSHIFT_CUDA_VERSION; }

static inline hipblasStatus_t hipshiftBlasGetProperty(hipLibraryPropertyType property, int *value) {
  if (!value) return HIPBLAS_STATUS_INVALID_VALUE;
  switch (property) {
  case HIP_LIBRARY_MAJOR_VERSION: *value = hipblasVersionMajor; return HIPBLAS_STATUS_SUCCESS;
  case HIP_LIBRARY_MINOR_VERSION: *value = hipblasVersionMinor; return HIPBLAS_STATUS_SUCCESS;
  case HIP_LIBRARY_PATCH_LEVEL: *value = hipblasVersionPatch; return HIPBLAS_STATUS_SUCCESS;
  }
  return HIPBLAS_STATUS_INVALID_VALUE;
}

#ifdef __cplusplus
// The precision of a product, which cuBLAS takes as a compute type or, as before CUDA 11, as a data type.
class hipshiftBlasPrecision {
public:
  hipshiftBlasPrecision(hipblasComputeType_t precision) : precision_(precision) {}
  hipshiftBlasPrecision(hipDataType type)
      : precision_(type == HIP_R_16F                        ? HIPBLAS_COMPUTE_16F
                   : type == HIP_R_32I                      ? HIPBLAS_COMPUTE_32I
                   : type == HIP_R_64F || type == HIP_C_64F ? HIPBLAS_COMPUTE_64F
                                                            : HIPBLAS_COMPUTE_32F) {}
  operator hipblasComputeType_t() const { return precision_; }

private:
  hipblasComputeType_t precision_;
};
#else
typedef hipblasComputeType_t hipshiftBlasPrecision;
#endif

// hipBLAS rejects every algorithm but its default, and programs pass cuBLAS's by number too.
static inline hipblasGemmAlgo_t hipshiftBlasAlgorithm(hipblasGemmAlgo_t hint) {
  (void)hint;
  return HIPBLAS_GEMM_DEFAULT;
}

#define HIPSHIFT_BLAS_GEMM_EX(hipshift_suffix, hipshift_index)                                                         \
  static inline hipblasStatus_t hipshiftBlasGemmEx##hipshift_suffix(                                                   \
      hipblasHandle_t handle, hipblasOperation_t leftOp, hipblasOperation_t rightOp, hipshift_index rows,              \
      hipshift_index columns, hipshift_index depth, const void *alpha, const void *left, hipDataType leftType,         \
      hipshift_index leftLead, const void *right, hipDataType rightType, hipshift_index rightLead, const void *beta,   \
      void *result, hipDataType resultType, hipshift_index resultLead, hipshiftBlasPrecision precision,                \
      hipblasGemmAlgo_t algorithm) {                                                                                   \
    return hipblasGemmEx##hipshift_suffix(handle, leftOp, rightOp, rows, columns, depth, alpha, left, leftType,        \
                                          leftLead, right, rightType, rightLead, beta, result, resultType, resultLead, \
                                          precision, hipshiftBlasAlgorithm(algorithm));                                \
  }                                                                                                                    \
  static inline hipblasStatus_t hipshiftBlasGemmBatchedEx##hipshift_suffix(                                            \
      hipblasHandle_t handle, hipblasOperation_t leftOp, hipblasOperation_t rightOp, hipshift_index rows,              \
      hipshift_index columns, hipshift_index depth, const void *alpha, const void *const left[], hipDataType leftType, \
      hipshift_index leftLead, const void *const right[], hipDataType rightType, hipshift_index rightLead,             \
      const void *beta, void *const result[], hipDataType resultType, hipshift_index resultLead,                       \
      hipshift_index batches, hipshiftBlasPrecision precision, hipblasGemmAlgo_t algorithm) {                          \
    return hipblasGemmBatchedEx##hipshift_suffix(handle, leftOp, rightOp, rows, columns, depth, alpha,                 \
                                                 (const void **)left, leftType, leftLead, (const void **)right,        \
                                                 rightType, rightLead, beta, (void **)result, resultType, resultLead,  \
                                                 batches, precision, hipshiftBlasAlgorithm(algorithm));                \
  }                                                                                                                    \
  static inline hipblasStatus_t hipshiftBlasGemmStridedBatchedEx##hipshift_suffix(                                     \
      hipblasHandle_t handle, hipblasOperation_t leftOp, hipblasOperation_t rightOp, hipshift_index rows,              \
      hipshift_index columns, hipshift_index depth, const void *alpha, const void *left, hipDataType leftType,         \
      hipshift_index leftLead, hipblasStride leftStride, const void *right, hipDataType rightType,                     \
      hipshift_index rightLead, hipblasStride rightStride, const void *beta, void *result, hipDataType resultType,     \
      hipshift_index resultLead, hipblasStride resultStride, hipshift_index batches, hipshiftBlasPrecision precision,  \
      hipblasGemmAlgo_t algorithm) {                                                                                   \
    return hipblasGemmStridedBatchedEx##hipshift_suffix(                                                               \
        handle, leftOp, rightOp, rows, columns, depth, alpha, left, leftType, leftLead, leftStride, right, rightType,  \
        rightLead, rightStride, beta, result, resultType, resultLead, resultStride, batches, precision,                \
        hipshiftBlasAlgorithm(algorithm));                                                                             \
  }
HIPSHIFT_BLAS_GEMM_EX(, int)
HIPSHIFT_BLAS_GEMM_EX(_64, int64_t)
#undef HIPSHIFT_BLAS_GEMM_EX

// Products of any types that are computed in single precision.
#define HIPSHIFT_BLAS_SINGLE_GEMM(hipshift_name, hipshift_scalar)                                                      \
  static inline hipblasStatus_t hipshift_name(                                                                         \
      hipblasHandle_t handle, hipblasOperation_t leftOp, hipblasOperation_t rightOp, int64_t rows, int64_t columns,    \
      int64_t depth, const hipshift_scalar *alpha, const void *left, hipDataType leftType, int64_t leftLead,           \
      const void *right, hipDataType rightType, int64_t rightLead, const hipshift_scalar *beta, void *result,          \
      hipDataType resultType, int64_t resultLead) {                                                                    \
    return hipblasGemmEx_64(handle, leftOp, rightOp, rows, columns, depth, alpha, left, leftType, leftLead, right,     \
                            rightType, rightLead, beta, result, resultType, resultLead, HIPBLAS_COMPUTE_32F,           \
                            HIPBLAS_GEMM_DEFAULT);                                                                     \
  }
HIPSHIFT_BLAS_SINGLE_GEMM(hipshiftBlasSgemmEx, float)
HIPSHIFT_BLAS_SINGLE_GEMM(hipshiftBlasCgemmEx, hipComplex)
#undef HIPSHIFT_BLAS_SINGLE_GEMM

// hipBLAS only reads the LU factors and the pivots, but does not declare them const.
#define HIPSHIFT_BLAS_FROM_FACTORS(hipshift_letter, hipshift_scalar)                                                   \
  static inline hipblasStatus_t hipshiftBlas##hipshift_letter##getriBatched(                                           \
      hipblasHandle_t handle, int order, const hipshift_scalar *const factors[], int factorsLead, const int *pivots,   \
      hipshift_scalar *const inverses[], int inversesLead, int *info, int batches) {                                   \
    return hipblas##hipshift_letter##getriBatched(handle, order, (hipshift_scalar *const *)factors, factorsLead,       \
                                                  (int *)pivots, inverses, inversesLead, info, batches);               \
  }                                                                                                                    \
  static inline hipblasStatus_t hipshiftBlas##hipshift_letter##getrsBatched(                                           \
      hipblasHandle_t handle, hipblasOperation_t operation, int order, int columns,                                    \
      const hipshift_scalar *const factors[], int factorsLead, const int *pivots, hipshift_scalar *const sides[],      \
      int sidesLead, int *info, int batches) {                                                                         \
    return hipblas##hipshift_letter##getrsBatched(handle, operation, order, columns,                                   \
                                                  (hipshift_scalar *const *)factors, factorsLead, pivots, sides,       \
                                                  sidesLead, info, batches);                                           \
  }
HIPSHIFT_BLAS_FROM_FACTORS(S, float)
HIPSHIFT_BLAS_FROM_FACTORS(D, double)
HIPSHIFT_BLAS_FROM_FACTORS(C, hipComplex)
HIPSHIFT_BLAS_FROM_FACTORS(Z, hipDoubleComplex)
#undef HIPSHIFT_BLAS_FROM_FACTORS

#endif // HIPSHIFT_BLAS_H
