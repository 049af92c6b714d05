// NVML's queries get ROCm SMI's readings in NVML's units, whether or not nvml.h is installed.
// REQUIRES: rocm
// RUN: %port && %check_output && %build_with smi.h && %t/run | FileCheck %s --check-prefix=PRINTS
#include <cassert>
#include <cstdio>
#if __has_include(<nvml.h>)
// CHECK: #include "hipshift/management.h"
#include <nvml.h>

#define OK(call) assert((call) == NVML_SUCCESS)

int main() {
  nvmlDevice_t first, second;
  OK(nvmlInit());
  OK(nvmlDeviceGetHandleByIndex_v2(0, &first));
  assert(nvmlDeviceGetHandleByIndex(2, &second) == NVML_ERROR_INVALID_ARGUMENT);
  assert(nvmlDeviceGetHandleByPciBusId("0000:c2:00.0", &second) == NVML_ERROR_NOT_FOUND);
  OK(nvmlDeviceGetHandleByPciBusId("00000001:C1:00.0", &second));

  nvmlMemory_t memory;
  nvmlUtilization_t busy;
  OK(nvmlDeviceGetMemoryInfo(first, &memory));
  OK(nvmlDeviceGetUtilizationRates(first, &busy));
  std::printf("%llu of %llu free, busy %u %u\n", memory.free, memory.total, busy.gpu, busy.memory);
  // PRINTS: 70 of 100 free, busy 97 41

  unsigned now, lowest, highest;
  unsigned long long energy;
  OK(nvmlDeviceGetPowerUsage(first, &now));
  OK(nvmlDeviceGetPowerManagementLimitConstraints(first, &lowest, &highest));
  OK(nvmlDeviceGetTotalEnergyConsumption(first, &energy));
  std::printf("%u < %u < %u mW, %llu mJ\n", lowest, now, highest, energy);
  // PRINTS-NEXT: 200000 < 312500 < 750000 mW, 61 mJ

  OK(nvmlDeviceGetTemperature(first, NVML_TEMPERATURE_GPU, &lowest));
  OK(nvmlDeviceGetTemperature(second, NVML_TEMPERATURE_GPU, &now));
  OK(nvmlDeviceGetTemperatureThreshold(second, NVML_TEMPERATURE_THRESHOLD_SLOWDOWN, &highest));
  std::printf("%u %u %u degrees\n", lowest, now, highest); // PRINTS-NEXT: 55 68 100 degrees

  OK(nvmlDeviceGetClockInfo(first, NVML_CLOCK_SM, &now));
  OK(nvmlDeviceGetMaxClockInfo(first, NVML_CLOCK_GRAPHICS, &highest));
  OK(nvmlDeviceGetFanSpeed(first, &lowest));
  std::printf("%u of %u MHz, fan %u\n", now, highest, lowest); // PRINTS-NEXT: 1700 of 2100 MHz, fan 40
  assert(nvmlDeviceGetClockInfo(second, NVML_CLOCK_SM, &now) == NVML_ERROR_NOT_SUPPORTED);
  assert(nvmlDeviceGetMaxClockInfo(second, NVML_CLOCK_SM, &now) == NVML_ERROR_NOT_SUPPORTED);
  assert(nvmlDeviceGetFanSpeed(second, &lowest) == NVML_ERROR_NOT_SUPPORTED);

  unsigned long long reasons;
  OK(nvmlDeviceGetCurrentClocksThrottleReasons(first, &reasons));
  assert(reasons == nvmlClocksThrottleReasonSwThermalSlowdown);
  assert(nvmlDeviceGetCurrentClocksEventReasons(second, &reasons) == NVML_ERROR_NOT_SUPPORTED);

  nvmlSample_t samples[8];
  nvmlValueType_t type;
  unsigned count = 8;
  OK(nvmlDeviceGetSamples(first, NVML_MEMORY_UTILIZATION_SAMPLES, 0, &type, &count, samples));
  std::printf("%u sample of %u\n", count, samples[0].sampleValue.uiVal); // PRINTS-NEXT: 1 sample of 41
  OK(nvmlShutdown());
}
#endif
