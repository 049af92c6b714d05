#pragma once

#include <hip/hip_runtime_api.h>

#ifndef HIP_INCLUDE_HIP_NVIDIA_DETAIL_HIP_ATOMICS_H
__device__ float atomicMax(float *, float) = delete;
#endif
