#include "report/json.h"

#include "report/explain.h"
#include "report/findings.h"
#include "report/totals.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <algorithm>
#include <filesystem>

namespace hipshift {
namespace {

using llvm::json::Array;
using llvm::json::Object;

std::string printed(Object document) { return llvm::formatv("{0:2}\n", llvm::json::Value(std::move(document))); }

std::string uriOf(std::string_view path) {
  std::string uri;
  for (unsigned char byte : path)
    uri += llvm::isAlnum(byte) || std::string_view("/-._~").contains(byte) ? std::string(1, byte)
                                                                           : formatted("%{:02X}", byte);
  return uri;
}

Object sarifResult(const Finding &finding, const std::string &uri) {
  std::string_view before = std::string_view(finding.sourceLine).substr(0, finding.column - 1);
  int64_t continuations = std::ranges::count_if(before, [](char byte) { return (byte & 0xC0) == 0x80; });
  Object region{{"startLine", finding.line}, {"startColumn", finding.column - continuations}};
  Object place{{"artifactLocation", Object{{"uri", uri}, {"uriBaseId", "SOURCE"}}}, {"region", std::move(region)}};
  return Object{
      {"ruleId", finding.rule},
      {"level", levelOf(finding)},
      {"message", Object{{"text", jsonText(formatted("{}\nRemedy: {}", messageOf(finding), finding.remedy))}}},
      {"locations", Array{Object{{"physicalLocation", std::move(place)}}}}};
}

} // namespace

llvm::json::Value jsonText(std::string_view text) {
  return llvm::json::isUTF8(text) ? std::string(text) : llvm::json::fixUTF8(text);
}

std::string jsonReport(std::span<const FileReport> files, const RunFacts &run) {
  Array listed;
  Array findings;
  for (const FileReport &file : files) {
    listed.push_back(Object{{"path", jsonText(file.path)},
                            {"changed", file.translation.isChanged},
                            {"converted", totalsOf({&file, 1}).converted}});
    for (const Finding &finding : file.translation.findings) {
      Object entry{
          {"file", jsonText(file.path)},       {"line", finding.line}, {"column", finding.column},
          {"severity", levelOf(finding)},      {"rule", finding.rule}, {"message", jsonText(messageOf(finding))},
          {"remedy", jsonText(finding.remedy)}};
      if (!finding.unsupportedName.empty()) entry["name"] = jsonText(finding.unsupportedName);
      findings.push_back(std::move(entry));
    }
  }
  Totals totals = totalsOf(files);
  Object summary{{"files", totals.files},    {"changed", totals.changed},   {"converted", totals.converted},
                 {"errors", totals.errors},  {"warnings", totals.warnings}, {"inBaseline", run.accepted},
                 {"failures", run.failures}, {"lexical", run.isLexical}};
  return printed(Object{{"version", 1},
                        {"summary", std::move(summary)},
                        {"files", std::move(listed)},
                        {"findings", std::move(findings)}});
}

std::string sarifReport(std::span<const FileReport> files, const RunFacts &run, const std::string &base) {
  Array rules;
  for (const auto &[id, description] : ruleDescriptions())
    rules.push_back(Object{
        {"id", id}, {"shortDescription", Object{{"text", id}}}, {"fullDescription", Object{{"text", description}}}});
  Array results;
  for (const FileReport &file : files)
    for (const Finding &finding : file.translation.findings)
      results.push_back(
          sarifResult(finding, uriOf(std::filesystem::path(file.source).lexically_relative(base).string())));
  Object root{{"uri", formatted("file://{}{}", uriOf(base), base.ends_with('/') ? "" : "/")}};
  Object only{
      {"tool",
       Object{{"driver", Object{{"name", "hipshift"}, {"version", HIPSHIFT_VERSION}, {"rules", std::move(rules)}}}}},
      {"invocations", Array{Object{{"executionSuccessful", run.failures == 0}}}},
      {"originalUriBaseIds", Object{{"SOURCE", std::move(root)}}},
      {"columnKind", "unicodeCodePoints"},
      {"results", std::move(results)}};
  return printed(
      Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
             {"version", "2.1.0"},
             {"runs", Array{std::move(only)}}});
}

} // namespace hipshift
