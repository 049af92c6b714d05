#include "core/files.h"

#include "core/temporary_files.h"

#include <llvm/Support/Error.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>
#include <llvm/Support/xxhash.h>

namespace hipshift {
namespace fs = llvm::sys::fs;

Result<std::string> readFile(const std::string &path) {
  auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!buffer) return failure("cannot read '{}': {}", path, buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

Result<> writeFile(const std::string &path, std::string_view text, std::optional<std::filesystem::perms> permissions) {
  auto failed = [&](const std::string &cause) { return failure("cannot write '{}': {}", path, cause); };
  std::string folder = parentOf(path);
  if (std::error_code error = fs::create_directories(folder, true, fs::all_all)) return failed(error.message());
  auto file = fs::TempFile::create(joinPath(folder, temporaryFileModel));
  if (!file) return failed(llvm::toString(file.takeError()));

  llvm::raw_fd_ostream stream(file->FD, /*shouldClose=*/false, /*unbuffered=*/true);
  stream << text;
  std::error_code error = stream.error();
  stream.clear_error();
  if (!error && permissions) error = fs::setPermissions(file->FD, static_cast<fs::perms>(*permissions));
  // TempFile::keep would fall back to a copy, which can leave half a file.
  if (!error) error = fs::rename(file->TmpName, path);
  llvm::consumeError(error ? file->discard() : file->keep());
  if (error) return failed(error.message());
  return {};
}

std::string resolvePath(std::string_view path, std::string_view base) {
  std::error_code error;
  std::filesystem::path whole = std::filesystem::absolute(std::filesystem::path(base) / path, error);
  std::filesystem::path resolved = std::filesystem::weakly_canonical(whole, error);
  std::string text = (error ? whole.lexically_normal() : resolved).string();
  if (text.size() > 1 && text.back() == '/') text.pop_back();
  return text;
}

bool isWithin(std::string_view path, std::string_view folder) {
  return !folder.empty() && path.starts_with(folder) &&
         (path.size() == folder.size() || folder.back() == '/' || path[folder.size()] == '/');
}

std::string parentOf(std::string_view path) {
  llvm::StringRef parent = llvm::sys::path::parent_path(path);
  return parent.empty() ? "." : parent.str();
}

std::string_view fileNameOf(std::string_view path) { return llvm::sys::path::filename(path); }

std::string joinPath(std::string_view folder, std::string_view name) {
  return (std::filesystem::path(folder) / name).string();
}

uint64_t digestOf(std::string_view bytes) { return llvm::xxh3_64bits(llvm::StringRef(bytes)); }

} // namespace hipshift
