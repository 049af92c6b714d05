// cuBLASLt's descriptors on the stack, row-major matrices and scalars on the device give the right numbers.
// REQUIRES: cuda, cublas, rocm
// RUN: %port -- -I%S/Inputs
// RUN: %run_on(hipblaslt)

#include "arrays.h"
#include <cublasLt.h>

static cublasLtHandle_t lt;
static const float one = 1, none = 0;
static float *a, *b;

template <class Value>
static void set(cublasLtMatmulDescOpaque_t *product, cublasLtMatmulDescAttributes_t attribute, Value value) {
  OK(cublasLtMatmulDescSetAttribute(product, attribute, &value, sizeof value));
}

// Nothing here is destroyed, and nothing may leak.
static void onTheStack() {
  cublasLtMatmulDescOpaque_t product = {};
  cublasLtMatrixLayoutOpaque_t left = {}, right = {}, result = {};
  cublasLtMatmulPreferenceOpaque_t preference = {};
  OK(cublasLtMatmulDescInit(&product, CUBLAS_COMPUTE_64F, CUDA_R_64F));
  OK(cublasLtMatmulDescInit(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  set(&product, CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T);
  set(&product, CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU_BIAS);
  set(&product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, array<float>({-10, 100}));
  set(&product, CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUDA_R_32F);
  set(&product, CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET, 0);
  OK(cublasLtMatrixLayoutInit(&left, CUDA_R_32F, 3, 2, 3));
  OK(cublasLtMatrixLayoutInit(&right, CUDA_R_32F, 3, 2, 3));
  OK(cublasLtMatrixLayoutInit(&result, CUDA_R_32F, 2, 2, 2));
  OK(cublasLtMatmulPreferenceInit(&preference));
  const unsigned alignment = 4;
  OK(cublasLtMatmulPreferenceSetAttribute(&preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, &alignment,
                                          sizeof alignment));

  cublasLtMatmulHeuristicResult_t best = {};
  int found = 0;
  float *d = zeros<float>(4);
  OK(cublasLtMatmulAlgoGetHeuristic(lt, &product, &left, &right, &result, &result, &preference, 1, &best, &found));
  OK(found != 1);
  OK(cublasLtMatmul(lt, &product, &one, a, &left, b, &right, &none, nullptr, &result, d, &result, &best.algo,
                    nullptr, 0, nullptr));
  show("bias and ReLU, with no C", d, 4);
}

static cublasLtMatrixLayout_t layout(int rows, int columns, bool byRows, int batches = 1) {
  cublasLtMatrixLayout_t made;
  const cublasLtOrder_t order = byRows ? CUBLASLT_ORDER_ROW : CUBLASLT_ORDER_COL;
  const long long stride = rows * columns;
  OK(cublasLtMatrixLayoutCreate(&made, CUDA_R_32F, rows, columns, byRows ? columns : rows));
  OK(cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order));
  OK(cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batches, sizeof batches));
  OK(cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride, sizeof stride));
  return made;
}

// One descriptor serves every call, so each must find it as it was set.
static void everyOrder(cublasLtMatmulDesc_t product) {
  set(product, CUBLASLT_MATMUL_DESC_TRANSB, CUBLAS_OP_T);
  for (int orders = 0; orders < 8; ++orders) {
    cublasLtMatrixLayout_t left = layout(2, 3, orders & 4), right = layout(4, 3, orders & 2),
                           result = layout(2, 4, orders & 1);
    float *d = array<float>({1, 2, 3, 4, 5, 6, 7, 8});
    OK(cublasLtMatmul(lt, product, &one, a, left, b, right, &one, d, result, d, result, nullptr, nullptr, 0, nullptr));
    const char title[] = {"cr"[orders >> 2], "cr"[orders >> 1 & 1], "cr"[orders & 1], 0};
    show(title, d, 8);
    for (cublasLtMatrixLayout_t used : {left, right, result}) OK(cublasLtMatrixLayoutDestroy(used));
  }
}

static void biasOfRowMajorResult() {
  cublasLtMatmulDescOpaque_t product = {};
  OK(cublasLtMatmulDescInit(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  set(&product, CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_BIAS);
  set(&product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, array<float>({-10, 100}));
  cublasLtMatrixLayout_t square = layout(2, 2, true);
  float *d = zeros<float>(4);
  const cublasStatus_t status = cublasLtMatmul(lt, &product, &one, a, square, b, square, &none, d, square, d, square,
                                               nullptr, nullptr, 0, nullptr);
  show(status == CUBLAS_STATUS_NOT_SUPPORTED ? "bias by rows is refused" : "bias by rows", d, 4);
  OK(cublasLtMatrixLayoutDestroy(square));
}

static void scalarsOnDevice(cublasLtMatmulDesc_t product) {
  set(product, CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE);
  cublasLtMatrixLayout_t square = layout(2, 2, false, 2);
  float *d = zeros<float>(8);
  OK(cublasLtMatmul(lt, product, array<float>({2, 7}), b, square, b, square, array<float>({0}), d, square, d,
                    square, nullptr, nullptr, 0, nullptr));
  show("batched", d, 8);

  unsigned long long rows = 0;
  size_t written = 0;
  OK(cublasLtMatrixLayoutGetAttribute(square, CUBLASLT_MATRIX_LAYOUT_ROWS, &rows, sizeof rows, &written));
  std::printf("%llu rows in %zu bytes\n", rows, written);
  OK(cublasLtMatrixLayoutDestroy(square));
}

int main() {
  a = array<float>({1, 2, 3, 4, 5, 6});
  b = array<float>({1, 0, -1, 2, 3, 1, 0, 5, -2, 1, 4, 2});
  cublasLtMatmulDesc_t product;
  OK(cublasLtCreate(&lt));
  OK(cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  onTheStack();
  everyOrder(product);
  biasOfRowMajorResult();
  scalarsOnDevice(product);
  OK(cublasLtMatmulDescDestroy(product));
  OK(cublasLtDestroy(lt));
}

// CHECK: bias and ReLU, with no C: 0 98 1 129
// CHECK-NEXT: ccc: 1 4 11 14 24 28 34 44
// CHECK-NEXT: ccr: 1 10 22 31 7 16 29 44
// CHECK-NEXT: crc: -3 -2 19 26 10 14 30 38
// CHECK-NEXT: crr: -3 18 8 27 1 28 15 38
// CHECK-NEXT: rcc: 2 9 8 15 16 26 25 53
// CHECK-NEXT: rcr: 2 7 14 22 12 17 27 53
// CHECK-NEXT: rrc: -1 0 14 33 9 19 22 44
// CHECK-NEXT: rrr: -1 13 7 19 3 35 20 44
// CHECK-NEXT: bias by rows is refused: 0 0 0 0
// CHECK-NEXT: batched: 4 -4 -4 8 18 6 6 52
// CHECK-NEXT: 2 rows in 8 bytes
