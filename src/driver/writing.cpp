#include "driver/writing.h"

#include "core/files.h"
#include "core/temporary_files.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

#include <fcntl.h>
#include <unistd.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

/// A writer holds a shared lock on its folder, which never waits, and which the kernel drops when the process dies.
/// LLVM's locks need a file that is open for writing.
class FolderLock {
public:
  explicit FolderLock(const std::string &folder)
      : descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}
  FolderLock(const FolderLock &) = delete;
  ~FolderLock() { close(descriptor); }

  void hold() const {
    struct flock lock{.l_type = F_RDLCK};
    fcntl(descriptor, F_OFD_SETLK, &lock);
  }

  bool isFree() const {
    struct flock lock{.l_type = F_WRLCK};
    return fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type == F_UNLCK;
  }

private:
  int descriptor;
};

Result<> whileLocked(const std::string &path, llvm::function_ref<Result<>()> write) {
  if (std::error_code error = fs::create_directories(parentOf(path), true, fs::all_all))
    return failure("cannot write '{}': {}", path, error.message());
  FolderLock lock(parentOf(path));
  lock.hold();
  return write();
}

} // namespace

Permissions permissionsOf(const std::string &path) {
  using std::filesystem::perms;
  std::error_code error;
  perms permissions = std::filesystem::status(path, error).permissions();
  return error ? std::nullopt : Permissions((permissions & perms::all) | perms::owner_write);
}

Result<> replaceFile(const std::string &path, std::string_view text, Permissions permissions) {
  return whileLocked(path, [&] { return writeFile(path, text, permissions); });
}

Result<> replaceLink(const std::string &path, const std::string &target) {
  return whileLocked(path, [&]() -> Result<> {
    llvm::SmallString<32> name;
    fs::createUniquePath(llvm::StringRef(temporaryFileModel), name, /*MakeAbsolute=*/false);
    std::string temporary = joinPath(parentOf(path), name.str());
    std::error_code error = fs::create_link(target, temporary);
    if (!error) error = fs::rename(temporary, path);
    if (!error) return {};
    unlink(temporary.c_str());
    return failure("cannot write '{}': {}", path, error.message());
  });
}

Result<> updateFile(const std::string &path, std::string_view text) {
  return fs::is_regular_file(path) && readFile(path) == text ? Result<>() : replaceFile(path, text);
}

Result<> publishFile(const std::string &path, std::string_view text) {
  removeLeftovers({parentOf(path)});
  return updateFile(path, text);
}

Result<> writeStream(const std::string &path, std::string_view text) {
  std::error_code error;
  llvm::raw_fd_ostream stream(path, error);
  if (!error) (stream << text).flush();
  if (!error) error = stream.error();
  stream.clear_error();
  if (error)
    return failure("cannot write {}: {}", path == "-" ? "to stdout" : formatted("'{}'", path), error.message());
  return {};
}

Result<> refuseEscape(const std::string &path) {
  return failure("'{}' was not written: a link leads from there out of the output folder", path);
}

void removeLeftovers(const std::set<std::string> &folders) {
  for (const std::string &folder : folders) {
    // They are listed before the lock is tested, so that none can be a writer's that has started since.
    std::vector<std::string> paths = temporaryFilesIn(folder);
    if (!paths.empty() && FolderLock(folder).isFree())
      for (const std::string &path : paths) unlink(path.c_str());
  }
}

} // namespace hipshift
