// NVTX's C++ classes over rocTX. As in markers.h, an event is its message, behind the name of its domain.
#ifndef HIPSHIFT_MARKER_SCOPES_H
#define HIPSHIFT_MARKER_SCOPES_H

#include "markers.h"

#ifdef HIPSHIFT_MARKERS_NVIDIA_H
#include <nvtx3/nvtx3.hpp>

namespace hipshift {
namespace markers = ::nvtx3;
} // namespace hipshift

#else
#include <string>
#include <utility>

namespace hipshift {
namespace markers {

class domain {
public:
  struct global {};
  template <class Domain = global> static const domain &get() {
    static const domain instance(create(static_cast<Domain *>(nullptr)));
    return instance;
  }
  operator hipshiftDomainHandle() const { return handle_; }

private:
  explicit domain(hipshiftDomainHandle handle) : handle_(handle) {}
  static hipshiftDomainHandle create(global *) { return nullptr; }
  static hipshiftDomainHandle create(const char *name) { return hipshiftDomainCreateA(name); }
  static hipshiftDomainHandle create(const wchar_t *name) { return hipshiftDomainCreateW(name); }
  template <class Domain, class = decltype(Domain::name)> static hipshiftDomainHandle create(Domain *) {
    return create(Domain::name);
  }
  hipshiftDomainHandle handle_;
};

// What rocTX does not show.
struct rgb {
  constexpr rgb(uint8_t red, uint8_t green, uint8_t blue) : red(red), green(green), blue(blue) {}
  uint8_t red, green, blue;
};

struct argb : rgb {
  constexpr argb(uint8_t alpha, uint8_t red, uint8_t green, uint8_t blue) : rgb(red, green, blue), alpha(alpha) {}
  uint8_t alpha;
};

struct color {
  constexpr color(uint32_t) {}
  constexpr color(rgb) {}
};

struct category {
  constexpr explicit category(uint32_t) {}
};

template <class Domain = domain::global> struct named_category_in : category {
  named_category_in(uint32_t id, const void *) : category(id) {}
  template <class Category> static const named_category_in &get() {
    static const named_category_in named(Category::id, Category::name);
    return named;
  }
};
using named_category = named_category_in<>;

struct payload {
  template <class Number> constexpr explicit payload(Number) {}
};

class message {
public:
  message(const char *text) : text_(text ? text : "") {}
  message(std::string text) : text_(std::move(text)) {}
  message(const wchar_t *text) {
    hipshiftLabel label;
    text_ = hipshiftNarrow(&label, text);
  }
  message(const std::wstring &text) : message(text.c_str()) {}
  const std::string &text() const { return text_; }

private:
  std::string text_;
};

template <class Domain = domain::global> struct registered_string_in : message {
  using message::message;
  template <class Message> static const registered_string_in &get() {
    static const registered_string_in registered(Message::message);
    return registered;
  }
};
using registered_string = registered_string_in<>;

// Takes the attributes in any order. Of several messages the first counts.
class event_attributes {
public:
  event_attributes() = default;
  template <class... Rest> explicit event_attributes(const message &first, const Rest &...) : text_(first.text()) {}
  template <class... Rest> explicit event_attributes(const color &, const Rest &...rest) : event_attributes(rest...) {}
  template <class... Rest>
  explicit event_attributes(const category &, const Rest &...rest) : event_attributes(rest...) {}
  template <class... Rest>
  explicit event_attributes(const payload &, const Rest &...rest) : event_attributes(rest...) {}

  std::string label(hipshiftDomainHandle domain) const {
    return domain ? reinterpret_cast<const char *>(domain) + (": " + text_) : text_;
  }

private:
  std::string text_;
};

template <class Domain, class... Attributes> std::string label_in(const Attributes &...attributes) {
  return event_attributes(attributes...).label(domain::get<Domain>());
}

template <class Domain = domain::global, class... Attributes> void mark_in(const Attributes &...attributes) {
  roctxMarkA(label_in<Domain>(attributes...).c_str());
}
template <class... Attributes> void mark(const Attributes &...attributes) { mark_in(attributes...); }

template <class Domain = domain::global> struct scoped_range_in {
  template <class... Attributes> explicit scoped_range_in(const Attributes &...attributes) {
    roctxRangePushA(label_in<Domain>(attributes...).c_str());
  }
  scoped_range_in(const scoped_range_in &) = delete;
  scoped_range_in &operator=(const scoped_range_in &) = delete;
  ~scoped_range_in() { roctxRangePop(); }
};
using scoped_range = scoped_range_in<>;

class range_handle {
public:
  range_handle() = default;
  range_handle(std::nullptr_t) {}
  explicit range_handle(roctx_range_id_t id) : id_(id), open_(true) {}
  explicit operator bool() const { return open_; }
  roctx_range_id_t get_value() const { return id_; }

private:
  roctx_range_id_t id_ = 0;
  bool open_ = false;
};

template <class Domain = domain::global, class... Attributes>
range_handle start_range_in(const Attributes &...attributes) {
  return range_handle(roctxRangeStartA(label_in<Domain>(attributes...).c_str()));
}
template <class... Attributes> range_handle start_range(const Attributes &...attributes) {
  return start_range_in(attributes...);
}

template <class Domain = domain::global> void end_range_in(range_handle range) {
  if (range) roctxRangeStop(range.get_value());
}
inline void end_range(range_handle range) { end_range_in(range); }

template <class Domain = domain::global> class unique_range_in {
public:
  template <class... Attributes>
  explicit unique_range_in(const Attributes &...attributes) : range_(start_range_in<Domain>(attributes...)) {}
  unique_range_in(unique_range_in &&other) noexcept { std::swap(range_, other.range_); }
  unique_range_in &operator=(unique_range_in other) noexcept {
    std::swap(range_, other.range_);
    return *this;
  }
  ~unique_range_in() { end_range(range_); }

private:
  range_handle range_;
};
using unique_range = unique_range_in<>;

} // namespace markers
} // namespace hipshift
#endif

// A range that is named for the enclosing function and lasts to its end.
#define HIPSHIFT_FUNC_RANGE_IN(hipshift_domain)                                                                        \
  const ::hipshift::markers::scoped_range_in<hipshift_domain> hipshift_function_range(__func__)
#define HIPSHIFT_FUNC_RANGE() HIPSHIFT_FUNC_RANGE_IN(::hipshift::markers::domain::global)

#endif // HIPSHIFT_MARKER_SCOPES_H
