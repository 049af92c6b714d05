// The driver API's questions about an address. HIP has no answer for its context, and cuts its size and ID to 32 bits.
#ifndef HIPSHIFT_POINTER_QUERY_H
#define HIPSHIFT_POINTER_QUERY_H

#include "context.h"

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipshiftPointerGetAttribute hipPointerGetAttribute
#define hipshiftDrvPointerGetAttributes hipDrvPointerGetAttributes
#else
// Memory that HIP does not know gets the value that CUDA's call for several attributes gives it, and an error.
static inline hipError_t hipshiftPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                                     hipDeviceptr_t address) {
  if (!value) return hipErrorInvalidValue;
  if (attribute == HIP_POINTER_ATTRIBUTE_CONTEXT) {
    int device = 0;
    *(hipCtx_t *)value = HIPSHIFT_NULL;
    const hipError_t status = hipPointerGetAttribute(&device, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, address);
    return status == hipSuccess ? hipshiftDevicePrimaryCtxRetain((hipCtx_t *)value, device) : status;
  }
  if (attribute == HIP_POINTER_ATTRIBUTE_RANGE_SIZE) {
    hipDeviceptr_t start = HIPSHIFT_NULL;
    *(size_t *)value = 0;
    return hipMemGetAddressRange(&start, (size_t *)value, address);
  }
  if (attribute == HIP_POINTER_ATTRIBUTE_BUFFER_ID) *(unsigned long long *)value = 0;
  // CUDA writes four bytes for these, and HIP may write a bool.
  if (attribute == HIP_POINTER_ATTRIBUTE_IS_MANAGED || attribute == HIP_POINTER_ATTRIBUTE_MAPPED ||
      attribute == HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS)
    *(unsigned *)value = 0;
  return hipPointerGetAttribute(value, attribute, address);
}

static inline hipError_t hipshiftDrvPointerGetAttributes(unsigned count, hipPointer_attribute *attributes,
                                                         void **values, hipDeviceptr_t address) {
  if (!attributes || !values) return hipErrorInvalidValue;
  for (unsigned index = 0; index < count; ++index) {
    if (!values[index]) return hipErrorInvalidValue;
    const hipError_t status = hipshiftPointerGetAttribute(values[index], attributes[index], address);
    // Memory that HIP does not know is no error here. Any other failure has left the question unanswered.
    if (status == hipErrorInvalidValue || status == hipErrorNotFound)
      (void)hipGetLastError();
    else if (status != hipSuccess)
      return status;
  }
  return hipSuccess;
}
#endif

#endif // HIPSHIFT_POINTER_QUERY_H
