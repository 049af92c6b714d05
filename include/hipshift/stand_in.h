// For text that HIP's compiler reads as a call of a device function, and a host compiler as a call of your stand-in.
#ifndef HIPSHIFT_STAND_IN_H
#define HIPSHIFT_STAND_IN_H

#if defined(__HIPCC__) || defined(__CUDACC__)
#define HIPSHIFT_HIP_OR_HOST(in_hip, in_host_code) in_hip
#else
#define HIPSHIFT_HIP_OR_HOST(in_hip, in_host_code) in_host_code
#endif

#endif
