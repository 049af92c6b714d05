// A header that spares its readers NVIDIA's goes on meaning the same type.
// RUN: rm -rf %t && mkdir %t && cp %s %t/plain.cpp && %hipify %t/plain.cpp -o %t/out.hip && %check_output --implicit-check-not=include
struct CUstream_st;
// CHECK: struct ihipStream_t;
void enqueue(CUstream_st *stream);
// CHECK: void enqueue(ihipStream_t *stream);
struct cudaArray;
// CHECK: struct hipArray;
