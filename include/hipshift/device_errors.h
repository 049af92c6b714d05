// CUDA puts an error into words in device code too. HIP's own words exist only on the host.
#ifndef HIPSHIFT_DEVICE_ERRORS_H
#define HIPSHIFT_DEVICE_ERRORS_H

#include <hip/hip_runtime.h>

namespace hipshift {

__host__ __device__ inline const char *error_string(hipError_t error) {
#ifdef __HIP_DEVICE_COMPILE__
  return error == hipSuccess ? "no error" : "an error that only the host can describe";
#else
  return hipGetErrorString(error);
#endif
}

__host__ __device__ inline const char *error_name(hipError_t error) {
#ifdef __HIP_DEVICE_COMPILE__
  return error == hipSuccess ? "hipSuccess" : "an error that only the host can name";
#else
  return hipGetErrorName(error);
#endif
}

} // namespace hipshift

#endif
