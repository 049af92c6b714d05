// What cuBLAS's legacy API keeps hidden: a handle for each device, and the last error.
#ifndef HIPSHIFT_BLAS_LEGACY_STATE_H
#define HIPSHIFT_BLAS_LEGACY_STATE_H

#include "blas.h"

enum { HIPSHIFT_LEGACY_MAX_DEVICES = 128 };

typedef struct {
  hipblasHandle_t handle;
  hipblasStatus_t lastError;
} hipshiftLegacyState;

#ifdef __cplusplus
extern "C" {
#endif
// Weak, so that all of a program's C and C++ files share one definition.
extern hipshiftLegacyState hipshiftLegacyStates[HIPSHIFT_LEGACY_MAX_DEVICES];
__attribute__((weak)) hipshiftLegacyState hipshiftLegacyStates[HIPSHIFT_LEGACY_MAX_DEVICES];
#ifdef __cplusplus
}
#endif

// Without a device the first state serves; its handle then cannot be created, and that error is kept.
static inline hipshiftLegacyState *hipshiftLegacyCurrentState(void) {
  int device = 0;
  return &hipshiftLegacyStates[hipGetDevice(&device) == hipSuccess ? device % HIPSHIFT_LEGACY_MAX_DEVICES : 0];
}

// Keeps the last call's status for hipshiftLegacyGetError, as one that cuBLAS has. A success replaces an error.
static inline void hipshiftLegacyRecord(hipblasStatus_t status) {
  hipshiftLegacyCurrentState()->lastError =
      status == HIPBLAS_STATUS_INVALID_ENUM ? HIPBLAS_STATUS_INVALID_VALUE : status;
}

static inline hipblasStatus_t hipshiftLegacyGetError(void) {
  hipshiftLegacyState *const state = hipshiftLegacyCurrentState();
  const hipblasStatus_t status = state->lastError;
  state->lastError = HIPBLAS_STATUS_SUCCESS;
  return status;
}

// Creates the handle at its first use, since cuBLAS needs no call of its Init either. Null if that fails.
static inline hipblasHandle_t hipshiftLegacyHandle(void) {
  hipblasHandle_t *const shared = &hipshiftLegacyCurrentState()->handle;
  hipblasHandle_t known = __atomic_load_n(shared, __ATOMIC_ACQUIRE), created = HIPSHIFT_NULL;
  if (known || hipblasCreate(&created) != HIPBLAS_STATUS_SUCCESS) return known;
  if (__atomic_compare_exchange_n(shared, &known, created, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return created;
  hipblasDestroy(created); // another thread was first
  return known;
}

static inline hipblasStatus_t hipshiftLegacyInit(void) {
  return hipshiftLegacyHandle() ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

static inline hipblasStatus_t hipshiftLegacyShutdown(void) {
  hipblasHandle_t handle = __atomic_exchange_n(&hipshiftLegacyCurrentState()->handle, HIPSHIFT_NULL, __ATOMIC_ACQ_REL);
  return handle ? hipblasDestroy(handle) : HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t hipshiftLegacySetKernelStream(hipStream_t queue) {
  return hipblasSetStream(hipshiftLegacyHandle(), queue);
}

static inline hipblasStatus_t hipshiftLegacyGetVersion(int *version) {
  return hipshiftBlasGetVersion(HIPSHIFT_NULL, version);
}

static inline hipblasStatus_t hipshiftLegacyAlloc(int count, int scalarBytes, void **memory) {
  if (count <= 0 || scalarBytes <= 0) return HIPBLAS_STATUS_INVALID_VALUE;
  return hipMalloc(memory, (size_t)count * scalarBytes) == hipSuccess ? HIPBLAS_STATUS_SUCCESS
                                                                      : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t hipshiftLegacyFree(void *memory) {
  return hipFree(memory) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

#endif // HIPSHIFT_BLAS_LEGACY_STATE_H
