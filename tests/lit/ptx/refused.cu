// What has no meaning on AMD is left as it is, and reported by instruction.
// REQUIRES: cuda
// RUN: rm -rf %t && mkdir %t && not %hipify %s -o %t/refused.hip 2> %t/messages
// RUN: FileCheck %s < %t/messages
// RUN: grep -c '^  asm' %t/refused.hip | grep -x 7
// clang-format off

// CHECK: refused.cu:[[@LINE+1]]:{{.*}} error: inline PTX cannot be translated: its text depends on 'type'
#define LOAD(type, to, from) asm("ld." #type " %0, [%1];" : "=r"(to) : "l"(from))

__device__ void refused(unsigned *out) {
  LOAD(global.u32, out[0], out);
  // CHECK: refused.cu:[[@LINE+1]]:{{.*}} error: {{.*}}'barrier.cluster.arrive'{{.*}}no thread block clusters
  asm volatile("barrier.cluster.arrive;" ::: "memory");
  // CHECK: refused.cu:[[@LINE+1]]:{{.*}} error: {{.*}}'bar.sync'{{.*}}two warps can share a wave
  asm volatile("membar.gl; bar.sync 1, 64;" ::: "memory");
  // CHECK: refused.cu:[[@LINE+1]]:{{.*}} error: {{.*}}'cp.async.bulk.commit_group'{{.*}}no tensor memory accelerator
  asm volatile("cp.async.bulk.commit_group;");
  // CHECK: refused.cu:[[@LINE+1]]:{{.*}} error: {{.*}}'%smid'
  asm volatile("mov.u32 %0, %%smid;" : "=r"(out[1]));
  // CHECK: refused.cu:[[@LINE+1]]:{{.*}} error: {{.*}}declares a name for other asm statements
  asm volatile(".reg .pred p;");
  // CHECK: refused.cu:[[@LINE+1]]:{{.*}} error: {{.*}}'trap'{{.*}}uses 'p', which this asm statement does not declare
  asm volatile("@p trap;");
  // CHECK: refused.cu:[[@LINE+1]]:{{.*}} error: {{.*}}'exit'{{.*}}a whole wave but not one thread
  asm volatile("exit;");
}
