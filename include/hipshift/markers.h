// NVTX's events, domains and strings over rocTX, which records only a message. A domain's name goes in front of the
// message. Colours, categories, payloads and the names of streams and other objects are accepted and not shown.
#ifndef HIPSHIFT_MARKERS_H
#define HIPSHIFT_MARKERS_H

#if defined(__HIP_PLATFORM_NVIDIA__) || defined(__NVCC__)
#include "markers_nvidia.h"
#else
#include <roctracer/roctx.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

typedef enum hipshiftColorType { HIPSHIFT_COLOR_UNKNOWN, HIPSHIFT_COLOR_ARGB } hipshiftColorType;

typedef enum hipshiftMessageType {
  HIPSHIFT_MESSAGE_UNKNOWN,
  HIPSHIFT_MESSAGE_TYPE_ASCII,
  HIPSHIFT_MESSAGE_TYPE_UNICODE,
  HIPSHIFT_MESSAGE_TYPE_REGISTERED
} hipshiftMessageType;

typedef enum hipshiftPayloadType {
  HIPSHIFT_PAYLOAD_UNKNOWN,
  HIPSHIFT_PAYLOAD_TYPE_UNSIGNED_INT64,
  HIPSHIFT_PAYLOAD_TYPE_INT64,
  HIPSHIFT_PAYLOAD_TYPE_DOUBLE,
  HIPSHIFT_PAYLOAD_TYPE_UNSIGNED_INT32,
  HIPSHIFT_PAYLOAD_TYPE_INT32,
  HIPSHIFT_PAYLOAD_TYPE_FLOAT
} hipshiftPayloadType;

// Each handle points at a copy of its text.
typedef struct hipshiftDomainRegistration hipshiftDomainRegistration, *hipshiftDomainHandle;
typedef struct hipshiftStringRegistration hipshiftStringRegistration, *hipshiftStringHandle;

typedef union hipshiftMessageValue {
  const char *ascii;
  const wchar_t *unicode;
  hipshiftStringHandle registered;
} hipshiftMessageValue;

// The fields stand in NVTX's order, for initialisers that list them by position.
typedef struct hipshiftEventAttributes {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  hipshiftMessageValue message;
} hipshiftEventAttributes;

#define HIPSHIFT_EVENT_VERSION 3
#define HIPSHIFT_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(hipshiftEventAttributes))

// A message that has been put together or converted. What does not fit is cut off.
typedef struct hipshiftLabel {
  char text[512];
} hipshiftLabel;

// As UTF-8, whatever the locale.
static inline const char *hipshiftNarrow(hipshiftLabel *label, const wchar_t *wide) {
  char *out = label->text;
  for (; wide && *wide && out + 4 < label->text + sizeof label->text; ++wide) {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): a wide character is no byte.
    const uint32_t code = (uint32_t)*wide;
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(following ? 0xff80u >> following | code >> 6 * following : code);
    while (following-- > 0) *out++ = (char)(0x80 | (code >> 6 * following & 0x3f));
  }
  *out = '\0';
  return label->text;
}

static inline const char *hipshiftEventMessage(hipshiftLabel *label, hipshiftDomainHandle domain,
                                               const hipshiftEventAttributes *event) {
  hipshiftLabel narrow;
  const char *message = "";
  if (event->messageType == HIPSHIFT_MESSAGE_TYPE_UNICODE)
    message = hipshiftNarrow(domain ? &narrow : label, event->message.unicode);
  else if (event->messageType != HIPSHIFT_MESSAGE_UNKNOWN && event->message.ascii)
    message = event->message.ascii;
  if (!domain) return message;
  return snprintf(label->text, sizeof label->text, "%s: %s", (const char *)domain, message) < 0 ? "" : label->text;
}

static inline void hipshiftDomainMarkEx(hipshiftDomainHandle domain, const hipshiftEventAttributes *event) {
  hipshiftLabel label;
  roctxMarkA(hipshiftEventMessage(&label, domain, event));
}

// All domains share one stack of ranges.
static inline int hipshiftDomainRangePushEx(hipshiftDomainHandle domain, const hipshiftEventAttributes *event) {
  hipshiftLabel label;
  return roctxRangePushA(hipshiftEventMessage(&label, domain, event));
}

static inline int hipshiftDomainRangePop(hipshiftDomainHandle domain) {
  (void)domain;
  return roctxRangePop();
}

static inline roctx_range_id_t hipshiftDomainRangeStartEx(hipshiftDomainHandle domain,
                                                          const hipshiftEventAttributes *event) {
  hipshiftLabel label;
  return roctxRangeStartA(hipshiftEventMessage(&label, domain, event));
}

static inline void hipshiftDomainRangeEnd(hipshiftDomainHandle domain, roctx_range_id_t range) {
  (void)domain;
  roctxRangeStop(range);
}

static inline void hipshiftMarkEx(const hipshiftEventAttributes *event) { hipshiftDomainMarkEx(NULL, event); }

static inline int hipshiftRangePushEx(const hipshiftEventAttributes *event) {
  return hipshiftDomainRangePushEx(NULL, event);
}

static inline roctx_range_id_t hipshiftRangeStartEx(const hipshiftEventAttributes *event) {
  return hipshiftDomainRangeStartEx(NULL, event);
}

static inline void hipshiftMarkW(const wchar_t *message) {
  hipshiftLabel label;
  roctxMarkA(hipshiftNarrow(&label, message));
}

static inline int hipshiftRangePushW(const wchar_t *message) {
  hipshiftLabel label;
  return roctxRangePushA(hipshiftNarrow(&label, message));
}

static inline roctx_range_id_t hipshiftRangeStartW(const wchar_t *message) {
  hipshiftLabel label;
  return roctxRangeStartA(hipshiftNarrow(&label, message));
}

typedef struct hipshiftKeptText {
  struct hipshiftKeptText *next; // the text follows
} hipshiftKeptText;

// A copy that lasts as long as the program. Programs register the same text on each call, so a thread keeps it once.
static inline void *hipshiftKeepText(const char *text) {
  static __thread hipshiftKeptText *kept;
  if (!text) return NULL;
  for (hipshiftKeptText *entry = kept; entry; entry = entry->next)
    if (!strcmp((const char *)(entry + 1), text)) return entry + 1;
  hipshiftKeptText *const entry = (hipshiftKeptText *)malloc(sizeof *entry + strlen(text) + 1);
  if (!entry) return NULL;
  entry->next = kept;
  kept = entry;
  return strcpy((char *)(entry + 1), text);
}

static inline hipshiftDomainHandle hipshiftDomainCreateA(const char *name) {
  return (hipshiftDomainHandle)hipshiftKeepText(name);
}

static inline hipshiftDomainHandle hipshiftDomainCreateW(const wchar_t *name) {
  hipshiftLabel label;
  return hipshiftDomainCreateA(hipshiftNarrow(&label, name));
}

static inline void hipshiftDomainDestroy(hipshiftDomainHandle domain) { (void)domain; }

static inline hipshiftStringHandle hipshiftDomainRegisterStringA(hipshiftDomainHandle domain, const char *text) {
  (void)domain;
  return (hipshiftStringHandle)hipshiftKeepText(text);
}

static inline hipshiftStringHandle hipshiftDomainRegisterStringW(hipshiftDomainHandle domain, const wchar_t *text) {
  hipshiftLabel label;
  return hipshiftDomainRegisterStringA(domain, hipshiftNarrow(&label, text));
}

static inline void hipshiftInitializeMarkers(const void *reserved) { (void)reserved; }
#endif

// The calls that name something, in narrow or wide characters. Like NVTX's when no profiler runs, they do nothing.
static inline void hipshiftNameObject(const void *object, const void *name) { (void)object, (void)name; }
static inline void hipshiftNameNumber(uint32_t number, const void *name) { (void)number, (void)name; }
static inline void hipshiftDomainNameCategory(hipshiftDomainHandle domain, uint32_t category, const void *name) {
  (void)domain, (void)category, (void)name;
}

#endif // HIPSHIFT_MARKERS_H
