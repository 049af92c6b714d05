// A status that hipSOLVER's enum has no room for is a number, and is cast where it is stored.
// REQUIRES: cuda, cublas, rocm
// RUN: %port && %check_output && clang++-22 -x c++ %host_flags %t/out.hip
#include <cusolverDn.h>

cusolverStatus_t merged(cusolverStatus_t status) {
  switch (status) {
  case CUSOLVER_STATUS_IRS_OUT_OF_RANGE: return CUSOLVER_STATUS_IRS_PARAMS_INVALID;
  // CHECK: case HIPSHIFT_SOLVER_STATUS_IRS_OUT_OF_RANGE: return (hipsolverStatus_t)HIPSHIFT_SOLVER_STATUS_IRS_PARAMS_INVALID;
  default: return status;
  }
}
