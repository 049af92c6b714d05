// nvcc leaves out the constructor of a `__shared__` object, where HIP's compiler rejects the declaration.
#ifndef HIPSHIFT_SHARED_MEMORY_H
#define HIPSHIFT_SHARED_MEMORY_H

#include <hip/hip_runtime.h>

namespace hipshift {

// The block's one object of the type, which is not constructed. Each declaration has a type of its own.
template <class Objects> __device__ inline Objects &shared_memory() {
  alignas(Objects) __shared__ unsigned char bytes[sizeof(Objects)];
  return *reinterpret_cast<Objects *>(bytes);
}

} // namespace hipshift

#endif
