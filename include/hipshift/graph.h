// Calls of CUDA's graph API that HIP gives other parameters.
//
// Since CUDA 13 each edge carries data, which can let a kernel start before the one that it depends on has ended. HIP's
// edges always wait for the end, which is never too early. So edge data is ignored, and reads back as the default.
#ifndef HIPSHIFT_GRAPH_H
#define HIPSHIFT_GRAPH_H

#include "c_and_cpp.h"
#include <hip/hip_runtime_api.h>
#include <string.h>

static inline hipError_t hipshiftGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                                      const hipGraphNode_t *to, const hipGraphEdgeData *edges,
                                                      size_t count) {
  (void)edges;
  return hipGraphAddDependencies(graph, from, to, count);
}

static inline hipError_t hipshiftGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                                         const hipGraphNode_t *to, const hipGraphEdgeData *edges,
                                                         size_t count) {
  (void)edges;
  return hipGraphRemoveDependencies(graph, from, to, count);
}

static inline hipError_t hipshiftStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t *dependencies,
                                                                 const hipGraphEdgeData *edges, size_t count,
                                                                 unsigned flags HIPSHIFT_DEFAULT(0)) {
  (void)edges;
  return hipStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}

static inline hipError_t hipshiftStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                                           const hipGraphNode_t *dependencies,
                                                           const hipGraphEdgeData *edges, size_t count,
                                                           hipStreamCaptureMode mode) {
  (void)edges;
  return hipStreamBeginCaptureToGraph(stream, graph, dependencies, HIPSHIFT_NULL, count, mode);
}

// Completes a query that has listed `*count` nodes.
static inline hipError_t hipshiftWithDefaultEdges(hipError_t status, const hipGraphNode_t *nodes,
                                                  hipGraphEdgeData *edges, const size_t *count) {
  if (status == hipSuccess && nodes && edges) memset(edges, 0, *count * sizeof *edges);
  return status;
}

static inline hipError_t hipshiftGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to,
                                               hipGraphEdgeData *edges, size_t *count) {
  return hipshiftWithDefaultEdges(hipGraphGetEdges(graph, from, to, count), from, edges, count);
}

static inline hipError_t hipshiftGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *dependencies,
                                                          hipGraphEdgeData *edges, size_t *count) {
  return hipshiftWithDefaultEdges(hipGraphNodeGetDependencies(node, dependencies, count), dependencies, edges, count);
}

static inline hipError_t hipshiftGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *dependents,
                                                            hipGraphEdgeData *edges, size_t *count) {
  return hipshiftWithDefaultEdges(hipGraphNodeGetDependentNodes(node, dependents, count), dependents, edges, count);
}

// `*edges` becomes null, which the calls that take edge data read as the default for each edge.
static inline hipError_t hipshiftStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                                      unsigned long long *id HIPSHIFT_DEFAULT(nullptr),
                                                      hipGraph_t *graph HIPSHIFT_DEFAULT(nullptr),
                                                      const hipGraphNode_t **dependencies HIPSHIFT_DEFAULT(nullptr),
                                                      const hipGraphEdgeData **edges HIPSHIFT_DEFAULT(nullptr),
                                                      size_t *count HIPSHIFT_DEFAULT(nullptr)) {
#if !defined(__HIP_PLATFORM_NVIDIA__)
  if (edges) *edges = HIPSHIFT_NULL;
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
#elif CUDA_VERSION >= 13000
  return hipCUDAErrorTohipError(cudaStreamGetCaptureInfo(stream, status, id, graph, dependencies, edges, count));
#else
  return hipCUDAErrorTohipError(cudaStreamGetCaptureInfo_v3(stream, status, id, graph, dependencies, edges, count));
#endif
}

static inline hipError_t hipshiftGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

typedef struct hipshiftGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode; // always null, since HIP does not tell
} hipshiftGraphExecUpdateResultInfo;

static inline hipError_t hipshiftGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                                 hipshiftGraphExecUpdateResultInfo *info) {
  if (!info) return hipErrorInvalidValue;
  info->errorNode = info->errorFromNode = HIPSHIFT_NULL;
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

// AMD's runtime takes the source first.
static inline hipError_t hipshiftGraphKernelNodeCopyAttributes(hipGraphNode_t target, hipGraphNode_t source) {
#ifdef __HIP_PLATFORM_NVIDIA__
  return hipGraphKernelNodeCopyAttributes(target, source);
#else
  return hipGraphKernelNodeCopyAttributes(source, target);
#endif
}

static inline hipError_t hipshiftGraphBatchMemOpNodeSetParams(hipGraphNode_t node,
                                                              const hipBatchMemOpNodeParams *parameters) {
  return hipGraphBatchMemOpNodeSetParams(node, (hipBatchMemOpNodeParams *)parameters);
}

#ifdef __cplusplus
extern "C++" {

// The graph owns `object`, and deletes it with the last reference.
template <class Object>
hipError_t hipshiftUserObjectCreate(hipUserObject_t *handle, Object *object, unsigned references, unsigned flags) {
  return hipUserObjectCreate(
      handle, object, [](void *owned) { delete static_cast<Object *>(owned); }, references, flags);
}

// A device variable, given as itself or by its address. HIP's graph calls take only the address.
class hipshiftSymbol {
public:
  hipshiftSymbol(const void *address) : address_(address) {}
  template <class Variable> hipshiftSymbol(const Variable &variable) : address_((const void *)&variable) {}
  operator const void *() const { return address_; }

private:
  const void *address_;
};

} // extern "C++"
#else
typedef const void *hipshiftSymbol;
#endif

static inline hipError_t hipshiftGraphAddMemcpyNodeToSymbol(hipGraphNode_t *node, hipGraph_t graph,
                                                            const hipGraphNode_t *dependencies, size_t count,
                                                            hipshiftSymbol target, const void *source, size_t bytes,
                                                            size_t offset, hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeToSymbol(node, graph, dependencies, count, target, source, bytes, offset, kind);
}

static inline hipError_t hipshiftGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *node, hipGraph_t graph,
                                                              const hipGraphNode_t *dependencies, size_t count,
                                                              void *target, hipshiftSymbol source, size_t bytes,
                                                              size_t offset, hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, count, target, source, bytes, offset, kind);
}

static inline hipError_t hipshiftGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, hipshiftSymbol target,
                                                                  const void *source, size_t bytes, size_t offset,
                                                                  hipMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsToSymbol(node, target, source, bytes, offset, kind);
}

static inline hipError_t hipshiftGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void *target,
                                                                    hipshiftSymbol source, size_t bytes, size_t offset,
                                                                    hipMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsFromSymbol(node, target, source, bytes, offset, kind);
}

static inline hipError_t hipshiftGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                                      hipshiftSymbol target, const void *source,
                                                                      size_t bytes, size_t offset, hipMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsToSymbol(executable, node, target, source, bytes, offset, kind);
}

static inline hipError_t hipshiftGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                                        void *target, hipshiftSymbol source,
                                                                        size_t bytes, size_t offset,
                                                                        hipMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, target, source, bytes, offset, kind);
}

#endif // HIPSHIFT_GRAPH_H
