#include "build/cmake_context.h"

#include "build/toolkit_paths.h"
#include "core/format.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {
namespace {

struct Twin {
  StringRef names;
  StringRef hip;
};

/// The variables of the language and of FindCUDAToolkit that do not simply take HIP for CUDA.
constexpr Twin toolkitVariables[] = {
    {"CUDAToolkit_FOUND CUDATOOLKIT_FOUND", "hip_FOUND"},
    {"CUDAToolkit_INCLUDE_DIRS CUDAToolkit_INCLUDE_DIR CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES", "hip_INCLUDE_DIRS"},
    {"CUDAToolkit_LIBRARY_DIR", "hip_LIB_INSTALL_DIR"},
    {"CUDAToolkit_BIN_DIR", "hip_BIN_INSTALL_DIR"},
    {"CUDAToolkit_ROOT CUDAToolkit_ROOT_DIR CUDAToolkit_LIBRARY_ROOT CUDAToolkit_TARGET_DIR CUDA_TOOLKIT_ROOT_DIR "
     "CMAKE_CUDA_COMPILER_TOOLKIT_ROOT",
     "ROCM_PATH"},
    {"CUDAToolkit_NVCC_EXECUTABLE", "CMAKE_HIP_COMPILER"},
    {"CUDAToolkit_VERSION CMAKE_CUDA_COMPILER_VERSION", "HIPSHIFT_CUDA_VERSION"},
    {"CUDAToolkit_VERSION_MAJOR", "HIPSHIFT_CUDA_VERSION_MAJOR"},
    {"CUDAToolkit_VERSION_MINOR", "HIPSHIFT_CUDA_VERSION_MINOR"},
    {"CUDAToolkit_VERSION_PATCH", "HIPSHIFT_CUDA_VERSION_PATCH"},
    {"CMAKE_CUDA_ARCHITECTURES_ALL CMAKE_CUDA_ARCHITECTURES_ALL_MAJOR CMAKE_CUDA_ARCHITECTURES_NATIVE", "GPU_TARGETS"},
};

/// FindCUDA's, whose names a project that does not use it may have for its own.
constexpr Twin findCudaVariables[] = {
    {"CUDA_FOUND", "hip_FOUND"},
    {"CUDA_INCLUDE_DIRS CUDA_TOOLKIT_INCLUDE", "hip_INCLUDE_DIRS"},
    {"CUDA_TOOLKIT_TARGET_DIR", "ROCM_PATH"},
    {"CUDA_NVCC_EXECUTABLE", "CMAKE_HIP_COMPILER"},
    {"CUDA_VERSION CUDA_VERSION_STRING", "HIPSHIFT_CUDA_VERSION"},
    {"CUDA_VERSION_MAJOR", "HIPSHIFT_CUDA_VERSION_MAJOR"},
    {"CUDA_VERSION_MINOR", "HIPSHIFT_CUDA_VERSION_MINOR"},
    {"CUDA_SEPARABLE_COMPILATION", "HIP_SEPARABLE_COMPILATION"},
    {"CUDA_PROPAGATE_HOST_FLAGS", "HIP_PROPAGATE_HOST_FLAGS"},
    {"CUDA_LINK_LIBRARIES_KEYWORD", "HIP_LINK_LIBRARIES_KEYWORD"},
};

constexpr StringRef deviceOnlyProperties = "PTX_COMPILATION CUBIN_COMPILATION FATBIN_COMPILATION";
constexpr StringRef properties = "STANDARD STANDARD_REQUIRED EXTENSIONS ARCHITECTURES SEPARABLE_COMPILATION "
                                 "RESOLVE_DEVICE_SYMBOLS RUNTIME_LIBRARY VISIBILITY_PRESET COMPILER_LAUNCHER";

/// rocThrust's and hipCUB's own targets would compile every C++ source as HIP, and their headers lie beside HIP's.
constexpr StringRef headerTargets = "CCCL::CCCL CCCL::CUB CCCL::Thrust CCCL::libcudacxx CUB::CUB Thrust::Thrust";

StringRef twinIn(std::span<const Twin> twins, StringRef name) {
  auto twin = llvm::find_if(twins, [&](const Twin &each) { return isListed(each.names, name); });
  return twin == twins.end() ? "" : twin->hip;
}

class Renamer {
public:
  Renamer(CMakeContext &context, const CMakeCommand &command)
      : context(context), editor(context.editor), command(command) {}

  void run() {
    for (const CMakeArgument &each : command.arguments) {
      argument = &each;
      scope += isListed("PUBLIC PRIVATE INTERFACE debug optimized", each.value);
      targetQueryAt = each.value.find("$<TARGET_");
      propertyQueryAt = each.value.find("$<TARGET_PROPERTY:");
      for (StringRef rest = each.value; !(rest = rest.drop_until(isNameCharacter)).empty();) {
        StringRef name = rest.take_while(isNameCharacter);
        if (rest.substr(name.size()).starts_with("::"))
          name = rest.take_front(name.size() + 2 + rest.substr(name.size() + 2).take_while(isNameCharacter).size());
        rest = rest.substr(name.size());
        port(name);
      }
    }
  }

private:
  StringRef before(StringRef name) const { return argument->value.take_front(name.begin() - argument->value.begin()); }
  StringRef after(StringRef name) const { return argument->value.substr(name.end() - argument->value.begin()); }
  size_t index() const { return argument - command.arguments.data(); }
  Range placeOf(StringRef name) const { return rangeIn(editor.text, name); }

  void port(StringRef name) {
    bool isRead = before(name).ends_with("${") || (before(name).ends_with("@") && after(name).starts_with("@"));
    if (before(name).ends_with("ENV{")) return portEnvironment(name);
    if (!isRead && command.is("message option")) return;
    // As in -DCMAKE_CUDA_FLAGS=..., for another project.
    if (name.starts_with("DCMAKE_CUDA_") && before(name).ends_with("-")) return rename(name.drop_front());
    if (name.contains("::")) return portTarget(name);
    if (name == "CUDA") return isLanguage(name) ? enable(name) : void();
    if (name == "NVIDIA" && namesCompilerId(name)) return editor.replace(placeOf(name), "Clang");
    if (isListed("CUDA_COMPILER_ID CUDA_COMPILER_VERSION", name) && before(name).ends_with("$<"))
      return portCompilerQuery(name);
    bool isWhole = name.size() == argument->value.size();
    if (name.starts_with("cuda_std_")) return portStandard(name);
    if (!isRead && (command.name.contains("propert") || before(name).size() > propertyQueryAt) && portProperty(name))
      return;
    if (portLibraryVariable(name, isRead, isWhole)) return;
    if (isRead || (isWhole && !command.name.ends_with("definitions"))) rename(name);
  }

  void rename(StringRef name) {
    std::string twin = twinOfVariable(name, context.project);
    if (twin.empty()) return;
    context.required.cudaVersion |= twin.starts_with("HIPSHIFT_CUDA_VERSION");
    context.required.module |= twin == "ROCM_PATH" || twin == "GPU_TARGETS";
    if (name == "CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES") context.required.packages.emplace_back("hip");
    editor.replace(placeOf(name), std::move(twin));
  }

  void portEnvironment(StringRef name) {
    Range place = placeOf(name);
    if (name == "CUDAARCHS") return editor.replace(place, "GPU_TARGETS");
    if (!isRootVariable(name) || !after(name).starts_with("}")) return;
    context.required.module = true;
    if (before(name).ends_with("$ENV{"))
      editor.replace({place.begin - 4, place.end}, "{ROCM_PATH");
    else
      editor.replace({place.begin - 4, place.end + 1}, "ROCM_PATH");
  }

  bool isLanguage(StringRef name) const {
    if (name.size() < argument->value.size())
      return isListed("COMPILE_LANGUAGE LINK_LANGUAGE COMPILE_LANG_AND_ID LINK_LANG_AND_ID", expressionAround(name)) ||
             (command.assigned().contains_insensitive("lang") && argument->value.contains(';'));
    StringRef previous = index() ? command[index() - 1] : "";
    if (command.name == "project") return index() > 0 && previous != "DESCRIPTION";
    return command.is("enable_language check_language check_compiler_flag check_linker_flag check_source_compiles "
                      "check_source_runs") ||
           isListed("LANGUAGE LINKER_LANGUAGE", previous) || command.assigned().contains_insensitive("lang") ||
           (command[index() + 1] == "IN_LIST" && command[index() + 2].contains_insensitive("lang"));
  }

  void enable(StringRef name) {
    bool isEnabled = command.is("project enable_language check_language") || !command.assigned().empty();
    context.required.module |= isEnabled;
    // ROCm's packages ask the C++ compiler.
    editor.replace(placeOf(name), command.name == "project" && !command.has("CXX") && !argument->isQuoted() &&
                                          !editor[command.range].contains("LANGUAGES $")
                                      ? "CXX HIP"
                                      : "HIP");
  }

  /// The name of the generator expression that has this among its parameters.
  StringRef expressionAround(StringRef name) const {
    constexpr size_t longestHead = 256;
    auto [expression, parameters] = before(name).take_back(longestHead).rsplit("$<").second.split(':');
    return parameters.contains('>') ? "" : expression;
  }

  /// What was for nvcc is translated, and so is for HIP's Clang.
  bool namesCompilerId(StringRef name) const {
    return expressionAround(name) == "CUDA_COMPILER_ID" || before(name).ends_with("_LANG_AND_ID:CUDA,") ||
           (isCondition(command) && index() >= 2 && command[index() - 2].contains("CMAKE_CUDA_COMPILER_ID"));
  }

  void portCompilerQuery(StringRef name) {
    if (name.ends_with("_ID")) return editor.replace(placeOf(name), "HIP_COMPILER_ID");
    editor.report(placeOf(name).begin, {"build-script", "this asks for nvcc's version, which is now empty",
                                        "test ${HIPSHIFT_CUDA_VERSION} instead", Severity::Warning});
  }

  void portStandard(StringRef name) {
    StringRef year = name.rsplit('_').second;
    StringRef raised = context.raiseStandard(year);
    editor.replace(placeOf(name), "hip_std_" + (raised.empty() ? year : raised).str());
  }

  bool portProperty(StringRef name) {
    StringRef property = name;
    if (!property.consume_front("CUDA_")) return false;
    if (property == "OPTIX_COMPILATION")
      editor.report(placeOf(name).begin,
                    {"build-script", "OptiX has no twin in ROCm", "port these programs to HIP RT"});
    bool isDeviceOnly = isListed(deviceOnlyProperties, property);
    if (!isDeviceOnly && !isListed(properties, property)) return false;
    context.required.module |= isDeviceOnly || property == "SEPARABLE_COMPILATION";
    editor.replace(placeOf(name), "HIP_" + (isDeviceOnly ? "DEVICE_ONLY" : property).str());
    if (isDeviceOnly)
      editor.report(placeOf(name).begin,
                    {"build-script", "this target's files are now AMD code objects, whose names end in .o",
                     "take their names from $<TARGET_OBJECTS>, and load them with hipModuleLoad", Severity::Warning});
    return true;
  }

  void write(Strings targets, Range place) {
    if (isCondition(command) || before(editor[place]).size() > targetQueryAt) targets.resize(1);
    dropRepeats(targets, place);
    if (targets.empty()) return editor.removeWord(place);
    editor.replace(place, llvm::join(targets, place == argument->range ? " " : ";"));
  }

  void portTarget(StringRef name) {
    auto [package, library] = name.split("::");
    Range place = placeOf(name);
    if (isListed(headerTargets, name)) library = "cudart";
    if (!isListed("CUDA nvtx3", package) && !isListed(headerTargets, name)) return;
    if (context.project.targets.contains(name)) return;
    if (package == "nvtx3") {
      library = package;
      place.end += after(name).take_while([](char each) { return each == '-' || llvm::isAlpha(each); }).size();
    }
    Strings targets = context.targetsFor(library, place.begin);
    if (!targets.empty())
      write(std::move(targets), place);
    else if (!twinsOf(library, context.file.needs, false) && !isCondition(command))
      editor.report(place.begin, missingTwin(name));
  }

  /// The driver and the runtime are one library, and a twin may bring another along.
  void dropRepeats(Strings &targets, Range place) {
    if (!command.name.ends_with("link_libraries") || place != argument->range || hasExpression) return;
    std::erase_if(targets, [&](const std::string &target) { return !linked.emplace(scope, target).second; });
  }

  /// As `CUDA_LIBRARIES`, `CUDA_CUBLAS_LIBRARIES` and `CUDA_curand_LIBRARY`.
  bool portLibraryVariable(StringRef name, bool isRead, bool isWhole) {
    StringRef library = name;
    bool isTested = isWhole && isCondition(command);
    if ((!library.consume_back("_LIBRARY") && !library.consume_back("_LIBRARIES")) || !(isRead || isTested))
      return false;
    bool isOwn = context.project.assigned.contains(name);
    if (name == "CUDA_LIBRARIES" && context.project.usesFindCuda)
      library = "cudart";
    else if (!library.consume_front("CUDA_") || isOwn)
      return false;
    Range place = placeOf(name);
    if (isRead && (!before(name).ends_with("${") || !after(name).starts_with("}"))) return false;
    if (isRead) place = {place.begin - 2, place.end + 1};
    Strings targets = context.targetsFor(library, place.begin);
    if (targets.empty()) return false;
    if (isOwn && !isCondition(command)) targets.push_back(editor[place].str());
    if (!isCondition(command) || place != argument->range)
      write(std::move(targets), place);
    else if (index() > 0 && isListed("DEFINED EXISTS", command[index() - 1]))
      editor.replace({command.arguments[index() - 1].range.begin, place.end}, "TARGET " + targets.front());
    else
      editor.replace(place, "TARGET " + targets.front());
    return true;
  }

  CMakeContext &context;
  Editor &editor;
  const CMakeCommand &command;
  const CMakeArgument *argument = nullptr;
  bool hasExpression = editor[command.range].contains("$<");
  size_t targetQueryAt = 0, propertyQueryAt = 0; ///< Within the argument.
  size_t scope = 0;                              ///< Counts the keywords, such as PRIVATE, that start a new list.
  std::set<std::pair<size_t, std::string>> linked;
};

} // namespace

std::string twinOfVariable(StringRef name, const CMakeProject &project) {
  StringRef twin = twinIn(toolkitVariables, name);
  if (twin.empty() && project.usesFindCuda) twin = twinIn(findCudaVariables, name);
  if (!twin.empty()) return twin.str();
  if (name.consume_front("CMAKE_CUDA_")) return "CMAKE_HIP_" + name.str();
  return project.usesFindCuda && name.consume_front("CUDA_NVCC_FLAGS") ? "HIP_HIPCC_FLAGS" + name.str() : "";
}

Strings CMakeContext::targetsFor(StringRef library, uint32_t offset, bool mayLackRuntime) {
  auto twins = twinsOf(library, file.needs, options.useRoc);
  Strings targets;
  if (!twins) return targets;
  if (twins->empty()) editor.report(offset, missingTwin(library));
  for (const Library *twin : *twins) {
    targets.push_back(twin->target.str());
    required.module |= twin->package.empty();
    // Whatever gave the project the toolkit's targets now finds HIP's.
    if (!twin->package.empty() && (twin != &runtimeLibrary() || mayLackRuntime))
      required.packages.push_back(twin->package);
  }
  return targets;
}

void portNames(CMakeContext &context, const CMakeCommand &command) { Renamer(context, command).run(); }

} // namespace hipshift::build
