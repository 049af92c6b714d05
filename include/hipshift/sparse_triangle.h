// The matrix of one triangular solve: a descriptor of its own over the caller's arrays, with values of its own once
// they have been updated. rocSPARSE's analysis depends only on the pattern, so it outlasts new values.
#ifndef HIPSHIFT_SPARSE_TRIANGLE_H
#define HIPSHIFT_SPARSE_TRIANGLE_H

#include "c_and_cpp.h"
#include <hipsparse/hipsparse.h>
#include <stdlib.h>

// Returns from the calling adapter unless the call succeeds.
#define HIPSHIFT_SPARSE_TRY(...)                                                                                       \
  do {                                                                                                                 \
    const hipsparseStatus_t hipshift_status = __VA_ARGS__;                                                             \
    if (hipshift_status != HIPSPARSE_STATUS_SUCCESS) return hipshift_status;                                           \
  } while (0)

typedef enum { HIPSHIFT_SPARSE_UPDATE_GENERAL, HIPSHIFT_SPARSE_UPDATE_DIAGONAL } hipshiftSparseUpdate_t;

// A matrix in CSR, where `rowData` has the start of each row, or in COO, where it has the row of each value.
typedef struct {
  hipsparseFormat_t format;
  int64_t rows, columns, count;
  const void *rowData, *columnData, *values;
  hipsparseIndexType_t rowType, columnType;
  hipsparseIndexBase_t base;
  hipDataType type;
} hipshiftSparseArrays;

typedef struct {
  hipsparseSpMatDescr_t matrix;
  hipshiftSparseArrays arrays;
  void *updatedValues;
  void *diagonalPlaces; // where each row has its diagonal among the values, as int64_t; found by the first update
} hipshiftSparseTriangle;

static inline void hipshiftSparseTriangleClear(hipshiftSparseTriangle *triangle) {
  if (triangle->matrix) hipsparseDestroySpMat(triangle->matrix);
  if (triangle->updatedValues) (void)hipFree(triangle->updatedValues);
  if (triangle->diagonalPlaces) (void)hipFree(triangle->diagonalPlaces);
  triangle->matrix = HIPSHIFT_NULL;
  triangle->updatedValues = triangle->diagonalPlaces = HIPSHIFT_NULL;
}

static inline hipsparseStatus_t hipshiftSparseTriangleAssign(hipshiftSparseTriangle *triangle,
                                                             hipsparseConstSpMatDescr_t matrix) {
  hipshiftSparseArrays *const own = &triangle->arrays;
  hipshiftSparseTriangleClear(triangle);
  HIPSHIFT_SPARSE_TRY(hipsparseSpMatGetFormat(matrix, &own->format));
  if (own->format == HIPSPARSE_FORMAT_CSR) {
    HIPSHIFT_SPARSE_TRY(hipsparseConstCsrGet(matrix, &own->rows, &own->columns, &own->count, &own->rowData,
                                             &own->columnData, &own->values, &own->rowType, &own->columnType,
                                             &own->base, &own->type));
    HIPSHIFT_SPARSE_TRY(hipsparseCreateCsr(&triangle->matrix, own->rows, own->columns, own->count, (void *)own->rowData,
                                           (void *)own->columnData, (void *)own->values, own->rowType, own->columnType,
                                           own->base, own->type));
  } else if (own->format == HIPSPARSE_FORMAT_COO) {
    HIPSHIFT_SPARSE_TRY(hipsparseConstCooGet(matrix, &own->rows, &own->columns, &own->count, &own->rowData,
                                             &own->columnData, &own->values, &own->rowType, &own->base, &own->type));
    own->columnType = own->rowType;
    HIPSHIFT_SPARSE_TRY(hipsparseCreateCoo(&triangle->matrix, own->rows, own->columns, own->count, (void *)own->rowData,
                                           (void *)own->columnData, (void *)own->values, own->rowType, own->base,
                                           own->type));
  } else {
    return HIPSPARSE_STATUS_NOT_SUPPORTED;
  }

  hipsparseFillMode_t fill;
  hipsparseDiagType_t diagonal;
  HIPSHIFT_SPARSE_TRY(hipsparseSpMatGetAttribute(matrix, HIPSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  HIPSHIFT_SPARSE_TRY(hipsparseSpMatGetAttribute(matrix, HIPSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  HIPSHIFT_SPARSE_TRY(hipsparseSpMatSetAttribute(triangle->matrix, HIPSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  return hipsparseSpMatSetAttribute(triangle->matrix, HIPSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal);
}

static inline hipsparseStatus_t hipshiftSparseCopyAndWait(void *target, const void *source, size_t bytes,
                                                          hipStream_t queue) {
  return hipMemcpyAsync(target, source, bytes, hipMemcpyDefault, queue) == hipSuccess &&
                 hipStreamSynchronize(queue) == hipSuccess
             ? HIPSPARSE_STATUS_SUCCESS
             : HIPSPARSE_STATUS_EXECUTION_FAILED;
}

static inline size_t hipshiftSparseIndexBytes(hipsparseIndexType_t type) { return type == HIPSPARSE_INDEX_64I ? 8 : 4; }

static inline int64_t hipshiftSparseIndexAt(const void *indices, hipsparseIndexType_t type, int64_t at) {
  return type == HIPSPARSE_INDEX_64I ? ((const int64_t *)indices)[at] : ((const int32_t *)indices)[at];
}

// Searches a pattern that has been copied to the host. Every row must store its diagonal.
static inline hipsparseStatus_t hipshiftSparseSearchDiagonal(const hipshiftSparseArrays *arrays, const void *rowData,
                                                             const void *columnData, int64_t *places) {
  const int64_t base = arrays->base == HIPSPARSE_INDEX_BASE_ONE;
  int64_t found = 0, row = 0;
  for (int64_t at = 0; at < arrays->count && found < arrays->rows; ++at) {
    if (arrays->format == HIPSPARSE_FORMAT_COO)
      row = hipshiftSparseIndexAt(rowData, arrays->rowType, at) - base;
    else
      while (hipshiftSparseIndexAt(rowData, arrays->rowType, row + 1) - base <= at) ++row;
    if (row == found && hipshiftSparseIndexAt(columnData, arrays->columnType, at) - base == row) places[found++] = at;
  }
  return found == arrays->rows ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_ZERO_PIVOT;
}

static inline hipsparseStatus_t hipshiftSparseFindDiagonal(hipshiftSparseTriangle *triangle, hipStream_t queue) {
  const hipshiftSparseArrays *const arrays = &triangle->arrays;
  const int64_t rowCount = arrays->format == HIPSPARSE_FORMAT_COO ? arrays->count : arrays->rows + 1;
  const size_t rowBytes = rowCount * hipshiftSparseIndexBytes(arrays->rowType);
  const size_t columnBytes = arrays->count * hipshiftSparseIndexBytes(arrays->columnType);
  const size_t placesBytes = arrays->rows * sizeof(int64_t);
  void *const rowData = malloc(rowBytes), *const columnData = malloc(columnBytes), *const places = malloc(placesBytes);

  hipsparseStatus_t status = rowData && columnData && places ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_ALLOC_FAILED;
  if (status == HIPSPARSE_STATUS_SUCCESS) status = hipshiftSparseCopyAndWait(rowData, arrays->rowData, rowBytes, queue);
  if (status == HIPSPARSE_STATUS_SUCCESS)
    status = hipshiftSparseCopyAndWait(columnData, arrays->columnData, columnBytes, queue);
  if (status == HIPSPARSE_STATUS_SUCCESS)
    status = hipshiftSparseSearchDiagonal(arrays, rowData, columnData, (int64_t *)places);
  if (status == HIPSPARSE_STATUS_SUCCESS)
    status = hipMalloc(&triangle->diagonalPlaces, placesBytes) == hipSuccess
                 ? hipshiftSparseCopyAndWait(triangle->diagonalPlaces, places, placesBytes, queue)
                 : HIPSPARSE_STATUS_ALLOC_FAILED;
  if (status != HIPSPARSE_STATUS_SUCCESS) {
    (void)hipFree(triangle->diagonalPlaces);
    triangle->diagonalPlaces = HIPSHIFT_NULL;
  }
  free(rowData);
  free(columnData);
  free(places);
  return status;
}

// The diagonal is a sparse vector within the dense one of all values.
static inline hipsparseStatus_t
hipshiftSparseScatterDiagonal(hipsparseHandle_t handle, const hipshiftSparseTriangle *triangle, const void *diagonal) {
  const hipshiftSparseArrays *const arrays = &triangle->arrays;
  hipsparseConstSpVecDescr_t source;
  hipsparseDnVecDescr_t target;
  HIPSHIFT_SPARSE_TRY(hipsparseCreateConstSpVec(&source, arrays->count, arrays->rows, triangle->diagonalPlaces,
                                                diagonal, HIPSPARSE_INDEX_64I, HIPSPARSE_INDEX_BASE_ZERO,
                                                arrays->type));
  hipsparseStatus_t status = hipsparseCreateDnVec(&target, arrays->count, triangle->updatedValues, arrays->type);
  if (status == HIPSPARSE_STATUS_SUCCESS) {
    status = hipsparseScatter(handle, source, target);
    hipsparseDestroyDnVec(target);
  }
  hipsparseDestroySpVec(source);
  return status;
}

static inline hipsparseStatus_t hipshiftSparseSetValues(hipshiftSparseTriangle *triangle, const void *values,
                                                        hipStream_t queue) {
  const hipDataType type = triangle->arrays.type;
  const size_t bytes = (size_t)triangle->arrays.count * (type == HIP_R_32F ? 4 : type == HIP_C_64F ? 16 : 8);
  if (!triangle->updatedValues && hipMalloc(&triangle->updatedValues, bytes) != hipSuccess)
    return HIPSPARSE_STATUS_ALLOC_FAILED;
  if (hipMemcpyAsync(triangle->updatedValues, values, bytes, hipMemcpyDefault, queue) != hipSuccess)
    return HIPSPARSE_STATUS_EXECUTION_FAILED;
  return hipsparseSpMatSetValues(triangle->matrix, triangle->updatedValues);
}

static inline hipsparseStatus_t hipshiftSparseTriangleUpdate(hipsparseHandle_t handle, hipshiftSparseTriangle *triangle,
                                                             const void *values, hipshiftSparseUpdate_t part) {
  hipStream_t queue;
  HIPSHIFT_SPARSE_TRY(hipsparseGetStream(handle, &queue));
  if (!triangle->matrix) return HIPSPARSE_STATUS_INVALID_VALUE;
  if (triangle->arrays.count == 0) return HIPSPARSE_STATUS_SUCCESS;
  if (part == HIPSHIFT_SPARSE_UPDATE_GENERAL) return hipshiftSparseSetValues(triangle, values, queue);
  if (!triangle->diagonalPlaces) HIPSHIFT_SPARSE_TRY(hipshiftSparseFindDiagonal(triangle, queue));
  if (!triangle->updatedValues) HIPSHIFT_SPARSE_TRY(hipshiftSparseSetValues(triangle, triangle->arrays.values, queue));
  return hipshiftSparseScatterDiagonal(handle, triangle, values);
}

#endif // HIPSHIFT_SPARSE_TRIANGLE_H
