// A folder of disposable entries that any number of runs may share. An entry is whole or absent: it is written by
// rename and read against a checksum. Nothing fails for want of a cache.
#pragma once

#include "cache/archive.h"
#include "core/result.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <chrono>

namespace hipshift {

class Cache {
public:
  /// `identity` is part of every key, beside the executable's own.
  static Result<Cache> open(const std::string &folder, uint64_t identity);

  /// `$XDG_CACHE_HOME/hipshift/parses`, or empty where there is no home.
  static std::string defaultFolder();

  template <class... Parts> std::string keyOf(std::string_view kind, const Parts &...parts) const {
    return hash(kind, pack(identity, parts...));
  }

  template <class T> std::optional<T> load(const std::string &key) const { return loadBytes(key).and_then(unpack<T>); }
  template <class T> void save(const std::string &key, const T &value) const { saveBytes(key, pack(value)); }
  void saveBytes(const std::string &key, std::string bytes) const;

  /// Where the entry lies, for those that Clang reads by name.
  std::string pathOf(const std::string &key) const;
  const std::string &folder() const { return root; }

  /// Runs `work` while no other process does so for this key.
  void exclusively(const std::string &key, llvm::function_ref<void()> work) const;
  /// Whether another process is doing so now.
  bool isBusy(const std::string &key) const;

  /// Whether the entry was saved or marked since this run began, so that checking it again would tell nothing.
  bool isMarkedInThisRun(const std::string &key) const;
  void mark(const std::string &key) const;

  /// Drops the entries that were used longest ago, if the cache has outgrown its limit.
  void prune() const;

private:
  static std::string hash(std::string_view kind, std::string_view bytes);
  std::optional<std::string> loadBytes(const std::string &key) const;

  std::string root;
  std::string identity;
  std::chrono::system_clock::time_point opened = std::chrono::system_clock::now();
};

} // namespace hipshift
