// What has no twin is reported with a remedy, and an emulated product says so.
// REQUIRES: cuda
// RUN: rm -rf %t && mkdir %t && not %hipify %s -o %t/main.hip -- -arch=sm_90 2>&1 | FileCheck %s
#include <cooperative_groups.h>
#include <mma.h>

namespace cg = cooperative_groups;
namespace wmma = nvcuda::wmma;

// CHECK: reported.cu:[[@LINE+1]]:{{.*}}error: {{.*}}no thread block clusters
__global__ void clustered() { cg::this_cluster().sync(); }

__global__ void multiply() {
  wmma::fragment<wmma::matrix_a, 32, 8, 16, half, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 32, 8, 16, half, wmma::col_major> right;
  wmma::fragment<wmma::accumulator, 32, 8, 16, float> sum;
  // CHECK: reported.cu:[[@LINE+2]]:{{.*}}warning: {{.*}}emulated
  // CHECK: rocWMMA
  wmma::mma_sync(sum, left, right, sum);
}
