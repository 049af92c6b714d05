// Compiles with hipRTC, given NVRTC's options. Programs build them as they run, so they are translated here.
#ifndef HIPSHIFT_RTC_OPTIONS_H
#define HIPSHIFT_RTC_OPTIONS_H

#include "c_and_cpp.h"
#include <hip/hiprtc.h>
#include <stdlib.h>
#include <string.h>

#ifdef __HIP_PLATFORM_NVIDIA__
static inline hiprtcResult hipshiftRtcCompileProgram(hiprtcProgram program, int count, const char *const *options) {
  return hiprtcCompileProgram(program, count, (const char **)options);
}
#else
typedef struct hipshiftRtcOption {
  const char *names;          // each between blanks
  const char *takes;          // "" for no value, "*" for any, or the one value that this row is for
  const char *first, *second; // Clang's options, where "*" stands for the value
} hipshiftRtcOption;

#define HIPSHIFT_RTC_FAST_MATH " --use_fast_math -use_fast_math "

// The options that have no effect here choose or tune NVIDIA's code generator, or give up precision for speed. With no
// architecture named, hipRTC compiles for the current device.
static const hipshiftRtcOption hipshiftRtcOptions[] = {
    {" --define-macro -D ", "*", "-D", "*"},
    {" --undefine-macro -U ", "*", "-U", "*"},
    {" --include-path -I ", "*", "-I", "*"},
    {" --pre-include -include ", "*", "-include", "*"},
    {" --std -std ", "*", "--std", "*"},
    {HIPSHIFT_RTC_FAST_MATH, "", "-fgpu-approx-transcendentals", ""},
    {" --ftz -ftz ", "true", "-fgpu-flush-denormals-to-zero", ""},
    {" --ftz -ftz ", "false", "-fno-gpu-flush-denormals-to-zero", ""},
    {" --fmad -fmad ", "false", "-ffp-contract=off", ""},
    {" --relocatable-device-code -rdc ", "true", "-fgpu-rdc", ""},
    {" --device-c -dc --dlink-time-opt -dlto ", "", "-fgpu-rdc", ""},
    {" --device-debug -G ", "", "-g", ""},
    {" --generate-line-info -lineinfo ", "", "-gline-tables-only", ""},
    {" --disable-warnings ", "", "-w", ""},
    {" --gpu-architecture -arch --ftz -ftz --fmad -fmad --relocatable-device-code -rdc --prec-div -prec-div"
     " --prec-sqrt -prec-sqrt --maxrregcount -maxrregcount --ptxas-options -Xptxas --dopt -dopt --Ofast-compile -Ofc"
     " --modify-stack-limit -modify-stack-limit --jump-table-density -jtd --split-compile -split-compile"
     " --builtin-move-forward -builtin-move-forward --builtin-initializer-list -builtin-initializer-list"
     " --optimization-info -opt-info --diag-error -diag-error --diag-suppress -diag-suppress --diag-warn -diag-warn"
     " --brief-diagnostics -brief-diag --frandom-seed -frandom-seed --pch-dir -pch-dir --pch-verbose -pch-verbose"
     " --pch-messages -pch-messages --instantiate-templates-in-pch -instantiate-templates-in-pch ",
     "*", "", ""},
    {" --device-w -dw --extensible-whole-program -ewp --extra-device-vectorization -extra-device-vectorization"
     " --restrict -restrict --device-as-default-execution-space -default-device --device-int128 -device-int128"
     " --device-float128 -device-float128 --display-error-number -err-no --no-display-error-number -no-err-no"
     " --no-source-include -no-source-include --no-cache -no-cache --minimal -minimal --pch -pch ",
     "", "", ""}};

static inline int hipshiftRtcHasName(const char *names, const char *name, size_t length) {
  for (; names[1]; names = strchr(names + 1, ' '))
    if (!strncmp(names + 1, name, length) && names[length + 1] == ' ') return 1;
  return 0;
}

// Appends what the first of `count` options becomes, and returns how many it has used. A value follows its name after
// `=` or a blank, or is the next option. What NVRTC does not know is passed on, so that Clang's options work too.
static inline int hipshiftRtcTranslateOption(const char *const *options, int count, const char **result, int *size) {
  const size_t length = strcspn(options[0], "= ");
  const char *const rest = options[0] + length;
  const char *const value = *rest ? rest + strspn(rest, "= ") : count > 1 ? options[1] : "";
  for (size_t row = 0; row < sizeof hipshiftRtcOptions / sizeof *hipshiftRtcOptions; ++row) {
    const hipshiftRtcOption *const option = &hipshiftRtcOptions[row];
    if (!hipshiftRtcHasName(option->names, options[0], length)) continue;
    if (*option->takes && (!*value || (*option->takes != '*' && strcmp(option->takes, value) != 0))) continue;
    if (*option->first) result[(*size)++] = option->first;
    if (*option->second) result[(*size)++] = *option->second == '*' ? value : option->second;
    return *option->takes && !*rest ? 2 : 1;
  }
  result[(*size)++] = options[0];
  return 1;
}

static inline hiprtcResult hipshiftRtcCompileProgram(hiprtcProgram program, int count, const char *const *options) {
  if (count < 0 || (count > 0 && !options)) return HIPRTC_ERROR_INVALID_INPUT;
  const char **const translated = (const char **)malloc((2 * (size_t)count + 1) * sizeof *translated);
  if (!translated) return HIPRTC_ERROR_OUT_OF_MEMORY;
  int size = 0;
  // Fast math only changes the default, which --ftz overrides wherever it stands.
  for (int at = 0; at < count && size == 0; ++at)
    if (hipshiftRtcHasName(HIPSHIFT_RTC_FAST_MATH, options[at], strlen(options[at])))
      translated[size++] = "-fgpu-flush-denormals-to-zero";
  for (int at = 0; at < count;) at += hipshiftRtcTranslateOption(options + at, count - at, translated, &size);
  const hiprtcResult status = hiprtcCompileProgram(program, size, translated);
  free((void *)translated);
  return status;
}
#endif

#endif // HIPSHIFT_RTC_OPTIONS_H
