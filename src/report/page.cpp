#include "report/page.h"

#include "core/lines.h"
#include "report/findings.h"
#include "report/json.h"
#include "report/tables.h"
#include "report/totals.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Mustache.h>

#include <algorithm>

namespace hipshift {
namespace {

using llvm::json::Array;
using llvm::json::Object;

std::string escaped(std::string_view text) {
  std::string html;
  llvm::raw_string_ostream stream(html);
  llvm::printHTMLEscaped(*jsonText(text).getAsString(), stream);
  return html;
}

/// The line, with what lies between the start and the end that it shares with the other marked.
std::string marked(std::string_view line, std::string_view other) {
  auto isInWord = [&](size_t at) {
    return at < line.size() && (llvm::isAlnum(line[at]) || line[at] == '_' || !llvm::isASCII(line[at]));
  };
  size_t begin = std::ranges::mismatch(line, other).in1 - line.begin();
  auto backwards = [&](std::string_view text) { return std::views::reverse(text.substr(begin)); };
  size_t end = std::ranges::mismatch(backwards(line), backwards(other)).in1.base() - line.begin();
  if (other.empty() || begin == end) return escaped(line);
  while (begin > 0 && isInWord(begin - 1)) --begin;
  while (isInWord(end)) ++end;
  return formatted("{}<mark>{}</mark>{}", escaped(line.substr(0, begin)), escaped(line.substr(begin, end - begin)),
                   escaped(line.substr(end)));
}

/// Puts each run of added lines beside the removed ones. Added includes come first, so the runs end together.
std::vector<DiffLine> sideBySide(std::span<const DiffLine> lines) {
  std::vector<DiffLine> rows;
  auto isKept = [](DiffLine line) { return line.before && line.after; };
  for (auto run :
       lines | std::views::chunk_by([&](DiffLine one, DiffLine next) { return !isKept(one) && !isKept(next); })) {
    size_t removed = std::ranges::count_if(run, &DiffLine::before);
    size_t added = std::ranges::count_if(run, &DiffLine::after);
    rows.resize(rows.size() + std::max(removed, added));
    for (DiffLine line : run) {
      if (line.before) rows[rows.size() - removed--].before = line.before;
      if (line.after) rows[rows.size() - added--].after = line.after;
    }
  }
  return rows;
}

/// The rows of a table with the changes and the findings, and a few lines around each.
std::string diffRows(const FileReport &file, const Differ &differ) {
  constexpr size_t context = 2;
  constexpr size_t longestShown = 1000;
  std::string_view translated = file.translation.isChanged ? file.translation.text : file.original;
  Lines before(file.original);
  Lines after(translated);
  auto textOf = [](const Lines &lines, uint32_t line) {
    return line ? lines.textOf(line).substr(0, longestShown) : "";
  };
  auto isChanged = [&](DiffLine row) {
    return !row.before || !row.after || before.textOf(row.before) != after.textOf(row.after);
  };
  auto findingsAt = [&](DiffLine row) {
    return std::ranges::equal_range(file.translation.findings, row.before, {}, &Finding::line);
  };

  std::vector<DiffLine> rows = sideBySide(differ.align(file.original, translated));
  std::vector<bool> isShown(rows.size() + context);
  for (size_t at = 0; at < rows.size(); ++at)
    if (isChanged(rows[at]) || !findingsAt(rows[at]).empty())
      std::fill(isShown.begin() + (at - std::min(at, context)), isShown.begin() + at + context + 1, true);

  std::string html;
  for (auto [at, row] : llvm::enumerate(rows)) {
    if (!isShown[at]) continue;
    if (at > 0 && !isShown[at - 1]) html += "<tr class=gap><td colspan=4>\n";
    std::string_view left = textOf(before, row.before);
    std::string_view right = textOf(after, row.after);
    auto number = [](uint32_t line) { return line ? std::to_string(line) : ""; };
    html += formatted("<tr{}><th>{}<td>{}<th>{}<td>{}\n", isChanged(row) ? " class=changed" : "", number(row.before),
                      marked(left, right), number(row.after), marked(right, left));
    for (const Finding &finding : findingsAt(row))
      html += formatted(
          "<tr class=finding><td colspan=4><div class={0}><b>{0}</b> {1} <code>{2}</code><br>Remedy: {3}</div>\n",
          levelOf(finding), escaped(messageOf(finding)), escaped(finding.rule), escaped(finding.remedy));
  }
  return html;
}

/// The maps are split more finely than users think of NVIDIA's libraries.
std::string_view titleOf(const Library &library) {
  std::string page = pageOf(library);
  return page == "CUDA_Device_API"          ? "CUDA device code"
         : page.starts_with("CUDA_Runtime") ? "CUDA runtime"
                                            : library.title;
}

Array librariesOf(std::span<const FileReport> files, const Maps &maps) {
  std::map<std::string_view, std::pair<size_t, size_t>> uses;
  for (const FileReport &file : files) {
    for (const Conversion &conversion : file.translation.conversions) {
      const NameRow *row = maps.findInScope(conversion.cuda);
      while (row && row->next) row = row->next;
      bool isHeaderWithoutTwin = conversion.kind == "include" && conversion.hip.empty();
      if (!row && !isHeaderWithoutTwin) continue;
      auto &[ported, left] = uses[row ? titleOf(*row->library) : std::string_view(conversion.cuda)];
      ++(conversion.hip.empty() ? left : ported);
    }
  }
  std::vector<std::pair<std::string_view, std::pair<size_t, size_t>>> ranked(uses.begin(), uses.end());
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const auto &library) { return library.second.first + library.second.second; });
  Array libraries;
  for (const auto &[title, counts] : ranked)
    libraries.push_back(Object{{"title", jsonText(title)},
                               {"ported", std::to_string(counts.first)},
                               {"left", counts.second ? std::to_string(counts.second) : ""}});
  return libraries;
}

Array causeRows(std::span<const FileReport> files) {
  Array rows;
  for (const Cause &cause : causesOf(files))
    rows.push_back(Object{{"count", std::to_string(cause.count)},
                          {"class", levelOf(*cause.example)},
                          {"text", jsonText(cause.text)},
                          {"rule", cause.example->rule},
                          {"remedy", jsonText(cause.example->remedy)}});
  return rows;
}

/// The files that need most work first.
Array fileRows(std::span<const FileReport> files, const Differ &differ) {
  std::vector<std::pair<Totals, const FileReport *>> ranked;
  for (const FileReport &file : files)
    if (file.translation.isChanged || !file.translation.findings.empty())
      ranked.emplace_back(totalsOf({&file, 1}), &file);
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const auto &file) { return std::pair(file.first.errors, file.first.warnings); });
  constexpr size_t mostOpened = 5;
  Array rows;
  for (const auto &[totals, file] : ranked)
    rows.push_back(Object{{"path", jsonText(file->path)},
                          {"errors", totals.errors ? counted(totals.errors, "error") : ""},
                          {"warnings", totals.warnings ? counted(totals.warnings, "warning") : ""},
                          {"converted", counted(totals.converted, "reference")},
                          {"open", rows.size() < mostOpened && (totals.errors || rows.empty()) ? "open" : ""},
                          {"rows", diffRows(*file, differ)}});
  return rows;
}

} // namespace

std::string htmlReport(std::string_view project, std::span<const FileReport> files, const RunFacts &run,
                       const Maps &maps, const Differ &differ) {
  Totals totals = totalsOf(files);
  size_t involved = std::ranges::count_if(
      files, [](const FileReport &file) { return file.translation.isChanged || !file.translation.findings.empty(); });
  size_t places = totals.converted + totals.errors;
  size_t tenths = places ? totals.converted * 1000 / places : 1000; // Rounded down, so that 100% means all.
  Object data{{"project", jsonText(project)},
              {"share", tenths % 10 ? formatted("{}.{}", tenths / 10, tenths % 10) : std::to_string(tenths / 10)},
              {"converted", counted(totals.converted, "reference")},
              {"readyFiles", formatted("{} of {}", involved - totals.withErrors, involved)},
              {"errors", std::to_string(totals.errors)},
              {"warnings", std::to_string(totals.warnings)},
              {"isLexical", run.isLexical},
              {"hasFailures", run.failures > 0},
              {"hasBaseline", run.accepted > 0},
              {"accepted", counted(run.accepted, "finding")},
              {"causes", causeRows(files)},
              {"libraries", librariesOf(files, maps)},
              {"files", fileRows(files, differ)}};
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::mustache::MustacheContext context(memory, saver);
  std::string page;
  llvm::raw_string_ostream stream(page);
  llvm::mustache::Template(builtInPageTemplate().front().text, context).render(std::move(data), stream);
  return page;
}

} // namespace hipshift
