// Streams, events and graphs of copies. Work is done in the call that asks for it, so there is never any to wait for.
#include <hip/hip_runtime_api.h>

#include <chrono>
#include <list>

// NOLINTBEGIN(readability-identifier-naming): HIP's handles point to these.
struct ihipStream_t {};
struct ihipEvent_t {
  std::chrono::steady_clock::time_point time;
};
struct hipGraphNode {
  hipMemcpy3DParms copy;
};
struct ihipGraph {
  std::list<hipGraphNode> nodes; // each after those that it depends on
};
struct hipGraphExec {
  std::list<std::pair<hipGraphNode_t, hipMemcpy3DParms>> copies;
};
// NOLINTEND(readability-identifier-naming)

namespace {

template <class Object> hipError_t create(Object **handle) {
  *handle = new Object;
  return hipSuccess;
}

template <class Object> hipError_t destroy(Object *handle) {
  delete handle;
  return hipSuccess;
}

} // namespace

hipError_t hipDeviceSynchronize() { return hipSuccess; }

hipError_t hipStreamCreate(hipStream_t *stream) { return create(stream); }
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned) { return create(stream); }
hipError_t hipStreamDestroy(hipStream_t stream) { return destroy(stream); }
hipError_t hipStreamSynchronize(hipStream_t) { return hipSuccess; }

hipError_t hipEventCreate(hipEvent_t *event) { return create(event); }
hipError_t hipEventDestroy(hipEvent_t event) { return destroy(event); }
hipError_t hipEventSynchronize(hipEvent_t) { return hipSuccess; }

hipError_t hipEventRecord(hipEvent_t event, hipStream_t) {
  event->time = std::chrono::steady_clock::now();
  return hipSuccess;
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t end) {
  *milliseconds = std::chrono::duration<float, std::milli>(end->time - start->time).count();
  return hipSuccess;
}

hipError_t hipGraphCreate(hipGraph_t *graph, unsigned) { return create(graph); }
hipError_t hipGraphDestroy(hipGraph_t graph) { return destroy(graph); }
hipError_t hipGraphExecDestroy(hipGraphExec_t executable) { return destroy(executable); }

hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *, size_t,
                                 const hipMemcpy3DParms *copy) {
  *node = &graph->nodes.emplace_back(*copy);
  return hipSuccess;
}

hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms *copy) {
  node->copy = *copy;
  return hipSuccess;
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph, unsigned long long) {
  *executable = new hipGraphExec;
  for (hipGraphNode &node : graph->nodes) (*executable)->copies.emplace_back(&node, node.copy);
  return hipSuccess;
}

hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, hipMemcpy3DParms *copy) {
  for (auto &[origin, kept] : executable->copies)
    if (origin == node) kept = *copy;
  return hipSuccess;
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t) {
  for (const auto &[origin, copy] : executable->copies)
    if (const hipError_t status = hipMemcpy3D(&copy); status != hipSuccess) return status;
  return hipSuccess;
}

// The model has no other nodes than copies, and those only through their own calls.
hipError_t hipGraphAddNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, hipGraphNodeParams *) {
  return hipErrorNotSupported;
}
hipError_t hipGraphNodeSetParams(hipGraphNode_t, hipGraphNodeParams *) { return hipErrorNotSupported; }
hipError_t hipGraphExecNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipGraphNodeParams *) {
  return hipErrorNotSupported;
}
