// REQUIRES: cuda
// RUN: %exits_with 2 %hipify %s --no-output 2> %t.log && %check_messages
__global__ void kernel(int *lock, volatile int *flag, int *value) {
  if (threadIdx.x % 32 == 0)
    while (atomicCAS(lock, 0, 1) != 0) {}
  // SAYS: :[[#@LINE-1]]:5: error: this loop waits for another thread{{.*}} [spin-wait]
  while (*flag == 0) __threadfence();
  // SAYS: :[[#@LINE-1]]:3: error: this loop waits
  int lane = threadIdx.x & 31;
  if (lane < 16) *value = __shfl_xor_sync(0xffffffff, *value, 16);
  // SAYS: :[[#@LINE-1]]:3: error: lanes in both branches{{.*}} [divergent-sync]
  else *lock = __shfl_xor_sync(0xffffffff, *lock, 16);

  // None of these can hang: a whole block waits for another, an update is retried, a lock is freed within the loop.
  if (threadIdx.x == 0)
    while (atomicCAS(lock, 0, 1) != 0) {}
  for (int old = *value, seen; (seen = atomicCAS(value, old, old * 2)) != old;) old = seen;
  for (bool done = false; !done;)
    if (atomicCAS(lock, 0, 1) == 0) *value += 1, done = atomicExch(lock, 0);
  if (threadIdx.x / 32 == 0) *value = __shfl_sync(0xffffffff, *value, 0);
  else *lock = __shfl_sync(0xffffffff, *lock, 0);
}

// No thread of this kernel could be the one that it waits for.
__global__ void delay(volatile int *flag) {
  while (!*flag) {}
}
// A search reads another place each time.
__device__ int find(volatile int *keys, int key) {
  int slot = 0;
  while (keys[slot] != key) slot = (slot + 1) % 64;
  return slot;
}
// This kernel's own threads free the lock.
__device__ int mutex, total;
__global__ void tally() {
  while (atomicCAS(&mutex, 0, 1) != 0) {}
  // SAYS: :[[#@LINE-1]]:3: error: this loop waits
  total = total + 1;
  atomicExch(&mutex, 0);
}
// SAYS: what remains is 4 errors
