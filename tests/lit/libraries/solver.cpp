// cuSOLVER's solvers that hipSOLVER lacks give the right numbers, within the workspace that they ask for.
// REQUIRES: cuda, cublas, rocm
// RUN: %port -- -I%S/Inputs
// RUN: %run_on(hipsolver)

#include "arrays.h"
#include <cusolverDn.h>

static cusolverDnHandle_t solver;
static cusolverDnParams_t options;
static size_t deviceBytes, hostBytes;
static int *info;
static const cudaDataType real = CUDA_R_64F, complex = CUDA_C_64F;
static const cusolverEigMode_t noVectors = CUSOLVER_EIG_MODE_NOVECTOR;
static const cublasFillMode_t lower = CUBLAS_FILL_MODE_LOWER;

// The lower triangle of a symmetric matrix, with a leading dimension of 4.
static double *symmetric() { return array<double>({4, 1, 2, 0, 9, 3, 0, 0, 9, 9, 6, 0}); }

#define WORKSPACE allocate(deviceBytes), deviceBytes, allocate(hostBytes), hostBytes

static void eigenvalues() {
  double *a = symmetric(), *w = zeros<double>(4), low = 3, high = 10;
  OK(cusolverDnXsyevd_bufferSize(solver, nullptr, noVectors, lower, 3, real, a, 4, real, w, real, &deviceBytes,
                                 &hostBytes));
  OK(cusolverDnXsyevd(solver, nullptr, noVectors, lower, 3, real, a, 4, real, w, real, WORKSPACE, info));
  show("eigenvalues", w, 3);

  for (const cusolverEigRange_t range : {CUSOLVER_EIG_RANGE_V, CUSOLVER_EIG_RANGE_I}) {
    int64_t found = -1;
    a = symmetric();
    OK(cusolverDnXsyevdx_bufferSize(solver, options, noVectors, range, lower, 3, real, a, 4, &low, &high, 1, 1, &found,
                                    real, w, real, &deviceBytes, &hostBytes));
    OK(cusolverDnXsyevdx(solver, options, noVectors, range, lower, 3, real, a, 4, &low, &high, 1, 1, &found, real, w,
                         real, WORKSPACE, info));
    show("selected", w, found);
  }

  a = array<double>({2, 1, 1, 2, 5, 2, 2, 2});
  OK(cusolverDnXsyevBatched_bufferSize(solver, options, noVectors, lower, 2, real, a, 2, real, w, real, &deviceBytes,
                                       &hostBytes, 2));
  OK(cusolverDnXsyevBatched(solver, options, noVectors, lower, 2, real, a, 2, real, w, real, WORKSPACE, info, 2));
  show("batch", w, 4);
}

// U S V' is the matrix again only if V is neither transposed nor conjugated.
static void polarSvd() {
  auto *a = reinterpret_cast<cuDoubleComplex *>(array<double>({1, 2, 3, -1, 0, 1, 2, 0, -1, 4, 5, 2}));
  auto *u = zeros<cuDoubleComplex>(6), *v = zeros<cuDoubleComplex>(6), *product = zeros<cuDoubleComplex>(6);
  double *s = zeros<double>(2), perturbation = -1;
  OK(cusolverDnXgesvdp_bufferSize(solver, options, CUSOLVER_EIG_MODE_VECTOR, 1, 3, 2, complex, a, 3, real, s, complex,
                                  u, 3, complex, v, 3, complex, &deviceBytes, &hostBytes));
  OK(cusolverDnXgesvdp(solver, options, CUSOLVER_EIG_MODE_VECTOR, 1, 3, 2, complex, a, 3, real, s, complex, u, 3,
                       complex, v, 3, complex, WORKSPACE, info, &perturbation));
  show("polar", s, 2);
  show("perturbation", &perturbation, 1);
  for (int at = 0; at < 6; ++at)
    for (int k = 0; k < 2; ++k)
      product[at] = cuCadd(product[at],
                           cuCmul(cuCmul(u[at % 3 + 3 * k], make_cuDoubleComplex(s[k], 0)), cuConj(v[at / 3 + 3 * k])));
  show("product", reinterpret_cast<double *>(product), 12);
}

static void randomisedSvd() {
  double *a = array<double>({1, 2, 3, 1, 0, 1, -1, 2, 4, 0, 1, 1}), *s = zeros<double>(3), *u = zeros<double>(16),
         *v = zeros<double>(9);
  OK(cusolverDnXgesvdr_bufferSize(solver, options, 'S', 'S', 4, 3, 1, 2, 2, real, a, 4, real, s, real, u, 4, real, v, 3,
                                  real, &deviceBytes, &hostBytes));
  OK(cusolverDnXgesvdr(solver, options, 'S', 'S', 4, 3, 1, 2, 2, real, a, 4, real, s, real, u, 4, real, v, 3, real,
                       WORKSPACE, info));
  show("randomised", s, 1);
  for (int at = 0; at < 12; ++at) a[at] = u[at % 4] * s[0] * v[at / 4];
  show("rank one", a, 12);
}

static void batchedSvd() {
  double *a = array<double>({3, 0, 4, 5, 9, 1, 1, 0, 2}), *s = zeros<double>(4), *u = zeros<double>(8),
         *v = zeros<double>(8);
  double residuals[2];
  int count = 0;
  OK(cusolverDnDgesvdaStridedBatched_bufferSize(solver, noVectors, 2, 2, 2, a, 2, 5, s, 2, u, 2, 4, v, 2, 4, &count,
                                                2));
  OK(cusolverDnDgesvdaStridedBatched(solver, noVectors, 2, 2, 2, a, 2, 5, s, 2, u, 2, 4, v, 2, 4, zeros<double>(count),
                                     count, info, residuals, 2));
  show("batched", s, 4);
  show("matrices kept", a, 9);
}

static void refinement() {
  double *a = array<double>({4, 1, 1, 2, 3, 1}), *b = array<double>({6, 7, 1}), *x = zeros<double>(3);
  int *pivots = zeros<int>(2), iterations = -99;
  OK(cusolverDnDSgesv_bufferSize(solver, 2, 1, a, 3, pivots, b, 3, x, 3, nullptr, &deviceBytes));
  OK(cusolverDnDSgesv(solver, 2, 1, a, 3, pivots, b, 3, x, 3, allocate(deviceBytes), deviceBytes, &iterations, info));
  show("solution", x, 2);
  show("matrix kept", a, 6);
  std::printf("converged: %d\n", iterations >= 0);

  cusolverDnIRSParams_t settings;
  cusolverDnIRSInfos_t report;
  OK(cusolverDnIRSParamsCreate(&settings));
  OK(cusolverDnIRSInfosCreate(&report));
  OK(cusolverDnIRSParamsSetSolverPrecisions(settings, CUSOLVER_R_64F, CUSOLVER_R_32F));
  OK(cusolverDnIRSParamsSetRefinementSolver(settings, CUSOLVER_IRS_REFINE_CLASSICAL));
  OK(cusolverDnIRSXgels_bufferSize(solver, settings, 3, 2, 1, &deviceBytes));
  OK(cusolverDnIRSXgels(solver, settings, report, 3, 2, 1, a, 3, b, 3, x, 3, allocate(deviceBytes), deviceBytes,
                        &iterations, info));
  show("least squares", x, 2);
  a = array<double>({1, 1, 2, 3, 1}), b = array<double>({6, 7}); // the last call may have overwritten them
  OK(cusolverDnIRSXgesv_bufferSize(solver, settings, 2, 1, &deviceBytes));
  OK(cusolverDnIRSXgesv(solver, settings, report, 2, 1, a, 3, b, 3, x, 3, allocate(deviceBytes), deviceBytes,
                        &iterations, info));
  show("expert", x, 2);
  OK(cusolverDnIRSParamsGetMaxIters(settings, &iterations));
  std::printf("at most %d iterations\n", iterations);
  OK(cusolverDnIRSInfosDestroy(report));
  OK(cusolverDnIRSParamsDestroy(settings));
}

static void fromRocsolver() {
  double *a = array<double>({2, 9, 3, 4});
  OK(cusolverDnXtrtri_bufferSize(solver, CUBLAS_FILL_MODE_UPPER, CUBLAS_DIAG_NON_UNIT, 2, real, a, 2, &deviceBytes,
                                 &hostBytes));
  OK(cusolverDnXtrtri(solver, CUBLAS_FILL_MODE_UPPER, CUBLAS_DIAG_NON_UNIT, 2, real, a, 2, WORKSPACE, info));
  show("inverse", a, 4);
  OK(cusolverDnDlaswp(solver, 2, a, 2, 1, 1, array<int>({2}), 1));
  show("swapped", a, 4);
}

int main() {
  info = zeros<int>(2);
  OK(cusolverDnCreate(&solver));
  OK(cusolverDnCreateParams(&options));
  OK(cusolverDnSetAdvOptions(options, CUSOLVERDN_GETRF, CUSOLVER_ALG_1));
  OK(cusolverDnXpotrf_bufferSize(solver, nullptr, lower, 3, real, symmetric(), 4, real, &deviceBytes, &hostBytes));
  eigenvalues();
  polarSvd();
  randomisedSvd();
  batchedSvd();
  refinement();
  fromRocsolver();
  OK(cusolverDnDestroyParams(options));
  OK(cusolverDnDestroy(solver));
}

// CHECK: eigenvalues: 2 3.697 7.303
// CHECK-NEXT: selected: 3.697 7.303
// CHECK-NEXT: selected: 2
// CHECK-NEXT: batch: 1 3 1 6
// CHECK-NEXT: polar: 7.098 3.952
// CHECK-NEXT: perturbation: 0
// CHECK-NEXT: product: 1 2 3 -1 0 1 2 0 -1 4 5 2
// CHECK-NEXT: randomised: 4.974
// CHECK-NEXT: rank one: 2.361 0.86 1.66 0.99 0.278 0.101 0.195 0.116 2.842 1.035 1.997 1.192
// CHECK-NEXT: batched: 6.708 2.236 2.288 0.874
// CHECK-NEXT: matrices kept: 3 0 4 5 9 1 1 0 2
// CHECK-NEXT: solution: 0.4 2.2
// CHECK-NEXT: matrix kept: 4 1 1 2 3 1
// CHECK-NEXT: converged: 1
// CHECK-NEXT: least squares: 0.37 2.111
// CHECK-NEXT: expert: 7.5 -0.5
// CHECK-NEXT: at most 50 iterations
// CHECK-NEXT: inverse: 0.5 9 -0.375 0.25
// CHECK-NEXT: swapped: 9 0.5 0.25 -0.375
