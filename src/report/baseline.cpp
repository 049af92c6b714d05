#include "report/baseline.h"

#include "core/files.h"
#include "project/text.h"
#include "report/findings.h"
#include "report/json.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace hipshift {
namespace {

constexpr int64_t formatVersion = 1;

struct Key {
  std::string file, rule, name, code, severity;
  auto operator<=>(const Key &) const = default;
};

Key keyOf(const FileReport &file, const Finding &finding, const std::string &base) {
  auto text = [](std::string_view bytes) { return jsonText(bytes).getAsString()->str(); };
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(withoutByteOrderMark(finding.sourceLine), words);
  return {text(std::filesystem::path(file.source).lexically_relative(base).string()), finding.rule,
          text(finding.unsupportedName), text(llvm::join(words, " ")), levelOf(finding)};
}

Result<std::map<Key, int64_t>> readBaseline(const std::string &path) {
  auto text = readFile(path);
  if (!text) return failure("{}; --update-baseline writes it", text.error());
  auto json = parseJson(*text, path);
  if (!json) return std::unexpected(json.error());
  const llvm::json::Object *root = json->getAsObject();
  std::optional<int64_t> version = root ? root->getInteger("hipshift-baseline") : std::nullopt;
  if (version > formatVersion)
    return failure("'{}' has format version {}, which needs a newer hipshift", path, *version);
  if (version != formatVersion || !root->getArray("findings"))
    return failure("'{}' is not a baseline of hipshift's", path);

  std::map<Key, int64_t> accepted;
  for (auto [index, entry] : llvm::enumerate(*root->getArray("findings"))) {
    llvm::json::Path::Root problems;
    llvm::json::ObjectMapper fields(entry, problems);
    Key key;
    int64_t count = 1;
    if (!fields || !fields.map("file", key.file) || !fields.map("rule", key.rule) ||
        !fields.mapOptional("name", key.name) || !fields.map("code", key.code) ||
        !fields.map("severity", key.severity) || !fields.mapOptional("count", count))
      return failure("finding {} of '{}' is damaged: {}", index + 1, path, llvm::toString(problems.getError()));
    accepted[key] += count;
  }
  return accepted;
}

} // namespace

std::string baselineOf(std::span<const FileReport> files, const std::string &base) {
  std::map<Key, int64_t> counts;
  for (const FileReport &file : files)
    for (const Finding &finding : file.translation.findings) ++counts[keyOf(file, finding, base)];
  llvm::json::Array findings;
  for (const auto &[key, count] : counts) {
    llvm::json::Object entry{{"file", key.file}, {"rule", key.rule}, {"code", key.code}, {"severity", key.severity}};
    if (!key.name.empty()) entry["name"] = key.name;
    if (count > 1) entry["count"] = count;
    findings.push_back(std::move(entry));
  }
  return llvm::formatv("{0:2}\n", llvm::json::Value(llvm::json::Object{{"hipshift-baseline", formatVersion},
                                                                       {"findings", std::move(findings)}}));
}

Result<size_t> dropAccepted(std::span<FileReport> files, const std::string &baselinePath, const std::string &base) {
  return readBaseline(baselinePath).transform([&](std::map<Key, int64_t> accepted) {
    size_t dropped = 0;
    for (FileReport &file : files)
      dropped += std::erase_if(file.translation.findings,
                               [&](const Finding &finding) { return accepted[keyOf(file, finding, base)]-- > 0; });
    return dropped;
  });
}

} // namespace hipshift
