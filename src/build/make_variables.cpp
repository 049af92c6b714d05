#include "build/make_variables.h"

#include "core/files.h"

#include <llvm/ADT/StringExtras.h>

#include <ranges>

namespace hipshift::build {
namespace {

using Kind = MakeStatement::Kind;

/// Also those within calls.
bool anyWord(StringRef text, llvm::function_ref<bool(StringRef)> test) {
  llvm::SmallVector<StringRef> pieces;
  llvm::SplitString(text, pieces, " \t\r\n");
  return llvm::any_of(pieces, [&](StringRef piece) {
    return test(piece) || (piece.contains(',') && test(piece.rsplit(',').second.rtrim(')')));
  });
}

/// The nodes, and all that `next` leads to from them.
template <class Node> std::set<Node> closureOf(std::vector<Node> pending, auto next) {
  std::set<Node> all;
  while (!pending.empty()) {
    Node node = pending.back();
    pending.pop_back();
    if (all.insert(node).second) pending.append_range(next(node));
  }
  return all;
}

using Links = std::map<StringRef, std::vector<StringRef>>;

auto along(Links &links) {
  return [&links](StringRef name) { return std::span(links[name]); };
}

} // namespace

WordTest WordTest::anyOf(StringRef list) {
  return {list, [list](StringRef word) { return isListed(list, word); }};
}

Makefiles::Makefiles(std::span<const BuildFile> files) {
  std::multimap<std::string_view, Makefile *> byName;
  for (const BuildFile &file : files)
    if (file.format == Format::Make)
      byName.emplace(fileNameOf(file.path), &(byPath[file.path] = {file.text, parseMakefile(file.text)}));
  for (auto &[path, makefile] : byPath) {
    auto include = [&](Makefile &other) {
      makefile.included.insert(&other);
      other.includers.insert(&makefile);
    };
    for (const MakeStatement &statement : makefile.statements) {
      if (statement.kind != Kind::Include) continue;
      for (StringRef word : makeWordsOf(slice(makefile.text, statement.value))) {
        // A path that cannot be followed goes by its file's name.
        if (auto exact = byPath.find(resolvePath(word, parentOf(path))); exact != byPath.end())
          include(exact->second);
        else
          for (auto [named, end] = byName.equal_range(fileNameOf(word)); named != end; ++named) include(*named->second);
      }
    }
  }
}

MakeVariables &Makefiles::variablesOf(const Makefile &makefile) {
  auto outermost = closureOf(std::vector{&makefile}, [](const Makefile *each) { return each->includers; });
  auto isIncluded = [](const Makefile *each) { return !each->includers.empty(); };
  auto includedBy = [](const Makefile *each) { return each->included; };
  // Files that include each other in a ring have no outermost one.
  if (!llvm::all_of(outermost, isIncluded)) std::erase_if(outermost, isIncluded);
  if (auto known = byOutermostFiles.find(outermost); known != byOutermostFiles.end()) return known->second;
  auto related = closureOf(std::vector(std::from_range, outermost), includedBy);
  return byOutermostFiles.try_emplace(outermost, std::vector(std::from_range, related)).first->second;
}

MakeVariables::MakeVariables(std::span<const Makefile *const> files) {
  for (const Makefile *file : files) {
    for (const MakeStatement &statement : file->statements) {
      lines.push_back(slice(file->text, statement.value));
      if (statement.name.size()) values[slice(file->text, statement.name)].push_back(lines.back());
    }
  }
  for (const auto &[name, held] : values) {
    for (StringRef value : held) reads[name].append_range(variablesIn(value));
    for (StringRef read : reads[name]) readers[read].push_back(name);
  }
  findRoots();
  findCompilers();
  findNvccFlags();
  findArchitectures();
}

void MakeVariables::findRoots() {
  auto add = [&](StringRef name, bool isRenamed) {
    for (const std::string &reference : {formatted("$({})", name.str()), formatted("${{{}}}", name.str())})
      roots.references[reference] = isRenamed ? roots.rocm : reference;
    if (isRenamed) renamedRoots.insert(name);
  };
  // CUDA_DIR may as well be a folder of the project.
  auto isOutside = [](StringRef value) {
    value = unquoted(value);
    return value.empty() || value.starts_with("/") || value.contains("nvcc") || value.contains("NVCC") ||
           value.contains("/usr/") || value.contains("/opt/") || llvm::any_of(variablesIn(value), isRootVariable);
  };
  for (const auto &[name, held] : values)
    if (isRootVariable(name) && llvm::all_of(held, isOutside)) add(name, true);
  for (StringRef line : lines)
    for (StringRef name : variablesIn(line))
      if (isRootVariable(name) && !values.contains(name)) add(name, true);
  for (const auto &[name, held] : values)
    if (!isRenamedRoot(name) && llvm::any_of(held, [&](StringRef value) { return isToolkitRoot(value, roots); }))
      add(name, false);
}

void MakeVariables::findCompilers() {
  auto isLookup = [](StringRef value) {
    return (value.starts_with("$(shell which") || value.starts_with("$(shell command -v")) &&
           anyWord(value, [](StringRef word) { return namesNvcc(word.rtrim(')')); });
  };
  std::vector<StringRef> named;
  Links aliases;
  if (!values.contains("NVCC")) named.emplace_back("NVCC");
  for (const auto &[name, held] : values) {
    for (StringRef value : held) {
      if (isLookup(value)) named.push_back(name);
      // A launcher may come first.
      for (StringRef word : makeWordsOf(value) | std::views::take(2))
        (namesNvcc(word) ? named : aliases[variableOf(word)]).push_back(name);
    }
  }
  compilers = closureOf(std::move(named), along(aliases));
}

void MakeVariables::findNvccFlags() {
  std::vector<StringRef> passed;
  for (StringRef line : lines) {
    for (const std::vector<Range> &command : shellCommandsOf(line, rangeIn(line, line))) {
      auto compiler = llvm::find_if(command, [&](Range word) { return isCompiler(slice(line, word)); });
      if (compiler != command.end()) passed.append_range(variablesIn(line.slice(compiler->begin, command.back().end)));
    }
  }
  nvccFlags = closureOf(std::move(passed), along(reads));
}

void MakeVariables::findArchitectures() {
  auto isArchitecture = [](StringRef value) {
    return (value.starts_with("sm_") || value.starts_with("compute_")) && llvm::all_of(value, isNameCharacter);
  };
  for (const auto &[name, held] : values)
    if (llvm::all_of(held, isArchitecture)) architectures.insert(name);
  for (StringRef line : lines) {
    for (StringRef read : variablesIn(line)) {
      StringRef before = line.take_front(read.begin() - line.begin() - 2).rtrim(" =");
      if (!before.ends_with("-arch") && !before.ends_with("--gpu-architecture")) architectures.erase(read);
    }
  }
}

bool MakeVariables::isCompiler(StringRef word) const { return namesNvcc(word) || holdsCompiler(variableOf(word)); }

bool MakeVariables::holdsNvccFlags(StringRef name) const {
  return nvccFlags.contains(name) || (name.contains("NVCC") && name.contains("FLAGS"));
}

const MakeVariables::Matches &MakeVariables::matchesOf(const WordTest &test) {
  auto [known, isNew] = matches.try_emplace(test.name);
  if (!isNew) return known->second;
  auto matchesIn = [&](StringRef text) { return anyWord(text, test.holds); };
  std::vector<StringRef> holders;
  for (const auto &[name, held] : values)
    if (llvm::any_of(held, matchesIn)) holders.push_back(name);
  return known->second = {closureOf(std::move(holders), along(readers)), llvm::any_of(lines, matchesIn)};
}

bool MakeVariables::reaches(StringRef text, const WordTest &test) {
  const std::set<StringRef> &holders = matchesOf(test).variables;
  return anyWord(text, test.holds) ||
         llvm::any_of(variablesIn(text), [&](StringRef name) { return holders.contains(name); });
}

} // namespace hipshift::build
