#include "cache/cache.h"

#include "cache/dependencies.h"
#include "core/files.h"
#include "core/temporary_files.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace fs = llvm::sys::fs;

Result<Cache> Cache::open(const std::string &folder, uint64_t identity) {
  std::error_code error = fs::create_directories(folder);
  if (!error) error = fs::access(folder, fs::AccessMode::Write);
  if (error) return failure("cannot keep a cache in '{}': {}", folder, error.message());
  Cache cache;
  cache.root = resolvePath(folder);
  cache.identity = pack(identity, stampOf("/proc/self/exe"), cache.root);
  return cache;
}

std::string Cache::defaultFolder() {
  llvm::SmallString<128> folder;
  return llvm::sys::path::cache_directory(folder) ? joinPath(folder.str(), "hipshift/parses") : "";
}

std::string Cache::hash(std::string_view kind, std::string_view bytes) {
  auto digest = llvm::BLAKE3::hash<16>(llvm::arrayRefFromStringRef(bytes));
  return formatted("{}-{}", kind, llvm::toHex(digest, /*LowerCase=*/true));
}

// LLVM prunes only files with this prefix.
std::string Cache::pathOf(const std::string &key) const { return formatted("{}/llvmcache-{}", root, key); }

std::optional<std::string> Cache::loadBytes(const std::string &key) const {
  auto bytes = readFile(pathOf(key));
  if (!bytes || bytes->size() < sizeof(uint64_t)) return std::nullopt;
  size_t size = bytes->size() - sizeof(uint64_t);
  if (bytes->substr(size) != pack(digestOf({bytes->data(), size}))) return std::nullopt;
  bytes->resize(size);
  return std::move(*bytes);
}

void Cache::saveBytes(const std::string &key, std::string bytes) const {
  bytes += pack(digestOf(bytes));
  std::ignore = writeFile(pathOf(key), bytes);
}

void Cache::exclusively(const std::string &key, llvm::function_ref<void()> work) const {
  int file = -1;
  bool isOpen = !fs::openFileForWrite(pathOf(key) + ".lock", file, fs::CD_OpenAlways);
  if (isOpen) std::ignore = fs::lockFile(file);
  work();
  if (isOpen) std::ignore = fs::closeFile(file);
}

bool Cache::isBusy(const std::string &key) const {
  int file = -1;
  if (fs::openFileForWrite(pathOf(key) + ".lock", file, fs::CD_OpenAlways)) return false;
  bool isLocked = fs::tryLockFile(file) == std::errc::no_lock_available;
  std::ignore = fs::closeFile(file);
  return isLocked;
}

bool Cache::isMarkedInThisRun(const std::string &key) const {
  fs::file_status status;
  if (fs::status(pathOf(key), status)) return false;
  return status.getLastModificationTime() > opened &&
         status.getLastModificationTime() <= std::chrono::system_clock::now();
}

void Cache::mark(const std::string &key) const {
  std::error_code ignored;
  std::filesystem::last_write_time(pathOf(key), std::chrono::file_clock::now(), ignored);
}

void Cache::prune() const {
  constexpr uint64_t limit = uint64_t{2} << 30;
  if (!llvm::pruneCache(root, {.Interval = std::chrono::minutes(1), .MaxSizeBytes = limit})) return;
  // LLVM passes over what a killed run was writing. If a live run loses such a file, it only saves nothing.
  for (const std::string &path : temporaryFilesIn(root)) std::ignore = fs::remove(path);
}

} // namespace hipshift
