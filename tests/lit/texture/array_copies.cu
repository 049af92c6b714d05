// An array that is plain memory takes part in peer copies and in the copy nodes of graphs.
// REQUIRES: cuda, rocm
// RUN: %port && %run_on_model %t/out.hip | FileCheck %s --match-full-lines
#include <cassert>
#include <cstdio>
#include <initializer_list>

#define OK(call) assert((call) == cudaSuccess)

static cudaArray *first, *second;

static void show(const char *name) {
  int texels[8];
  OK(cudaMemcpy2DFromArray(texels, 16, second, 0, 0, 16, 2, cudaMemcpyDeviceToHost));
  std::printf("%s:", name);
  for (const int texel : texels) std::printf(" %d", texel);
  std::printf("\n");
  const int zeros[8] = {};
  OK(cudaMemcpy2DToArray(second, 0, 0, zeros, 16, 16, 2, cudaMemcpyHostToDevice));
}

// Two texels of each row, which start at `left` in the first array and at 1 in the second.
template <class Copy> Copy columns(size_t left) {
  Copy copy = {};
  copy.srcArray = first;
  copy.dstArray = second;
  copy.srcPos = make_cudaPos(left, 0, 0);
  copy.dstPos = make_cudaPos(1, 0, 0);
  copy.extent = make_cudaExtent(2, 2, 1);
  return copy;
}

static void peerCopies() {
  auto copy = columns<cudaMemcpy3DPeerParms>(2);
  OK(cudaMemcpy3DPeer(&copy));
  show("peer"); // CHECK: peer: 1 3 4 4 5 7 8 8
  copy.srcPos.x = 0;
  OK(cudaMemcpy3DPeerAsync(&copy));
  show("peer, in a stream"); // CHECK-NEXT: peer, in a stream: 0 1 2 0 0 5 6 0
  copy.srcPos.x = 3;
  assert(cudaMemcpy3DPeer(&copy) == cudaErrorInvalidValue);
}

// CUDA updates an instantiated copy only if it has one row.
static cudaMemcpy3DParms nodeCopy(size_t left) {
  auto copy = columns<cudaMemcpy3DParms>(left);
  copy.extent.height = 1;
  copy.kind = cudaMemcpyDeviceToDevice;
  return copy;
}

static void launch(cudaGraphExec_t executable, const char *name) {
  OK(cudaGraphLaunch(executable, 0));
  OK(cudaDeviceSynchronize());
  show(name);
}

static cudaGraphExec_t instantiate(cudaGraph_t graph) {
  cudaGraphExec_t executable;
  OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  return executable;
}

static void copyNodes() {
  cudaGraph_t graph;
  cudaGraphNode_t node;
  OK(cudaGraphCreate(&graph, 0));
  cudaMemcpy3DParms copy = nodeCopy(0);
  OK(cudaGraphAddMemcpyNode(&node, graph, nullptr, 0, &copy));
  launch(instantiate(graph), "added"); // CHECK-NEXT: added: 0 1 2 0 0 0 0 0
  copy = nodeCopy(1);
  OK(cudaGraphMemcpyNodeSetParams(node, &copy));
  const cudaGraphExec_t executable = instantiate(graph);
  launch(executable, "set"); // CHECK-NEXT: set: 0 2 3 0 0 0 0 0
  copy = nodeCopy(2);
  OK(cudaGraphExecMemcpyNodeSetParams(executable, node, &copy));
  launch(executable, "updated"); // CHECK-NEXT: updated: 0 3 4 0 0 0 0 0
}

static void generalNodes() {
  cudaGraph_t graph;
  cudaGraphNode_t node;
  OK(cudaGraphCreate(&graph, 0));
  cudaGraphNodeParams general = {cudaGraphNodeTypeMemcpy};
  general.memcpy.copyParams = nodeCopy(2);
#if CUDART_VERSION >= 13000
  OK(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &general));
#else
  OK(cudaGraphAddNode(&node, graph, nullptr, 0, &general));
#endif
  launch(instantiate(graph), "general"); // CHECK-NEXT: general: 0 3 4 0 0 0 0 0
  general.memcpy.copyParams = nodeCopy(1);
  OK(cudaGraphNodeSetParams(node, &general));
  const cudaGraphExec_t executable = instantiate(graph);
  launch(executable, "general, set"); // CHECK-NEXT: general, set: 0 2 3 0 0 0 0 0
  general.memcpy.copyParams = nodeCopy(0);
  OK(cudaGraphExecNodeSetParams(executable, node, &general));
  launch(executable, "general, updated"); // CHECK-NEXT: general, updated: 0 1 2 0 0 0 0 0
}

int main() {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  const int texels[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  for (cudaArray **array : {&first, &second}) {
    OK(cudaMallocArray(array, &format, 4, 2));
    OK(cudaMemcpy2DToArray(*array, 0, 0, texels, 16, 16, 2, cudaMemcpyHostToDevice));
  }
  peerCopies();
  copyNodes();
  generalNodes();
}
