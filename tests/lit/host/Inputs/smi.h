// Two cards in ROCm SMI's units. The second has no sensor at its edge, no fan and no reasons for throttling.
#include <rocm_smi/rocm_smi.h>

constexpr rsmi_status_t fine = RSMI_STATUS_SUCCESS, lacking = RSMI_STATUS_NOT_SUPPORTED;

rsmi_status_t rsmi_init(uint64_t) { return fine; }
rsmi_status_t rsmi_shut_down() { return fine; }
rsmi_status_t rsmi_num_monitor_devices(uint32_t *count) { return *count = 2, fine; }
rsmi_status_t rsmi_dev_pci_id_get(uint32_t card, uint64_t *address) {
  return *address = card ? 0x1'0000'c100 : 0xc100, fine;
}
rsmi_status_t rsmi_dev_memory_total_get(uint32_t, rsmi_memory_type_t, uint64_t *bytes) { return *bytes = 100, fine; }
rsmi_status_t rsmi_dev_memory_usage_get(uint32_t, rsmi_memory_type_t, uint64_t *bytes) { return *bytes = 30, fine; }
rsmi_status_t rsmi_dev_busy_percent_get(uint32_t, uint32_t *percent) { return *percent = 97, fine; }
rsmi_status_t rsmi_dev_memory_busy_percent_get(uint32_t, uint32_t *percent) { return *percent = 41, fine; }
rsmi_status_t rsmi_dev_power_get(uint32_t, uint64_t *power, RSMI_POWER_TYPE *) { return *power = 312'500'000, fine; }
rsmi_status_t rsmi_dev_power_cap_range_get(uint32_t, uint32_t, uint64_t *highest, uint64_t *lowest) {
  return *highest = 750'000'000, *lowest = 200'000'000, fine;
}
rsmi_status_t rsmi_dev_energy_count_get(uint32_t, uint64_t *ticks, float *microjoulesPerTick, uint64_t *) {
  return *ticks = 4000, *microjoulesPerTick = 15.25f, fine;
}
rsmi_status_t rsmi_dev_temp_metric_get(uint32_t card, uint32_t sensor, rsmi_temperature_metric_t metric,
                                       int64_t *millidegrees) {
  *millidegrees = metric == RSMI_TEMP_CRITICAL ? 100'000 : sensor == RSMI_TEMP_TYPE_EDGE ? 55'000 : 68'000;
  return card && sensor == RSMI_TEMP_TYPE_EDGE ? lacking : fine;
}
rsmi_status_t rsmi_dev_fan_speed_get(uint32_t card, uint32_t, int64_t *speed) {
  return *speed = 102, card ? lacking : fine;
}
rsmi_status_t rsmi_dev_fan_speed_max_get(uint32_t, uint32_t, uint64_t *speed) { return *speed = 255, fine; }
rsmi_status_t rsmi_dev_gpu_clk_freq_get(uint32_t card, rsmi_clk_type_t clock, rsmi_frequencies_t *rates) {
  *rates = {false, 3, 1, {500'000'000, 1'700'000'000, 2'100'000'000}};
  if (card) *rates = {false, 0, UINT32_MAX, {}};
  return clock == RSMI_CLK_TYPE_SYS ? fine : lacking;
}
rsmi_status_t rsmi_dev_gpu_metrics_info_get(uint32_t card, rsmi_gpu_metrics_t *metrics) {
  return metrics->indep_throttle_status = card ? UINT64_MAX : uint64_t{1} << 36, fine;
}
