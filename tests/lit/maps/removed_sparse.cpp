// hipSPARSE keeps calls that left cuSPARSE in CUDA 11 and 12. No supported toolkit has them, so they go by spelling.
// RUN: rm -rf %t && hipify-clang --lexical %s -o %t/out.hip && %check_output && %compile %t/out.hip
#include <cusparse.h>

cusparseStatus_t solve(cusparseHandle_t handle, cusparseMatDescr_t lower, int rows, int count, const double *values,
                       const int *starts, const int *columns, const double *right, double *result, void *buffer) {
  const double one = 1;
  csrsv2Info_t info;
  cusparseCreateCsrsv2Info(&info);
  // CHECK: csrsv2Info_t info;
  // CHECK-NEXT: hipsparseCreateCsrsv2Info(&info);
  return cusparseDcsrsv2_solve(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, rows, count, &one, lower, values, starts,
                               columns, info, right, result, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer);
  // CHECK: return hipsparseDcsrsv2_solve(handle,
}

cusparseSpMVAlg_t algorithm = CUSPARSE_MV_ALG_DEFAULT;
// CHECK: hipsparseSpMVAlg_t algorithm = HIPSPARSE_MV_ALG_DEFAULT;
