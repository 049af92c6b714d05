// The legacy API gives the right numbers and errors from C, and all files of a program share its hidden state.
// REQUIRES: cuda, cublas, rocm
// RUN: %port
// RUN: clang-22 -x c -c %t/out.hip %double_flags -o %t/main.o
// RUN: clang++-22 -x c++ -DSECOND_FILE %t/out.hip %S/Inputs/hipblas.cpp -x none %t/main.o %double_flags -o %t/program
// RUN: %t/program | FileCheck %s --match-full-lines

#include <cublas.h>
#include <stdio.h>

#ifdef SECOND_FILE
extern "C" void misuse(float *matrix) { cublasSgemm('x', 'n', 2, 2, 2, 1, matrix, 2, matrix, 2, 0, matrix, 2); }
#else
void misuse(float *matrix);

static void show(const char *title, const float *matrix) {
  float host[4];
  cublasGetVector(4, sizeof(float), matrix, 1, host, 1);
  printf("%s: %g %g %g %g\n", title, host[0], host[1], host[2], host[3]);
}

int main(void) {
  const float host[] = {1, 2, -5, 4};
  float *a, *c;
  cublasStatus status = cublasInit();
  cublasAlloc(4, sizeof(float), (void **)&a);
  cublasAlloc(4, sizeof(float), (void **)&c);
  cublasSetVector(4, sizeof(float), host, 1, a, 1);
  cublasSetVector(4, sizeof(float), host, 1, c, 1);

  cublasSgemm('T', 'n', 2, 2, 2, 2, a, 2, a, 2, 1, c, 2);
  show("gemm", c);
  cublasStrmm('l', 'U', 'N', 'u', 2, 2, 3, a, 2, c, 2);
  show("trmm in place", c);
  printf("dot %g, largest at %d\n", cublasSdot(2, a, 2, a, 1), cublasIsamax(4, a, 1));
  printf("no error: %d\n", status == CUBLAS_STATUS_SUCCESS && cublasGetError() == CUBLAS_STATUS_SUCCESS);

  misuse(c);
  printf("invalid: %d\n", cublasGetError() == CUBLAS_STATUS_INVALID_VALUE);
  printf("reading resets it: %d\n", cublasGetError() == CUBLAS_STATUS_SUCCESS);
  misuse(c);
  cublasSdot(2, a, 1, a, 1);
  printf("outlasts a good call: %d\n", cublasGetError() == CUBLAS_STATUS_INVALID_VALUE);

  cublasFree(a);
  cublasFree(c);
  return cublasShutdown();
}
#endif

// CHECK: gemm: 11 8 1 86
// CHECK-NEXT: trmm in place: -87 24 -1287 258
// CHECK-NEXT: dot -9, largest at 3
// CHECK-NEXT: no error: 1
// CHECK-NEXT: invalid: 1
// CHECK-NEXT: reading resets it: 1
// CHECK-NEXT: outlasts a good call: 0
