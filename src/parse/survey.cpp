#include "parse/survey.h"

#include "core/files.h"
#include "lex/launches.h"
#include "project/file_kind.h"

namespace hipshift {
namespace {

bool isNvccMacro(const Token &token) {
  return token.text.starts_with("__") &&
         (token.isOneOf("__CUDA_ARCH__", "__CUDA_ARCH_LIST__", "__NVCC__", "__CUDACC_EXTENDED_LAMBDA__") ||
          token.text.starts_with("__CUDACC_VER_"));
}

class Surveyor {
public:
  Surveyor(const Job &job, Origins &origins, WatchedFiles &files, Survey &survey)
      : job(job), origins(origins), files(files), survey(survey) {}

  void addMainFile() { pending.push_back({job.unit.file}); }

  /// Returns a directive that finds the same file from any folder.
  std::string addInclude(const Include &include) {
    std::string path = resolve(include, job.unit.file);
    if (!path.empty() && origins.of(path).owner == Owner::User)
      pending.push_back({path});
    else
      noteExternal(path.empty() || origins.of(path).vendorName.empty() ? include.name : origins.of(path).vendorName);
    bool isOnPath = path == resolve({.name = include.name, .isAngled = true}, job.unit.file);
    return isOnPath ? formatted("#include <{}>\n", include.name) : formatted("#include \"{}\"\n", path);
  }

  void run() {
    survey.mentionsCuda |= job.unit.language == Language::Cuda;
    for (const std::string &name : job.unit.forcedIncludes) addInclude({name});
    while (!pending.empty()) {
      Visit next = std::move(pending.back());
      pending.pop_back();
      visit(next);
    }
  }

private:
  struct Visit {
    std::string path;
    bool isFragment = false;
    bool isQuotedByMainFile = false;
  };

  void visit(const Visit &visit) {
    std::string path = resolvePath(visit.path);
    auto [entry, isNew] = survey.files.try_emplace(path);
    SurveyedFile &file = entry->second;
    file.facts.isFragment |= visit.isFragment;
    file.facts.isQuotedByMainFile |= visit.isQuotedByMainFile;
    file.facts.path = path;
    std::string alias = std::filesystem::path(visit.path).lexically_normal();
    if (alias != path && !llvm::is_contained(file.facts.aliases, alias)) file.facts.aliases.push_back(alias);
    if (!isNew) return;

    Result<std::string> text = readSource(path);
    file.facts.digest = text ? digestOf(*text) : observe(path, Dependency::Kind::Content).value;
    files.dependOn({visit.path, Dependency::Kind::Content, file.facts.digest});
    if (!text) return;
    Source source(std::move(*text));
    for (const Directive &directive : source.directives())
      if (auto include = source.includeOf(directive)) follow(source, directive, *include, visit, file.facts);
    readNames(source, file);
    patchLaunches(source, file);
  }

  void follow(const Source &source, const Directive &directive, const Include &include, const Visit &includer,
              FileFacts &facts) {
    std::string path = resolve(include, includer.path);
    Origin origin = path.empty() ? Origin() : origins.of(path);
    Range hash = source[directive.first].range;
    if (origin.owner == Owner::User) {
      facts.facts.push_back({hash, FactKind::ProjectInclude});
      pending.push_back(
          {path, includer.isFragment || directive.braceDepth > 0, !include.isAngled && includer.path == job.unit.file});
      return;
    }
    if (!origin.vendorName.empty() && origin.vendorName != include.name)
      facts.facts.push_back({hash, FactKind::VendorInclude, origin.vendorName});
    noteExternal(origin.vendorName.empty() ? include.name : origin.vendorName);
  }

  void noteExternal(std::string_view name) {
    survey.externalIncludes.emplace(name);
    survey.mentionsCuda |= job.environment.maps.findHeader(name) != nullptr;
  }

  /// Where the include is found in the unit's own folders; empty if it is an installed header, or none.
  std::string resolve(const Include &include, const std::string &includer) {
    std::vector<std::string> near;
    if (!include.isAngled) (near = job.unit.quoteDirs).insert(near.begin(), parentOf(includer));
    for (const std::string &folder :
         llvm::concat<const std::string>(std::as_const(near), job.unit.includeDirs, job.unit.systemDirs)) {
      std::string path = joinPath(folder, include.name);
      if (auto status = files.status(path); status && status->isRegularFile()) return path;
    }
    return {};
  }

  void readNames(const Source &source, SurveyedFile &file) {
    for (auto [index, token] : llvm::enumerate(source.tokens())) {
      if (!token.isIdentifier()) continue;
      if (isNvccMacro(token) && job.unit.language == Language::Cuda) {
        patch(source, file, token.range, maskedName(token.text));
        survey.mentionsArch |= token.is("__CUDA_ARCH__");
      }
      if (!survey.mentionsCuda && hasVendorPrefix(token.text)) {
        const NameRow *row = job.environment.maps.find(token.text);
        survey.mentionsCuda = row && !row->isPlain();
      }
      survey.mentionsHandles |=
          token.text.starts_with("CUdeviceptr") || token.text.starts_with("CUDA_MEMCPY") ||
          token.isOneOf("cudaTextureObject_t", "cudaSurfaceObject_t", "CUtexObject", "CUsurfObject");
      const Directive *directive = source.directiveOf(index);
      if (directive && index > directive->first + 1 && directive->isCondition()) survey.testedMacros.insert(token.text);
    }
  }

  static void patchLaunches(const Source &source, SurveyedFile &file) {
    for (const Launch &launch : findLaunches(source)) {
      for (auto [span, chevrons] : {std::pair{launch.open, "<<<"}, {launch.close, ">>>"}})
        if (span.first != span.last) patch(source, file, source.rangeOf(span.first, span.last), chevrons);
      for (TokenSpan part : launch.configuration) {
        if (!source[part.first].is("{") || !source[part.last].is("}")) continue;
        patch(source, file, source[part.first].range, "(");
        patch(source, file, source[part.last].range, ")");
      }
    }
  }

  static void patch(const Source &source, SurveyedFile &file, Range range, std::string text) {
    if (!file.patchedText) file.patchedText = source.text();
    text.resize(range.size(), ' ');
    file.patchedText->replace(range.begin, range.size(), text);
  }

  const Job &job;
  Origins &origins;
  WatchedFiles &files;
  Survey &survey;
  std::vector<Visit> pending;
};

} // namespace

void surveyUnit(const Job &job, Origins &origins, WatchedFiles &files, Survey &survey) {
  Surveyor surveyor(job, origins, files, survey);
  surveyor.addMainFile();
  surveyor.run();
}

std::string surveyOpening(std::span<const LeadingInclude> opening, const Job &job, Origins &origins,
                          WatchedFiles &files, Survey &survey) {
  Surveyor surveyor(job, origins, files, survey);
  std::string text;
  for (const auto &[name, isAngled] : opening) text += surveyor.addInclude({.name = name, .isAngled = isAngled});
  surveyor.run();
  return text;
}

std::string maskedName(std::string_view macro) { return formatted("_h{}", macro.substr(2)); }

} // namespace hipshift
