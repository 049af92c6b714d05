// The runtime API's graph nodes that may copy an array. One that texture_array.h keeps in plain memory takes part as
// that memory; any other node reaches HIP as it is.
#ifndef HIPSHIFT_TEXTURE_GRAPH_H
#define HIPSHIFT_TEXTURE_GRAPH_H

#include "texture_array.h"

static inline hipError_t hipshiftGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                                                    const hipGraphNode_t *dependencies, size_t count,
                                                    const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms resolved;
  if (!hipshiftResolveCopy(&resolved, copy)) return hipErrorInvalidValue;
  return hipGraphAddMemcpyNode(node, graph, dependencies, count, &resolved);
}

static inline hipError_t hipshiftGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms resolved;
  return hipshiftResolveCopy(&resolved, copy) ? hipGraphMemcpyNodeSetParams(node, &resolved) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                              const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms resolved;
  if (!hipshiftResolveCopy(&resolved, copy)) return hipErrorInvalidValue;
  return hipGraphExecMemcpyNodeSetParams(executable, node, &resolved);
}

static inline int hipshiftIsCopyNode(const hipGraphNodeParams *parameters) {
  return parameters && parameters->type == hipGraphNodeTypeMemcpy;
}

static inline hipError_t hipshiftGraphAddNode(hipGraphNode_t *node, hipGraph_t graph,
                                              const hipGraphNode_t *dependencies, size_t count,
                                              hipGraphNodeParams *parameters) {
  if (!hipshiftIsCopyNode(parameters)) return hipGraphAddNode(node, graph, dependencies, count, parameters);
  return hipshiftGraphAddMemcpyNode(node, graph, dependencies, count, &parameters->memcpy.copyParams);
}

// CUDA 13's form. graph.h says why the edges' data can be ignored.
static inline hipError_t hipshiftGraphAddNodeWithEdges(hipGraphNode_t *node, hipGraph_t graph,
                                                       const hipGraphNode_t *dependencies,
                                                       const hipGraphEdgeData *edges, size_t count,
                                                       hipGraphNodeParams *parameters) {
  (void)edges;
  return hipshiftGraphAddNode(node, graph, dependencies, count, parameters);
}

static inline hipError_t hipshiftGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams *parameters) {
  if (!hipshiftIsCopyNode(parameters)) return hipGraphNodeSetParams(node, parameters);
  return hipshiftGraphMemcpyNodeSetParams(node, &parameters->memcpy.copyParams);
}

static inline hipError_t hipshiftGraphExecNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                        hipGraphNodeParams *parameters) {
  if (!hipshiftIsCopyNode(parameters)) return hipGraphExecNodeSetParams(executable, node, parameters);
  return hipshiftGraphExecMemcpyNodeSetParams(executable, node, &parameters->memcpy.copyParams);
}

#endif // HIPSHIFT_TEXTURE_GRAPH_H
