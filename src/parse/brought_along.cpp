#include "parse/brought_along.h"

#include <clang/AST/DeclTemplate.h>

namespace hipshift {
namespace {

using namespace clang;

/// These bring the runtime's types along, and their twins do not.
bool isHeaderOfTypes(std::string_view name) {
  return llvm::is_contained({"cuda_fp16.h", "cuda_bf16.h", "cuComplex.h"}, name);
}

/// CUB includes Thrust's iterators, and hipCUB does not.
std::string_view iteratorHeader(const ClassTemplateDecl &type, Recorder &recorder) {
  if (llvm::none_of(recorder.externalIncludes, [](const std::string &name) { return name.starts_with("cub/"); }))
    return {};
  for (const Decl *declaration : type.redecls())
    if (const Origin &origin = recorder.originOf(declaration->getLocation());
        !origin.hasNoTwin && origin.vendorName == formatted("thrust/iterator/{}.h", type.getName().str()))
      return origin.vendorName;
  return {};
}

} // namespace

std::string_view headerToAdd(const NamedDecl &declaration, Recorder &recorder) {
  std::string_view header = recorder.originOf(declaration.getCanonicalDecl()->getLocation()).vendorName;
  if (isHeaderOfTypes(header)) return header;
  if (const auto *iterator = dyn_cast<ClassTemplateDecl>(&declaration); iterator && header.starts_with("thrust/"))
    return iteratorHeader(*iterator, recorder);
  bool isRuntimes = header == "cuda_runtime_api.h" || header == "driver_types.h" ||
                    (header == "vector_types.h" && declaration.getName() == "dim3");
  auto bringsRuntime = [&](const std::string &name) {
    return recorder.job.environment.maps.findHeader(name) && !isHeaderOfTypes(name);
  };
  bool isLacking = isRuntimes && recorder.job.unit.language != Language::Cuda &&
                   llvm::none_of(recorder.externalIncludes, bringsRuntime) &&
                   llvm::any_of(recorder.externalIncludes, isHeaderOfTypes);
  return isLacking ? "cuda_runtime_api.h" : "";
}

} // namespace hipshift
