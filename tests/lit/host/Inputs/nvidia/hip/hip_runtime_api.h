// As much of HIP's NVIDIA back end as nvidia_back_end.cu meets. The forms that it must not reach are deleted.
#pragma once

#include <cuda_runtime_api.h>

using hipError_t = cudaError_t;
using hipMemcpyKind = cudaMemcpyKind;
using hipStream_t = cudaStream_t;
using hipChannelFormatDesc = cudaChannelFormatDesc;
constexpr hipMemcpyKind hipMemcpyHostToDevice = cudaMemcpyHostToDevice, hipMemcpyDeviceToHost = cudaMemcpyDeviceToHost;

struct hipDeviceProp_t {
  size_t sharedMemPerMultiprocessor;
  char maxSharedMemoryPerMultiProcessor;
};

inline hipError_t hipCUDAErrorTohipError(cudaError_t error) { return error; }

hipError_t hipMemcpyToSymbol(const void *, const void *, size_t) = delete;
hipError_t hipMemcpyFromSymbol(void *, const void *, size_t) = delete;
hipError_t hipGetSymbolAddress(void **, const void *) = delete;
