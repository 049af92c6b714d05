// NVML's common queries over ROCm SMI, in NVML's units. Link with -lrocm_smi64. Both number the GPUs by PCI address.
#ifndef HIPSHIFT_MANAGEMENT_H
#define HIPSHIFT_MANAGEMENT_H

#if defined(__HIP_PLATFORM_NVIDIA__) || defined(__NVCC__)
#include "management_nvidia.h"
#else
#include <rocm_smi/rocm_smi.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/time.h>

// The device's index plus one, so that no handle is null.
typedef struct hipshiftSmiDeviceTag *hipshiftSmiDevice;

static inline uint32_t hipshiftSmiIndex(hipshiftSmiDevice device) { return (uint32_t)(uintptr_t)device - 1; }

enum { HIPSHIFT_SMI_TEXT_SIZE = 96, HIPSHIFT_SMI_BUS_ID_SIZE = 32 };

static inline rsmi_status_t hipshiftSmiInit(void) { return rsmi_init(0); }

static inline const char *hipshiftSmiErrorString(rsmi_status_t status) {
  const char *text = NULL;
  return rsmi_status_string(status, &text) == RSMI_STATUS_SUCCESS ? text : "Unknown Error";
}

static inline rsmi_status_t hipshiftSmiGetDriverVersion(char *version, unsigned size) {
  return rsmi_version_str_get(RSMI_SW_COMP_DRIVER, version, size);
}

static inline rsmi_status_t hipshiftSmiGetHandleByIndex(unsigned index, hipshiftSmiDevice *device) {
  uint32_t count = 0;
  const rsmi_status_t status = rsmi_num_monitor_devices(&count);
  if (status != RSMI_STATUS_SUCCESS) return status;
  if (!device || index >= count) return RSMI_STATUS_INVALID_ARGS;
  *device = (hipshiftSmiDevice)((uintptr_t)index + 1);
  return status;
}

static inline rsmi_status_t hipshiftSmiGetIndex(hipshiftSmiDevice device, unsigned *index) {
  if (!device || !index) return RSMI_STATUS_INVALID_ARGS;
  *index = hipshiftSmiIndex(device);
  return RSMI_STATUS_SUCCESS;
}

static inline rsmi_status_t hipshiftSmiGetName(hipshiftSmiDevice device, char *name, unsigned size) {
  return rsmi_dev_name_get(hipshiftSmiIndex(device), name, size);
}

static inline rsmi_status_t hipshiftSmiGetSerial(hipshiftSmiDevice device, char *serial, unsigned size) {
  return rsmi_dev_serial_number_get(hipshiftSmiIndex(device), serial, size);
}

// In the form that ROCR_VISIBLE_DEVICES takes.
static inline rsmi_status_t hipshiftSmiGetUUID(hipshiftSmiDevice device, char *uuid, unsigned size) {
  uint64_t id = 0;
  const rsmi_status_t status = uuid ? rsmi_dev_unique_id_get(hipshiftSmiIndex(device), &id) : RSMI_STATUS_INVALID_ARGS;
  if (status != RSMI_STATUS_SUCCESS) return status;
  const int length = snprintf(uuid, size, "GPU-%016llx", (unsigned long long)id);
  return (unsigned)length < size ? status : RSMI_STATUS_INSUFFICIENT_SIZE;
}

typedef struct hipshiftSmiPciInfo {
  char busIdLegacy[16];
  unsigned domain, bus, device;
  unsigned pciDeviceId, pciSubSystemId; // the vendor's number is in the lower half
  char busId[HIPSHIFT_SMI_BUS_ID_SIZE];
} hipshiftSmiPciInfo;

static inline rsmi_status_t hipshiftSmiGetPciInfo(hipshiftSmiDevice device, hipshiftSmiPciInfo *pci) {
  const uint32_t index = hipshiftSmiIndex(device);
  uint64_t address = 0;
  uint16_t chip = 0, vendor = 0, board = 0, boardVendor = 0;
  rsmi_status_t status = pci ? rsmi_dev_pci_id_get(index, &address) : RSMI_STATUS_INVALID_ARGS;
  if (status == RSMI_STATUS_SUCCESS) status = rsmi_dev_id_get(index, &chip);
  if (status == RSMI_STATUS_SUCCESS) status = rsmi_dev_vendor_id_get(index, &vendor);
  if (status == RSMI_STATUS_SUCCESS) status = rsmi_dev_subsystem_id_get(index, &board);
  if (status == RSMI_STATUS_SUCCESS) status = rsmi_dev_subsystem_vendor_id_get(index, &boardVendor);
  if (status != RSMI_STATUS_SUCCESS) return status;
  const unsigned domain = (unsigned)(address >> 32), bus = address >> 8 & 0xff, slot = address >> 3 & 0x1f;
  pci->domain = domain;
  pci->bus = bus;
  pci->device = slot;
  pci->pciDeviceId = (unsigned)chip << 16 | vendor;
  pci->pciSubSystemId = (unsigned)board << 16 | boardVendor;
  snprintf(pci->busIdLegacy, sizeof pci->busIdLegacy, "%04X:%02X:%02X.0", domain & 0xffff, bus, slot);
  snprintf(pci->busId, sizeof pci->busId, "%08X:%02X:%02X.0", domain, bus, slot);
  return status;
}

static inline rsmi_status_t hipshiftSmiGetHandleByPciBusId(const char *busId, hipshiftSmiDevice *device) {
  unsigned domain = 0, bus = 0, slot = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): an ID that overflows matches no card.
  if (!busId || sscanf(busId, "%x:%x:%x", &domain, &bus, &slot) != 3) return RSMI_STATUS_INVALID_ARGS;
  uint32_t count = 0;
  rsmi_status_t status = rsmi_num_monitor_devices(&count);
  for (uint32_t index = 0; status == RSMI_STATUS_SUCCESS && index < count; ++index) {
    uint64_t address = 0;
    status = rsmi_dev_pci_id_get(index, &address);
    if (status == RSMI_STATUS_SUCCESS && address >> 32 == domain && (address & 0xfff8) == (bus << 8 | slot << 3))
      return hipshiftSmiGetHandleByIndex(index, device);
  }
  return status == RSMI_STATUS_SUCCESS ? RSMI_STATUS_NOT_FOUND : status;
}

typedef struct hipshiftSmiMemory {
  unsigned long long total, free, used;
} hipshiftSmiMemory;

static inline rsmi_status_t hipshiftSmiGetMemoryInfo(hipshiftSmiDevice device, hipshiftSmiMemory *memory) {
  const uint32_t index = hipshiftSmiIndex(device);
  uint64_t total = 0, used = 0;
  rsmi_status_t status =
      memory ? rsmi_dev_memory_total_get(index, RSMI_MEM_TYPE_VRAM, &total) : RSMI_STATUS_INVALID_ARGS;
  if (status == RSMI_STATUS_SUCCESS) status = rsmi_dev_memory_usage_get(index, RSMI_MEM_TYPE_VRAM, &used);
  if (status != RSMI_STATUS_SUCCESS) return status;
  memory->total = total;
  memory->free = total - used;
  memory->used = used;
  return status;
}

typedef struct hipshiftSmiUtilization {
  unsigned gpu, memory; // in percent
} hipshiftSmiUtilization;

static inline rsmi_status_t hipshiftSmiGetUtilizationRates(hipshiftSmiDevice device, hipshiftSmiUtilization *busy) {
  const uint32_t index = hipshiftSmiIndex(device);
  const rsmi_status_t status = busy ? rsmi_dev_busy_percent_get(index, &busy->gpu) : RSMI_STATUS_INVALID_ARGS;
  return status == RSMI_STATUS_SUCCESS ? rsmi_dev_memory_busy_percent_get(index, &busy->memory) : status;
}

// Completes a query whose result `*value` is in a smaller unit than NVML's.
static inline rsmi_status_t hipshiftSmiScale(rsmi_status_t status, const uint64_t *value, uint64_t unit,
                                             unsigned *result) {
  if (!result) return RSMI_STATUS_INVALID_ARGS;
  if (status == RSMI_STATUS_SUCCESS) *result = (unsigned)(*value / unit);
  return status;
}

static inline rsmi_status_t hipshiftSmiGetPowerUsage(hipshiftSmiDevice device, unsigned *milliwatts) {
  uint64_t power = 0;
  RSMI_POWER_TYPE type;
  return hipshiftSmiScale(rsmi_dev_power_get(hipshiftSmiIndex(device), &power, &type), &power, 1000, milliwatts);
}

static inline rsmi_status_t hipshiftSmiGetPowerLimit(hipshiftSmiDevice device, unsigned *milliwatts) {
  uint64_t limit = 0;
  return hipshiftSmiScale(rsmi_dev_power_cap_get(hipshiftSmiIndex(device), 0, &limit), &limit, 1000, milliwatts);
}

static inline rsmi_status_t hipshiftSmiGetDefaultPowerLimit(hipshiftSmiDevice device, unsigned *milliwatts) {
  uint64_t limit = 0;
  return hipshiftSmiScale(rsmi_dev_power_cap_default_get(hipshiftSmiIndex(device), &limit), &limit, 1000, milliwatts);
}

static inline rsmi_status_t hipshiftSmiGetPowerLimitConstraints(hipshiftSmiDevice device, unsigned *lowest,
                                                                unsigned *highest) {
  uint64_t low = 0, high = 0;
  const rsmi_status_t status = rsmi_dev_power_cap_range_get(hipshiftSmiIndex(device), 0, &high, &low);
  return hipshiftSmiScale(hipshiftSmiScale(status, &low, 1000, lowest), &high, 1000, highest);
}

static inline rsmi_status_t hipshiftSmiGetTotalEnergyConsumption(hipshiftSmiDevice device,
                                                                 unsigned long long *millijoules) {
  uint64_t ticks = 0, time = 0;
  float microjoulesPerTick = 0;
  if (!millijoules) return RSMI_STATUS_INVALID_ARGS;
  const rsmi_status_t status = rsmi_dev_energy_count_get(hipshiftSmiIndex(device), &ticks, &microjoulesPerTick, &time);
  if (status == RSMI_STATUS_SUCCESS) *millijoules = (unsigned long long)((double)ticks * microjoulesPerTick / 1000);
  return status;
}

typedef enum hipshiftSmiSensor { HIPSHIFT_SMI_TEMPERATURE_GPU } hipshiftSmiSensor;

// Reads the sensor at the chip's edge. The MI300 has none, so there it is the hottest spot's.
static inline rsmi_status_t hipshiftSmiGetTemperatureThreshold(hipshiftSmiDevice device,
                                                               rsmi_temperature_metric_t metric, unsigned *degrees) {
  const uint32_t index = hipshiftSmiIndex(device);
  int64_t reading = 0;
  rsmi_status_t status = rsmi_dev_temp_metric_get(index, RSMI_TEMP_TYPE_EDGE, metric, &reading);
  if (status != RSMI_STATUS_SUCCESS)
    status = rsmi_dev_temp_metric_get(index, RSMI_TEMP_TYPE_JUNCTION, metric, &reading);
  const uint64_t millidegrees = reading < 0 ? 0 : (uint64_t)reading;
  return hipshiftSmiScale(status, &millidegrees, 1000, degrees);
}

static inline rsmi_status_t hipshiftSmiGetTemperature(hipshiftSmiDevice device, hipshiftSmiSensor sensor,
                                                      unsigned *degrees) {
  if (sensor != HIPSHIFT_SMI_TEMPERATURE_GPU) return RSMI_STATUS_INVALID_ARGS;
  return hipshiftSmiGetTemperatureThreshold(device, RSMI_TEMP_CURRENT, degrees);
}

static inline rsmi_status_t hipshiftSmiGetFanSpeed(hipshiftSmiDevice device, unsigned *percent) {
  int64_t speed = 0;
  uint64_t highest = 0;
  rsmi_status_t status = rsmi_dev_fan_speed_get(hipshiftSmiIndex(device), 0, &speed);
  if (status == RSMI_STATUS_SUCCESS) status = rsmi_dev_fan_speed_max_get(hipshiftSmiIndex(device), 0, &highest);
  if (status == RSMI_STATUS_SUCCESS && !highest) status = RSMI_STATUS_NOT_SUPPORTED;
  const uint64_t hundredfold = 100 * (uint64_t)speed;
  return hipshiftSmiScale(status, &hundredfold, highest, percent);
}

typedef enum hipshiftSmiClock {
  HIPSHIFT_SMI_CLOCK_GRAPHICS,
  HIPSHIFT_SMI_CLOCK_SM,
  HIPSHIFT_SMI_CLOCK_MEM,
  HIPSHIFT_SMI_CLOCK_VIDEO
} hipshiftSmiClock;

// The rates that a clock can run at, slowest first.
static inline rsmi_status_t hipshiftSmiRates(hipshiftSmiDevice device, hipshiftSmiClock clock,
                                             rsmi_frequencies_t *rates) {
  if (clock == HIPSHIFT_SMI_CLOCK_VIDEO) return RSMI_STATUS_NOT_SUPPORTED;
  const rsmi_clk_type_t type = clock == HIPSHIFT_SMI_CLOCK_MEM ? RSMI_CLK_TYPE_MEM : RSMI_CLK_TYPE_SYS;
  return rsmi_dev_gpu_clk_freq_get(hipshiftSmiIndex(device), type, rates);
}

static inline rsmi_status_t hipshiftSmiGetClockInfo(hipshiftSmiDevice device, hipshiftSmiClock clock,
                                                    unsigned *megahertz) {
  rsmi_frequencies_t rates;
  const rsmi_status_t status = hipshiftSmiRates(device, clock, &rates);
  if (status != RSMI_STATUS_SUCCESS) return status;
  if (rates.current >= rates.num_supported) return RSMI_STATUS_NOT_SUPPORTED;
  return hipshiftSmiScale(status, &rates.frequency[rates.current], 1000000, megahertz);
}

static inline rsmi_status_t hipshiftSmiGetMaxClockInfo(hipshiftSmiDevice device, hipshiftSmiClock clock,
                                                       unsigned *megahertz) {
  rsmi_frequencies_t rates;
  const rsmi_status_t status = hipshiftSmiRates(device, clock, &rates);
  if (status != RSMI_STATUS_SUCCESS) return status;
  if (rates.num_supported == 0) return RSMI_STATUS_NOT_SUPPORTED;
  return hipshiftSmiScale(status, &rates.frequency[rates.num_supported - 1], 1000000, megahertz);
}

enum {
  hipshiftSmiThrottleNone = 0,
  hipshiftSmiThrottleGpuIdle = 0x1,
  hipshiftSmiThrottleApplicationsClocksSetting = 0x2,
  hipshiftSmiThrottleSwPowerCap = 0x4,
  hipshiftSmiThrottleHwSlowdown = 0x8,
  hipshiftSmiThrottleSyncBoost = 0x10,
  hipshiftSmiThrottleSwThermalSlowdown = 0x20,
  hipshiftSmiThrottleHwThermalSlowdown = 0x40,
  hipshiftSmiThrottleHwPowerBrakeSlowdown = 0x80,
  hipshiftSmiThrottleDisplayClockSetting = 0x100,
  hipshiftSmiThrottleAll = 0x1ff
};

// The driver has 32 bits for limits on power and current, 24 for temperatures and 8 for the rest. A card that does not
// report them has all set.
static inline rsmi_status_t hipshiftSmiGetThrottleReasons(hipshiftSmiDevice device, unsigned long long *reasons) {
  rsmi_gpu_metrics_t metrics;
  if (!reasons) return RSMI_STATUS_INVALID_ARGS;
  const rsmi_status_t status = rsmi_dev_gpu_metrics_info_get(hipshiftSmiIndex(device), &metrics);
  if (status != RSMI_STATUS_SUCCESS) return status;
  const uint64_t limits = metrics.indep_throttle_status;
  if (limits == UINT64_MAX) return RSMI_STATUS_NOT_SUPPORTED;
  *reasons = hipshiftSmiThrottleNone;
  if (limits & 0xffffffff) *reasons |= hipshiftSmiThrottleSwPowerCap;
  if (limits >> 32 & 0xffffff) *reasons |= hipshiftSmiThrottleSwThermalSlowdown;
  if (limits >> 56) *reasons |= hipshiftSmiThrottleHwSlowdown;
  return status;
}

typedef enum hipshiftSmiSampling {
  HIPSHIFT_SMI_TOTAL_POWER_SAMPLES,
  HIPSHIFT_SMI_GPU_UTILIZATION_SAMPLES,
  HIPSHIFT_SMI_MEMORY_UTILIZATION_SAMPLES,
  HIPSHIFT_SMI_PROCESSOR_CLK_SAMPLES = 5,
  HIPSHIFT_SMI_MEMORY_CLK_SAMPLES
} hipshiftSmiSampling;

typedef enum hipshiftSmiValueType {
  HIPSHIFT_SMI_VALUE_TYPE_DOUBLE,
  HIPSHIFT_SMI_VALUE_TYPE_UNSIGNED_INT,
  HIPSHIFT_SMI_VALUE_TYPE_UNSIGNED_LONG,
  HIPSHIFT_SMI_VALUE_TYPE_UNSIGNED_LONG_LONG,
  HIPSHIFT_SMI_VALUE_TYPE_SIGNED_LONG_LONG,
  HIPSHIFT_SMI_VALUE_TYPE_SIGNED_INT
} hipshiftSmiValueType;

typedef union hipshiftSmiValue {
  double dVal;
  int siVal;
  unsigned uiVal;
  unsigned long ulVal;
  unsigned long long ullVal;
  long long sllVal;
} hipshiftSmiValue;

typedef struct hipshiftSmiSample {
  unsigned long long timeStamp; // in microseconds
  hipshiftSmiValue sampleValue;
} hipshiftSmiSample;

static inline rsmi_status_t hipshiftSmiMeasure(hipshiftSmiDevice device, hipshiftSmiSampling what, unsigned *value) {
  switch (what) {
  case HIPSHIFT_SMI_TOTAL_POWER_SAMPLES: return hipshiftSmiGetPowerUsage(device, value);
  case HIPSHIFT_SMI_GPU_UTILIZATION_SAMPLES: return rsmi_dev_busy_percent_get(hipshiftSmiIndex(device), value);
  case HIPSHIFT_SMI_MEMORY_UTILIZATION_SAMPLES:
    return rsmi_dev_memory_busy_percent_get(hipshiftSmiIndex(device), value);
  case HIPSHIFT_SMI_PROCESSOR_CLK_SAMPLES: return hipshiftSmiGetClockInfo(device, HIPSHIFT_SMI_CLOCK_SM, value);
  case HIPSHIFT_SMI_MEMORY_CLK_SAMPLES: return hipshiftSmiGetClockInfo(device, HIPSHIFT_SMI_CLOCK_MEM, value);
  }
  return RSMI_STATUS_NOT_SUPPORTED;
}

// ROCm SMI keeps no history, so there is one sample, which is taken now.
static inline rsmi_status_t hipshiftSmiGetSamples(hipshiftSmiDevice device, hipshiftSmiSampling what,
                                                  unsigned long long since, hipshiftSmiValueType *type, unsigned *count,
                                                  hipshiftSmiSample *samples) {
  (void)since;
  if (!type || !count || (samples && !*count)) return RSMI_STATUS_INVALID_ARGS;
  *type = HIPSHIFT_SMI_VALUE_TYPE_UNSIGNED_INT;
  *count = 1;
  if (!samples) return RSMI_STATUS_SUCCESS;
  struct timeval now;
  gettimeofday(&now, NULL);
  samples->timeStamp = (unsigned long long)now.tv_sec * 1000000 + (unsigned long long)now.tv_usec;
  return hipshiftSmiMeasure(device, what, &samples->sampleValue.uiVal);
}

#endif
#endif // HIPSHIFT_MANAGEMENT_H
