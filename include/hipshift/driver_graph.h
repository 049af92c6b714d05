// The driver API's graph nodes, where HIP has only the runtime's structs. These have the driver's fields, in its order.
#ifndef HIPSHIFT_DRIVER_GRAPH_H
#define HIPSHIFT_DRIVER_GRAPH_H

#include "context.h"
#include "texture_driver_copy.h"
#include <string.h>

#ifdef __HIP_PLATFORM_NVIDIA__ // where HIP lacks these names
typedef struct cudaChildGraphNodeParams hipChildGraphNodeParams;
typedef struct cudaEventWaitNodeParams hipEventWaitNodeParams;
typedef struct cudaEventRecordNodeParams hipEventRecordNodeParams;
typedef struct cudaMemFreeNodeParams hipMemFreeNodeParams;
#endif

// A node runs on the device of the stream that launches its graph, so the fields that name a context are not read.
typedef struct hipshiftDrvKernelNodeParams {
  hipFunction_t func;
  unsigned gridDimX, gridDimY, gridDimZ;
  unsigned blockDimX, blockDimY, blockDimZ;
  unsigned sharedMemBytes;
  void **kernelParams;
  void **extra;
  hipKernel_t kern; // used where `func` is null
  hipCtx_t ctx;
} hipshiftDrvKernelNodeParams;

typedef struct hipshiftDrvMemsetNodeParams {
  hipDeviceptr_t dst;
  size_t pitch;
  unsigned value;
  unsigned elementSize;
  size_t width, height;
  hipCtx_t ctx;
} hipshiftDrvMemsetNodeParams;

typedef struct hipshiftDrvMemcpyNodeParams {
  int flags;
  int reserved;
  hipCtx_t copyCtx;
  HIP_MEMCPY3D copyParams;
} hipshiftDrvMemcpyNodeParams;

typedef struct hipshiftDrvGraphNodeParams {
  hipGraphNodeType type;
  int reserved0[3];
  union {
    long long reserved1[29];
    hipshiftDrvKernelNodeParams kernel;
    hipshiftDrvMemcpyNodeParams memcpy;
    hipshiftDrvMemsetNodeParams memset;
    hipHostNodeParams host;
    hipChildGraphNodeParams graph;
    hipEventWaitNodeParams eventWait;
    hipEventRecordNodeParams eventRecord;
    hipExternalSemaphoreSignalNodeParams extSemSignal;
    hipExternalSemaphoreWaitNodeParams extSemWait;
    hipMemAllocNodeParams alloc;
    hipMemFreeNodeParams free;
    hipBatchMemOpNodeParams memOp;
  };
  long long reserved2;
} hipshiftDrvGraphNodeParams;

// HIP wants a context for a copy, where CUDA falls back on the current one.
static inline hipCtx_t hipshiftCopyContext(const hipshiftDrvMemcpyNodeParams *copy) {
  hipCtx_t context = copy->copyCtx;
  return context || hipshiftCtxGetCurrent(&context) == hipSuccess ? context : (hipCtx_t)HIPSHIFT_NULL;
}

#ifdef __HIP_PLATFORM_NVIDIA__
// The structs are laid out as the driver's, but for HIP's description of a copy.
static inline hipError_t hipshiftDrvGraphAddKernelNode(hipGraphNode_t *node, hipGraph_t graph,
                                                       const hipGraphNode_t *dependencies, size_t count,
                                                       const hipshiftDrvKernelNodeParams *parameters) {
  return hipCUResultTohipError(
      cuGraphAddKernelNode(node, graph, dependencies, count, (const CUDA_KERNEL_NODE_PARAMS *)parameters));
}

static inline hipError_t hipshiftDrvGraphKernelNodeSetParams(hipGraphNode_t node,
                                                             const hipshiftDrvKernelNodeParams *parameters) {
  return hipCUResultTohipError(cuGraphKernelNodeSetParams(node, (const CUDA_KERNEL_NODE_PARAMS *)parameters));
}

static inline hipError_t hipshiftDrvGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                                 const hipshiftDrvKernelNodeParams *parameters) {
  return hipCUResultTohipError(
      cuGraphExecKernelNodeSetParams(executable, node, (const CUDA_KERNEL_NODE_PARAMS *)parameters));
}

static inline hipError_t hipshiftDrvGraphKernelNodeGetParams(hipGraphNode_t node,
                                                             hipshiftDrvKernelNodeParams *parameters) {
  return hipCUResultTohipError(cuGraphKernelNodeGetParams(node, (CUDA_KERNEL_NODE_PARAMS *)parameters));
}

static inline hipError_t hipshiftDrvGraphAddNode(hipGraphNode_t *node, hipGraph_t graph,
                                                 const hipGraphNode_t *dependencies, size_t count,
                                                 hipshiftDrvGraphNodeParams *parameters) {
  if (parameters && parameters->type == hipGraphNodeTypeMemcpy)
    return hipshiftDrvGraphAddMemcpyNode(node, graph, dependencies, count, &parameters->memcpy.copyParams,
                                         hipshiftCopyContext(&parameters->memcpy));
  return hipCUResultTohipError(
      cuGraphAddNode_v2(node, graph, dependencies, HIPSHIFT_NULL, count, (CUgraphNodeParams *)parameters));
}

static inline hipError_t hipshiftDrvGraphNodeSetParams(hipGraphNode_t node, hipshiftDrvGraphNodeParams *parameters) {
  if (parameters && parameters->type == hipGraphNodeTypeMemcpy)
    return hipshiftDrvGraphMemcpyNodeSetParams(node, &parameters->memcpy.copyParams);
  return hipCUResultTohipError(cuGraphNodeSetParams(node, (CUgraphNodeParams *)parameters));
}

static inline hipError_t hipshiftDrvGraphExecNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                           hipshiftDrvGraphNodeParams *parameters) {
  if (parameters && parameters->type == hipGraphNodeTypeMemcpy)
    return hipshiftDrvGraphExecMemcpyNodeSetParams(executable, node, &parameters->memcpy.copyParams,
                                                   hipshiftCopyContext(&parameters->memcpy));
  return hipCUResultTohipError(cuGraphExecNodeSetParams(executable, node, (CUgraphNodeParams *)parameters));
}
#else
static inline hipKernelNodeParams hipshiftRuntimeKernelNode(const hipshiftDrvKernelNodeParams *kernel) {
  hipKernelNodeParams node;
  node.func = kernel->func ? (void *)kernel->func : (void *)kernel->kern;
  node.gridDim.x = kernel->gridDimX;
  node.gridDim.y = kernel->gridDimY;
  node.gridDim.z = kernel->gridDimZ;
  node.blockDim.x = kernel->blockDimX;
  node.blockDim.y = kernel->blockDimY;
  node.blockDim.z = kernel->blockDimZ;
  node.sharedMemBytes = kernel->sharedMemBytes;
  node.kernelParams = kernel->kernelParams;
  node.extra = kernel->extra;
  return node;
}

static inline hipError_t hipshiftDrvGraphAddKernelNode(hipGraphNode_t *node, hipGraph_t graph,
                                                       const hipGraphNode_t *dependencies, size_t count,
                                                       const hipshiftDrvKernelNodeParams *parameters) {
  if (!parameters) return hipErrorInvalidValue;
  const hipKernelNodeParams kernel = hipshiftRuntimeKernelNode(parameters);
  return hipGraphAddKernelNode(node, graph, dependencies, count, &kernel);
}

static inline hipError_t hipshiftDrvGraphKernelNodeSetParams(hipGraphNode_t node,
                                                             const hipshiftDrvKernelNodeParams *parameters) {
  if (!parameters) return hipErrorInvalidValue;
  const hipKernelNodeParams kernel = hipshiftRuntimeKernelNode(parameters);
  return hipGraphKernelNodeSetParams(node, &kernel);
}

static inline hipError_t hipshiftDrvGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                                 const hipshiftDrvKernelNodeParams *parameters) {
  if (!parameters) return hipErrorInvalidValue;
  const hipKernelNodeParams kernel = hipshiftRuntimeKernelNode(parameters);
  return hipGraphExecKernelNodeSetParams(executable, node, &kernel);
}

static inline hipError_t hipshiftDrvGraphKernelNodeGetParams(hipGraphNode_t node,
                                                             hipshiftDrvKernelNodeParams *parameters) {
  hipKernelNodeParams kernel;
  const hipError_t status = parameters ? hipGraphKernelNodeGetParams(node, &kernel) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  parameters->func = (hipFunction_t)kernel.func;
  parameters->gridDimX = kernel.gridDim.x;
  parameters->gridDimY = kernel.gridDim.y;
  parameters->gridDimZ = kernel.gridDim.z;
  parameters->blockDimX = kernel.blockDim.x;
  parameters->blockDimY = kernel.blockDim.y;
  parameters->blockDimZ = kernel.blockDim.z;
  parameters->sharedMemBytes = kernel.sharedMemBytes;
  parameters->kernelParams = kernel.kernelParams;
  parameters->extra = kernel.extra;
  parameters->kern = HIPSHIFT_NULL;
  return hipshiftCtxGetCurrent(&parameters->ctx);
}

// Any kind of node but a copy and a batch of memory operations, which have calls of their own.
static inline hipGraphNodeParams hipshiftRuntimeNode(const hipshiftDrvGraphNodeParams *parameters) {
  hipGraphNodeParams node = {parameters->type, {0}, {{0}}, 0};
  if (parameters->type == hipGraphNodeTypeKernel) {
    const hipKernelNodeParams kernel = hipshiftRuntimeKernelNode(&parameters->kernel);
    memcpy((void *)&node.kernel, &kernel, sizeof kernel);
  } else if (parameters->type == hipGraphNodeTypeMemset) {
    node.memset.dst = (void *)parameters->memset.dst;
    node.memset.pitch = parameters->memset.pitch;
    node.memset.value = parameters->memset.value;
    node.memset.elementSize = parameters->memset.elementSize;
    node.memset.width = parameters->memset.width;
    node.memset.height = parameters->memset.height;
  } else {
    memcpy(node.reserved1, parameters->reserved1, sizeof node.reserved1);
  }
  return node;
}

static inline hipError_t hipshiftDrvGraphAddNode(hipGraphNode_t *node, hipGraph_t graph,
                                                 const hipGraphNode_t *dependencies, size_t count,
                                                 hipshiftDrvGraphNodeParams *parameters) {
  if (!parameters) return hipErrorInvalidValue;
  if (parameters->type == hipGraphNodeTypeMemcpy)
    return hipshiftDrvGraphAddMemcpyNode(node, graph, dependencies, count, &parameters->memcpy.copyParams,
                                         hipshiftCopyContext(&parameters->memcpy));
  if (parameters->type == hipGraphNodeTypeBatchMemOp)
    return hipGraphAddBatchMemOpNode(node, graph, dependencies, count, &parameters->memOp);
  hipGraphNodeParams general = hipshiftRuntimeNode(parameters);
  const hipError_t status = hipGraphAddNode(node, graph, dependencies, count, &general);
  if (parameters->type == hipGraphNodeTypeMemAlloc) parameters->alloc.dptr = general.alloc.dptr;
  return status;
}

static inline hipError_t hipshiftDrvGraphNodeSetParams(hipGraphNode_t node, hipshiftDrvGraphNodeParams *parameters) {
  if (!parameters) return hipErrorInvalidValue;
  if (parameters->type == hipGraphNodeTypeMemcpy)
    return hipshiftDrvGraphMemcpyNodeSetParams(node, &parameters->memcpy.copyParams);
  if (parameters->type == hipGraphNodeTypeBatchMemOp) return hipGraphBatchMemOpNodeSetParams(node, &parameters->memOp);
  hipGraphNodeParams general = hipshiftRuntimeNode(parameters);
  return hipGraphNodeSetParams(node, &general);
}

static inline hipError_t hipshiftDrvGraphExecNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                           hipshiftDrvGraphNodeParams *parameters) {
  if (!parameters) return hipErrorInvalidValue;
  if (parameters->type == hipGraphNodeTypeMemcpy)
    return hipshiftDrvGraphExecMemcpyNodeSetParams(executable, node, &parameters->memcpy.copyParams,
                                                   hipshiftCopyContext(&parameters->memcpy));
  if (parameters->type == hipGraphNodeTypeBatchMemOp)
    return hipGraphExecBatchMemOpNodeSetParams(executable, node, &parameters->memOp);
  hipGraphNodeParams general = hipshiftRuntimeNode(parameters);
  return hipGraphExecNodeSetParams(executable, node, &general);
}
#endif

// CUDA 13's form. graph.h says why the edges' data can be ignored.
static inline hipError_t hipshiftDrvGraphAddNodeWithEdges(hipGraphNode_t *node, hipGraph_t graph,
                                                          const hipGraphNode_t *dependencies,
                                                          const hipGraphEdgeData *edges, size_t count,
                                                          hipshiftDrvGraphNodeParams *parameters) {
  (void)edges;
  return hipshiftDrvGraphAddNode(node, graph, dependencies, count, parameters);
}

#endif // HIPSHIFT_DRIVER_GRAPH_H
