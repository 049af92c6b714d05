// The attributes and properties of a device that HIP lacks, keeps elsewhere or fills in otherwise.
#ifndef HIPSHIFT_DEVICE_QUERY_H
#define HIPSHIFT_DEVICE_QUERY_H

#include "c_and_cpp.h"
#include "compute_capability.h"

// Each has CUDA's number, moved to where HIP has no attributes.
enum { hipshiftAttributeBase = 30000 };
#define HIPSHIFT_ATTRIBUTE(hipshift_name, hipshift_number)                                                             \
  HIPSHIFT_ENUMERATOR(hipDeviceAttribute_t, hipshift_name, hipshiftAttributeBase + hipshift_number)

HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DLayeredWidth, 27);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DLayeredHeight, 28);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DLayeredLayers, 29);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeTccDriver, 35);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture1DLayeredWidth, 42);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture1DLayeredLayers, 43);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeCanTex2DGather, 44);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DGatherWidth, 45);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DGatherHeight, 46);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture3DWidthAlt, 47);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture3DHeightAlt, 48);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture3DDepthAlt, 49);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTextureCubemapLayeredWidth, 53);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTextureCubemapLayeredLayers, 54);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface2DWidth, 56);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface2DHeight, 57);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface3DWidth, 58);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface3DHeight, 59);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface3DDepth, 60);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface1DLayeredWidth, 61);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface1DLayeredLayers, 62);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface2DLayeredWidth, 63);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface2DLayeredHeight, 64);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurface2DLayeredLayers, 65);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurfaceCubemapWidth, 66);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurfaceCubemapLayeredWidth, 67);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxSurfaceCubemapLayeredLayers, 68);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DLinearWidth, 70);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DLinearHeight, 71);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DLinearPitch, 72);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DMipmappedWidth, 73);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMaxTexture2DMipmappedHeight, 74);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeSingleToDoublePrecisionPerfRatio, 87);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeCanFlushRemoteWrites, 98);
HIPSHIFT_ATTRIBUTE(hipshiftAttributePosixFileDescriptorSupported, 103);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeWin32HandleSupported, 104);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeWin32KmtHandleSupported, 105);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeGenericCompressionSupported, 107);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeGPUDirectRDMAWithVMMSupported, 110);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeSparseArraySupported, 112);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeHostRegisterReadOnlySupported, 113);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeTimelineSemaphoreInteropSupported, 114);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeGPUDirectRDMASupported, 116);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeGPUDirectRDMAFlushWritesOptions, 117);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeGPUDirectRDMAWritesOrdering, 118);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeClusterLaunch, 120);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeDeferredMappingArraySupported, 121);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeDmaBufSupported, 124);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeIpcEventSupport, 125);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMemSyncDomainCount, 126);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeTensorMapAccessSupported, 127);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeFabricHandleSupported, 128);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeUnifiedFunctionPointers, 129);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeNumaConfig, 130);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeNumaId, 131);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMulticastSupported, 132);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMpsEnabled, 133);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeD3D12CigSupported, 135);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMemDecompressAlgorithmMask, 136);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeMemDecompressMaximumLength, 137);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeVulkanCigSupported, 138);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeHostNumaVMMSupported, 141);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeHostNumaMemoryPoolsSupported, 142);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeHostNumaMultinodeIpcSupported, 143);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeHostMemoryPoolsSupported, 144);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeHostVMMSupported, 145);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeHostAllocDmaBufSupported, 146);
HIPSHIFT_ATTRIBUTE(hipshiftAttributeOnlyPartialHostNativeAtomicSupported, 147);

#undef HIPSHIFT_ATTRIBUTE

#ifdef __HIP_PLATFORM_NVIDIA__
static inline hipError_t hipshiftQueryDevice(int *value, hipDeviceAttribute_t attribute, int device) {
  // HIP refuses this one, which has lost its name in CUDA 13's runtime and is still the driver's.
  const int number = attribute == hipDeviceAttributeCooperativeMultiDeviceLaunch
                         ? (int)CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH
                         : (int)attribute - hipshiftAttributeBase;
  if (number < 0) return hipDeviceGetAttribute(value, attribute, device);
  return hipCUDAErrorTohipError(cudaDeviceGetAttribute(value, (enum cudaDeviceAttr)number, device));
}
#else
static inline int hipshiftAttributeOf(const hipDeviceProp_t *device, int attribute) {
  switch (attribute) {
  case hipshiftAttributeMaxTexture2DLayeredWidth: return device->maxTexture2DLayered[0];
  case hipshiftAttributeMaxTexture2DLayeredHeight: return device->maxTexture2DLayered[1];
  case hipshiftAttributeMaxTexture2DLayeredLayers: return device->maxTexture2DLayered[2];
  case hipshiftAttributeTccDriver: return device->tccDriver;
  case hipshiftAttributeMaxTexture1DLayeredWidth: return device->maxTexture1DLayered[0];
  case hipshiftAttributeMaxTexture1DLayeredLayers: return device->maxTexture1DLayered[1];
  case hipshiftAttributeCanTex2DGather: return device->maxTexture2DGather[0] > 0;
  case hipshiftAttributeMaxTexture2DGatherWidth: return device->maxTexture2DGather[0];
  case hipshiftAttributeMaxTexture2DGatherHeight: return device->maxTexture2DGather[1];
  case hipshiftAttributeMaxTexture3DWidthAlt: return device->maxTexture3DAlt[0];
  case hipshiftAttributeMaxTexture3DHeightAlt: return device->maxTexture3DAlt[1];
  case hipshiftAttributeMaxTexture3DDepthAlt: return device->maxTexture3DAlt[2];
  case hipshiftAttributeMaxTextureCubemapLayeredWidth: return device->maxTextureCubemapLayered[0];
  case hipshiftAttributeMaxTextureCubemapLayeredLayers: return device->maxTextureCubemapLayered[1];
  case hipshiftAttributeMaxSurface2DWidth: return device->maxSurface2D[0];
  case hipshiftAttributeMaxSurface2DHeight: return device->maxSurface2D[1];
  case hipshiftAttributeMaxSurface3DWidth: return device->maxSurface3D[0];
  case hipshiftAttributeMaxSurface3DHeight: return device->maxSurface3D[1];
  case hipshiftAttributeMaxSurface3DDepth: return device->maxSurface3D[2];
  case hipshiftAttributeMaxSurface1DLayeredWidth: return device->maxSurface1DLayered[0];
  case hipshiftAttributeMaxSurface1DLayeredLayers: return device->maxSurface1DLayered[1];
  case hipshiftAttributeMaxSurface2DLayeredWidth: return device->maxSurface2DLayered[0];
  case hipshiftAttributeMaxSurface2DLayeredHeight: return device->maxSurface2DLayered[1];
  case hipshiftAttributeMaxSurface2DLayeredLayers: return device->maxSurface2DLayered[2];
  case hipshiftAttributeMaxSurfaceCubemapWidth: return device->maxSurfaceCubemap;
  case hipshiftAttributeMaxSurfaceCubemapLayeredWidth: return device->maxSurfaceCubemapLayered[0];
  case hipshiftAttributeMaxSurfaceCubemapLayeredLayers: return device->maxSurfaceCubemapLayered[1];
  case hipshiftAttributeMaxTexture2DLinearWidth: return device->maxTexture2DLinear[0];
  case hipshiftAttributeMaxTexture2DLinearHeight: return device->maxTexture2DLinear[1];
  case hipshiftAttributeMaxTexture2DLinearPitch: return device->maxTexture2DLinear[2];
  case hipshiftAttributeMaxTexture2DMipmappedWidth: return device->maxTexture2DMipmap[0];
  case hipshiftAttributeMaxTexture2DMipmappedHeight: return device->maxTexture2DMipmap[1];
  case hipshiftAttributeSingleToDoublePrecisionPerfRatio: return device->singleToDoublePrecisionPerfRatio;
  case hipshiftAttributePosixFileDescriptorSupported:
    return (device->memoryPoolSupportedHandleTypes & hipMemHandleTypePosixFileDescriptor) != 0;
  case hipshiftAttributeHostRegisterReadOnlySupported: return device->hostRegisterReadOnlySupported;
  case hipshiftAttributeTimelineSemaphoreInteropSupported: return device->timelineSemaphoreInteropSupported;
  case hipshiftAttributeGPUDirectRDMASupported: return device->gpuDirectRDMASupported;
  case hipshiftAttributeGPUDirectRDMAFlushWritesOptions: return (int)device->gpuDirectRDMAFlushWritesOptions;
  case hipshiftAttributeGPUDirectRDMAWritesOrdering: return device->gpuDirectRDMAWritesOrdering;
  case hipshiftAttributeIpcEventSupport: return device->ipcEventSupported;
  case hipshiftAttributeMemSyncDomainCount: return 1;
  case hipshiftAttributeNumaId: return -1;
  default: return 0; // the others ask for features that ROCm does not have
  }
}

// `hipDeviceGetAttribute`, for HIP's attributes and those above.
static inline hipError_t hipshiftQueryDevice(int *value, hipDeviceAttribute_t attribute, int device) {
  if ((int)attribute < hipshiftAttributeBase) return hipshiftGetComputeCapability(value, attribute, device);
  hipDeviceProp_t properties;
  const hipError_t status = value ? hipGetDeviceProperties(&properties, device) : hipErrorInvalidValue;
  if (status == hipSuccess) *value = hipshiftAttributeOf(&properties, (int)attribute);
  return status;
}
#endif

// These stand for fields of the properties. Addresses are always unified, though HIP's field is 0 for most cards.
#define hipshiftUnifiedAddressing(properties) ((void)(properties), 1)
#define hipshiftAbsentFeature(properties) ((void)(properties), 0)
#define hipshiftDeviceNumaId(properties) ((void)(properties), -1)

#endif // HIPSHIFT_DEVICE_QUERY_H
