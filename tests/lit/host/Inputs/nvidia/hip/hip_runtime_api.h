// As much of HIP's NVIDIA back end as nvidia_back_end.cu meets.
#pragma once

#include <cuda_runtime_api.h>

using hipStream_t = cudaStream_t;
using hipChannelFormatDesc = cudaChannelFormatDesc;

struct hipDeviceProp_t {
  size_t sharedMemPerMultiprocessor;
  char maxSharedMemoryPerMultiProcessor;
};
