#pragma once

#include "build/make_variables.h"

namespace hipshift::build {

/// nvcc becomes `$(HIPCC)`, the toolkit `$(ROCM_PATH)` and the architectures `$(GPU_TARGETS)`. All may be overridden.
PortedBuild portMakefile(const BuildFile &file, Makefiles &makefiles, const BuildOptions &options);

} // namespace hipshift::build
