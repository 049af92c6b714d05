#include "build/cmake_file.h"

#include "build/cmake_context.h"
#include "build/flags.h"
#include "core/files.h"
#include "core/format.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/VersionTuple.h>

namespace hipshift::build {
namespace {

constexpr StringRef moduleName = "rocm.cmake";
constexpr StringRef findCudaModuleName = "add_targets.cmake";
constexpr llvm::VersionTuple firstWithHip(3, 21);

constexpr StringRef compilingMacros =
    "cuda_add_executable cuda_add_library cuda_compile cuda_compile_ptx cuda_compile_cubin cuda_compile_fatbin";

/// The package that the command looks for, if it is NVIDIA's.
StringRef packageOf(const CMakeCommand &command) {
  StringRef package = command[0];
  bool finds =
      command.is("find_package find_dependency") || (command.name == "include" && package.consume_front("Find"));
  return finds && isListed("CUDA CUDAToolkit CCCL CUB Thrust nvtx3", package) ? package : "";
}

/// A copy of one of CMake's modules is no longer used, and ours are HIP already.
bool isLeftAlone(StringRef path) {
  return isListed("FindCUDA.cmake FindCUDAToolkit.cmake", fileNameOf(path)) ||
         isListed("FindCUDA hipshift", fileNameOf(parentOf(path)));
}

/// Whether nothing is left of the command once nvcc's own flags are gone.
bool doesNothing(StringRef text) {
  auto commands = parseCMake(text);
  if (!commands || commands->size() != 1) return false;
  const CMakeCommand &command = commands->front();
  std::vector<StringRef> words;
  for (const CMakeWord &word : cmakeWordsOf(text, command))
    if (!isListed("PUBLIC PRIVATE INTERFACE BEFORE", slice(text, word.range))) words.push_back(slice(text, word.range));
  if (command.name == "set") return words.size() == 2 && words[1] == ("${" + words[0] + "}").str();
  if (command.is("list string")) return words.size() == 2 && isListed("APPEND PREPEND", words[0]);
  return (command.name.ends_with("_options") || command.name == "add_definitions") &&
         words.size() == command.name.starts_with("target_");
}

class Porter {
public:
  Porter(const BuildFile &file, const CMakeProject &project, const BuildOptions &options)
      : context{file, project, options, Editor(file.text)}, editor(context.editor) {}

  PortedBuild run(std::span<const CMakeCommand> commands) && {
    for (const CMakeCommand &command : commands) {
      if (command.is("if foreach while function macro block")) blocks.push_back({&command});
      if (blocks.size() - 1 > deepestNesting || nestsTooDeeply(editor[command.range]))
        return refuseNesting(editor.text, command.range);
      if (command.is("elseif else")) blocks.back().packages.clear();
      editor.isConditional =
          llvm::any_of(blocks, [](const Block &each) { return each.opener && each.opener->name == "if"; });
      context.required = {};
      port(command);
      std::string ported = editor.take(command.range);
      if (ported != editor[command.range] && !ported.contains('#') && doesNothing(ported))
        editor.removeStatement(command.range);
      else
        editor.replace(command.range, std::move(ported));

      meetRequirements(command);
      if (command.is("endif endforeach endwhile endfunction endmacro endblock") && blocks.size() > 1) blocks.pop_back();
    }
    if (prologueAt) raiseMinimum(commands);
    addPrologue();
    return std::move(editor).finish();
  }

private:
  struct Block {
    const CMakeCommand *opener = nullptr;
    std::set<StringRef> packages; ///< Found within it.
  };

  void port(const CMakeCommand &command) {
    if (!packageOf(command).empty()) return portPackage(command);
    if (command.name == "set" && isListed("CMAKE_CUDA_COMPILER CUDA_NVCC_EXECUTABLE", command[0]))
      return commentOut(command);
    if (command.name == "foreach" && editor[command.range].contains("CMAKE_CUDA_ARCHITECTURES"))
      context.architectureLoops.insert(command[0]);
    portNames(context, command);
    if (!command.is("message option")) portFlags(context, command);
    portSettings(command);
    portMacro(command);
  }

  /// CMake finds HIP's compiler by itself, and refuses hipcc.
  void commentOut(const CMakeCommand &command) {
    std::string commented;
    for (StringRef line : llvm::split(editor[command.range], '\n'))
      commented += formatted("{}# {}", commented.empty() ? "" : "\n", line.str());
    editor.replace(command.range, std::move(commented));
  }

  void portPackage(const CMakeCommand &command) {
    StringRef package = packageOf(command);
    std::string found = command.name == "include" ? "find_package(hip" : editor[command.nameRange].str() + "(hip";
    for (StringRef option : {"QUIET", "REQUIRED"})
      if (command.has(option)) found += " " + option.str();
    found += ")";
    if (context.project.callsNvcc && package.starts_with("CUDA") && command.name != "find_dependency") {
      std::string next = editor.lineBreakAt(command.range.begin);
      found = command.has("REQUIRED")
                  ? formatted("enable_language(HIP){}{}", next, found)
                  : formatted("{0}{1}if(hip_FOUND){1}  enable_language(HIP){1}endif()", found, next);
    }
    editor.replace(command.range, std::move(found));
    context.required.module = true;
    blocks.back().packages.insert("hip");
  }

  /// The values of the variables and properties that name architectures and standards.
  void portSettings(const CMakeCommand &command) {
    std::span arguments(command.arguments);
    for (size_t at = 0; at + 1 < arguments.size(); ++at) {
      StringRef name = command[at];
      bool isPair = command.name.ends_with("_properties");
      bool isVariable = name == command.assigned() && name.consume_front("CMAKE_");
      if ((!isVariable && !isPair && command.name != "set_property") || !name.starts_with("CUDA_")) continue;
      size_t end = at + 2;
      while (!isPair && end < arguments.size() && !isListed("CACHE PARENT_SCOPE", command[end])) ++end;
      Range value{arguments[at + 1].range.begin, arguments[end - 1].range.end};
      if (name == "CUDA_ARCHITECTURES" && !isListed("OFF FALSE CACHE ${CMAKE_CUDA_ARCHITECTURES}", command[at + 1])) {
        editor.replace(value, isPair || command.has("CACHE") ? "\"${GPU_TARGETS}\"" : "${GPU_TARGETS}");
        context.required.module = true;
      }
      if (StringRef raised = name == "CUDA_STANDARD" ? context.raiseStandard(command[at + 1]) : ""; !raised.empty())
        editor.replace(value, raised.str());
      if (name == "CUDA_SOURCE_PROPERTY_FORMAT" && command[at + 1] == "OBJ")
        editor.replace({arguments[at].range.begin, value.end}, "LANGUAGE HIP");
    }
    StringRef text = editor[command.range];
    if (text.contains("CMAKE_CUDA_ARCHITECTURES") &&
        (command.name == "math" || (isCondition(command) && (text.contains("LESS") || text.contains("GREATER")))))
      editor.report(command.range.begin,
                    {"build-script", "this takes the architectures for numbers, and AMD's are names",
                     "decide by the names in GPU_TARGETS, such as gfx942", Severity::Warning});
  }

  /// FindCUDA's and Thrust's.
  void portMacro(const CMakeCommand &command) {
    auto report = [&](std::string remedy) {
      editor.report(command.range.begin,
                    {"build-script", formatted("{} has no twin in ROCm", command.name), std::move(remedy)});
    };
    if (command.name == "thrust_create_target") {
      std::string target = command[0].str();
      editor.replace(command.range,
                     formatted("add_library({0} INTERFACE){1}target_link_libraries({0} INTERFACE hip::host)", target,
                               editor.lineBreakAt(command.range.begin)));
    }
    if (!context.project.usesFindCuda) return;
    if (command.is(compilingMacros)) {
      context.required.findCudaModule = true;
      editor.replace(command.nameRange, command.name.starts_with("cuda_compile_")
                                            ? "hipshift_compile_device_only"
                                            : "hipshift" + command.name.substr(4));
    } else if (command.name == "cuda_include_directories") {
      editor.replace(command.nameRange, "include_directories");
    } else if (command.is("cuda_add_cublas_to_target cuda_add_cufft_to_target")) {
      Strings targets = context.targetsFor(splitAt(command.name, "_")[2], command.range.begin);
      editor.replace(command.range, formatted("set_property(TARGET {} APPEND PROPERTY LINK_LIBRARIES {})",
                                              command[0].str(), llvm::join(targets, " ")));
    } else if (command.name == "cuda_select_nvcc_arch_flags") {
      editor.replace(command.range, formatted("set({} \"\")", command[0].str()));
    } else if (command.name == "cuda_wrap_srcs") {
      report("give the sources to the target, which compiles them as HIP");
    } else if (command.is("cuda_build_clean_target cuda_link_separable_compilation_objects "
                          "cuda_compute_separable_compilation_object_file_name")) {
      report("remove it: CMake's HIP language does this by itself");
    }
  }

  void meetRequirements(const CMakeCommand &command) {
    CMakeRequirements &required = context.required;
    bool addsTarget = command.is("add_executable add_library cuda_add_executable cuda_add_library");
    if (addsTarget && std::exchange(lacksMarkers, false)) {
      required.module = true;
      const CMakeCommand *outermost =
          blocks.size() > 1 && blocks[1].opener->is("if foreach") ? blocks[1].opener : &command;
      inserted.emplace_back(outermost->range.begin, formatted("link_libraries({})", markerLibrary().target.str()));
    }

    // A condition only asks whether a package is there, and must be preceded by the search as a whole.
    bool isAsked = isCondition(command) && blocks.size() > 1;
    for (StringRef package : required.packages) {
      if (llvm::any_of(blocks, [&](const Block &block) { return block.packages.contains(package); })) continue;
      blocks.back().packages.insert(package);
      required.module = true;
      inserted.emplace_back((isAsked ? *blocks.back().opener : command).range.begin,
                            formatted("find_package({} {})", package.str(), isAsked ? "QUIET" : "REQUIRED"));
    }

    prologue.cudaVersion |= required.cudaVersion;
    prologue.findCudaModule |= required.findCudaModule;
    if (!prologueAt && (required.module || required.cudaVersion || required.findCudaModule))
      prologueAt = (blocks.size() > 1 ? *blocks[1].opener : command).range.begin;
  }

  void addPrologue() {
    // What is installed for other projects to read has no support folder beside it.
    StringRef name = fileNameOf(context.file.path);
    if (prologueAt && !name.ends_with(".in") && !name.ends_with_insensitive("config.cmake")) {
      Strings lines;
      uint32_t version = context.options.cudaVersion;
      if (prologue.cudaVersion)
        lines.push_back(formatted("set(HIPSHIFT_CUDA_VERSION {}.{})", version / 1000, version % 1000 / 10));
      if (!context.options.targets.empty())
        lines.push_back(formatted("set(HIPSHIFT_DEFAULT_TARGETS {})", llvm::join(context.options.targets, " ")));
      StringRef module = prologue.findCudaModule ? findCudaModuleName : moduleName;
      lines.push_back(
          formatted("include(\"${{CMAKE_CURRENT_LIST_DIR}}/{}/{}\")", context.file.supportPath, module.str()));
      editor.result.supportFiles = {moduleName.str(), module.str()};
      editor.insertLines(*prologueAt, lines);
    }
    for (const auto &[offset, line] : inserted) editor.insertLines(offset, {line});
  }

  void raiseMinimum(std::span<const CMakeCommand> commands) {
    auto isTooOld = [](StringRef text) {
      llvm::VersionTuple version;
      return !version.tryParse(text) && version < firstWithHip;
    };
    for (const CMakeCommand &command : commands) {
      auto [oldest, newest] = command[1].split("...");
      if (command.name == "cmake_minimum_required" && isTooOld(oldest))
        editor.replace(rangeIn(editor.text, isTooOld(newest) ? command[1] : oldest), firstWithHip.getAsString());
    }
  }

  CMakeContext context;
  Editor &editor;
  std::vector<Block> blocks{1}; ///< The file, and then those that are open.
  std::vector<std::pair<uint32_t, std::string>> inserted;
  CMakeRequirements prologue;
  std::optional<uint32_t> prologueAt;
  bool lacksMarkers = context.project.usesCuda && context.file.needs.libraries.contains(markerLibrary().name) &&
                      !editor.text.contains(markerLibrary().target) && !editor.text.contains("nvToolsExt") &&
                      !editor.text.contains("::nvtx3");
};

void survey(CMakeProject &project, StringRef text, const CMakeCommand &command) {
  project.usesCuda |= !packageOf(command).empty() || (command.is("project enable_language") && command.has("CUDA"));
  project.usesFindCuda |= packageOf(command) == "CUDA";
  project.callsNvcc |= command.is(compilingMacros) || slice(text, command.range).contains("_NVCC_EXECUTABLE}");
  if (command.is("add_library cuda_add_library")) project.targets.insert(command[0]);
  project.assigned.insert(command.name == "find_library" ? command[0] : command.assigned());
  for (const CMakeWord &word : cmakeWordsOf(text, command)) {
    StringRef read = slice(text, word.range);
    if (isListed(relaxingFlags, read)) project.relaxed.insert(command.assigned());
    bool isInString = word.argument->isQuoted() && word.argument->value.contains(' ') && command.name != "message";
    if (isInString && read.consume_front("${") && read.consume_back("}")) project.readInStrings.insert(read);
  }
}

} // namespace

CMakeProject::CMakeProject(std::span<const BuildFile> files) {
  for (const BuildFile &file : files)
    if (file.format == Format::CMake && !isLeftAlone(file.path))
      for (const CMakeCommand &command : parseCMake(file.text).value_or(std::vector<CMakeCommand>()))
        if (!nestsTooDeeply(slice(file.text, command.range))) survey(*this, file.text, command);
}

bool CMakeProject::mayRelaxArithmetic(StringRef word) const {
  return llvm::any_of(relaxed, [&](StringRef name) { return word.contains(("${" + name + "}").str()); });
}

PortedBuild portCMakeFile(const BuildFile &file, const CMakeProject &project, const BuildOptions &options) {
  if (isLeftAlone(file.path)) return {file.text};
  auto commands = parseCMake(file.text);
  if (commands) return Porter(file, project, options).run(*commands);
  Editor editor(file.text);
  if (editor.text.contains("CUDA"))
    editor.report(commands.error(), {"build-script", "this is not a CMake command, so the file is left as it is",
                                     "repair it and run again, or port the file by hand", Severity::Warning});
  return std::move(editor).finish();
}

} // namespace hipshift::build
