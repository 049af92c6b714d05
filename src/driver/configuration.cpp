#include "driver/configuration.h"

#include "core/files.h"
#include "report/explain.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/GlobPattern.h>

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace hipshift {
namespace {

constexpr int64_t formatVersion = 1;

/// toml++ limits brackets, but recurses without limit through a dotted key.
constexpr size_t mostDotsInLine = 4096;

/// The search ends at the top of a repository, so that another project's file is never taken.
std::string findConfiguration(const Options &options) {
  if (options.inputs.empty()) return {};
  std::filesystem::path folder = resolvePath(options.root.empty() ? options.inputs.front() : options.root);
  for (;; folder = folder.parent_path()) {
    if (llvm::sys::fs::exists((folder / "hipshift.toml").string())) return folder / "hipshift.toml";
    if (llvm::sys::fs::exists((folder / ".git").string()) || !folder.has_relative_path()) return {};
  }
}

bool isName(llvm::StringRef text, bool mayBeQualified) {
  return !text.empty() && !llvm::isDigit(text.front()) && llvm::all_of(text, [&](char character) {
    return llvm::isAlnum(character) || character == '_' || (mayBeQualified && character == ':');
  });
}

bool isHeaderName(std::string_view text) {
  return !text.empty() && text.find_first_of("<>\"\r\n") == std::string_view::npos;
}

/// Goes on after a mistake, and keeps the first.
class Reader {
public:
  explicit Reader(Options &options) : options(options) {}

  Result<> read(const toml::table &root) {
    std::optional<int64_t> version = root["version"].value_exact<int64_t>();
    if (version > formatVersion)
      fail(*root.get("version"), formatted("format version {} needs a newer hipshift", *version));
    allowOnly(root, {"version", "ignore", "flags", "target", "warp-size", "rules", "names", "headers"});
    if (version != formatVersion) fail(root, "the file must say `version = 1` at its top");
    options.configuredFlags = list(root, "flags");
    options.ignoredGlobs = list(root, "ignore");
    for (const std::string &glob : options.ignoredGlobs)
      if (auto pattern = llvm::GlobPattern::create(glob); !pattern)
        fail(*root.get("ignore"), formatted("'{}': {}", glob, llvm::toString(pattern.takeError())));
    readTarget(section(root, "target"));
    readWarpSizes(section(root, "warp-size"));
    readRules(section(root, "rules"));
    for (const auto &[name, value] : section(root, "names")) readName(name, value);
    for (const auto &[header, value] : section(root, "headers"))
      options.ownHeaders[std::string(header)] = {headerName(value)};
    return outcome;
  }

private:
  void fail(const auto &culprit, const std::string &cause) {
    if (outcome)
      outcome = failure("{}:{}:{}: {}", options.configurationFile, culprit.source().begin.line,
                        culprit.source().begin.column, cause);
  }

  void allowOnly(const toml::table &table, const std::vector<std::string_view> &keys) {
    for (const auto &[key, value] : table) {
      std::string hint = llvm::is_contained(keys, key.str()) ? "" : suggestion(key, keys);
      if (!llvm::is_contained(keys, key.str()))
        fail(key, formatted("unknown key '{}'{}", key.str(),
                            hint.empty() ? "; the keys here are " + llvm::join(keys, ", ") : hint));
    }
  }

  const toml::table &section(const toml::table &root, std::string_view key) {
    const toml::node *node = root.get(key);
    if (node && !node->is_table()) fail(*node, formatted("'{0}' must be a table: [{0}]", key));
    return node && node->is_table() ? *node->as_table() : absent;
  }

  std::string text(const toml::node &node) {
    if (!node.is_string()) fail(node, "this must be a string in quotes");
    return node.value_or(std::string());
  }

  std::string headerName(const toml::node &node) {
    if (!isHeaderName(text(node))) fail(node, "this must be a header's name, without brackets");
    return text(node);
  }

  std::vector<std::string> list(const toml::table &table, std::string_view key) {
    std::vector<std::string> items;
    const toml::node *node = table.get(key);
    if (node && !node->is_array()) fail(*node, formatted("'{}' must be a list of strings", key));
    if (node && node->is_array())
      for (const toml::node &item : *node->as_array()) items.push_back(text(item));
    return items;
  }

  void readTarget(const toml::table &target) {
    allowOnly(target, {"offload-arch", "rocm-version", "roc"});
    std::vector<std::string> cards = list(target, "offload-arch");
    for (const std::string &card : cards)
      if (auto checked = checkCard(card); !checked) fail(*target.get("offload-arch"), checked.error());
    if (options.cards.empty()) options.cards = cards;
    if (const toml::node *version = target.get("rocm-version"))
      if (auto checked = checkRocmVersion(text(*version)); !checked) fail(*version, checked.error());
    if (const toml::node *roc = target.get("roc"); roc && !roc->is_boolean()) fail(*roc, "'roc' must be true or false");
    options.useRoc |= target["roc"].value_or(false);
  }

  /// The table is sorted, so a folder comes before what it holds, which then wins.
  void readWarpSizes(const toml::table &sizes) {
    std::vector<Options::WarpSize> configured;
    for (const auto &[path, size] : sizes) {
      bool isNative = size.value_or(std::string()) == "native";
      if (!isNative && size.value_or(0) != 32 && size.value_or(std::string()) != "32")
        fail(size, "a warp size is 32 or \"native\"");
      configured.push_back({resolvePath(path, parentOf(options.configurationFile)), isNative});
    }
    options.warpSizes.insert_range(options.warpSizes.begin(), configured);
  }

  void readRules(const toml::table &rules) {
    if (rules.empty()) return;
    std::map<std::string, std::string> known = ruleDescriptions();
    allowOnly(rules, {std::from_range, std::views::keys(known)});
    for (const auto &[rule, value] : rules) {
      std::string level = text(value);
      if (level != "error" && level != "warning" && level != "off")
        fail(value, R"(a severity is "error", "warning" or "off")");
      options.severities[std::string(rule)] =
          level == "off" ? std::nullopt : std::optional(level == "error" ? Severity::Error : Severity::Warning);
    }
  }

  void readName(const toml::key &name, const toml::node &value) {
    OwnMapping &mapping = options.ownNames[std::string(name)];
    if (const toml::table *parts = value.as_table()) {
      allowOnly(*parts, {"name", "header"});
      mapping = {(*parts)["name"].value_or(std::string()),
                 parts->contains("header") ? headerName(*parts->get("header")) : ""};
    } else {
      mapping.target = text(value);
    }
    if (!isName(name.str(), false)) fail(name, formatted("'{}' is not an identifier", name.str()));
    if (!isName(mapping.target, true)) fail(value, "this must give a name, which may be qualified");
  }

  Options &options;
  Result<> outcome;
  toml::table absent;
};

} // namespace

Result<Options> withConfiguration(Options options) {
  if (options.configurationFile.empty() && !options.ignoresConfiguration)
    options.configurationFile = findConfiguration(options);
  if (options.configurationFile.empty()) return options;
  options.configurationFile = resolvePath(options.configurationFile);
  Result<std::string> text = readFile(options.configurationFile);
  if (!text) return std::unexpected(text.error());
  if (llvm::any_of(llvm::split(*text, '\n'), [](llvm::StringRef line) { return line.count('.') > mostDotsInLine; }))
    return failure("{}: a line has more dots than the limit of {}", options.configurationFile, mostDotsInLine);
  toml::parse_result parsed = toml::parse(*text);
  if (!parsed)
    return failure("{}:{}:{}: {}", options.configurationFile, parsed.error().source().begin.line,
                   parsed.error().source().begin.column, parsed.error().description());
  return Reader(options).read(parsed.table()).transform([&] { return std::move(options); });
}

} // namespace hipshift
