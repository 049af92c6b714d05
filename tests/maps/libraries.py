"""Where both vendors declare each library that the maps cover, and how to parse those headers."""

import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from declarations import Declarations, read_declarations
from rows import CHECKOUT, Version


@dataclass(frozen=True)
class Library:
    cuda_headers: str
    hip_headers: str
    files: str  # matches the path of each file whose names are this library's
    private: str = "^$"  # matches the names in those files that are no part of its API


# Include guards, calling conventions, and the version macros, which are a matter of conditions and not of libraries.
PRIVATE = r"^_|::_|::(reserved|pad)|(_H|_H_|_H__|_HPP|API|APIENTRY)$|^CU\w+_VER(SION|_)|^CU\w+_(MAJOR|MINOR|PATCH\w*)$"

RUNTIME = "cuda_(runtime|runtime_api|device_runtime_api|profiler_api|gl_interop)"
TYPES = "(driver|device|surface|texture|library)_types|channel_descriptor|driver_functions"
THRUST = "thrust/*.h thrust/iterator/*.h thrust/system/{}/*.h"

LIBRARIES = {
    "runtime": Library(
        "cuda_runtime.h cuda_profiler_api.h cuda_gl_interop.h",
        "hip/hip_gl_interop.h",
        rf"/({RUNTIME}|{TYPES})\.h$",
        "^(EXCLUDE_FROM_RTC|CUDART_DEVICE)$",
    ),
    "driver": Library(
        "cuda.h cudaProfiler.h cudaGL.h", "hip/hip_gl_interop.h", r"/cuda(GL|Profiler)?\.h$", "HAS_BEEN_DEFINED"
    ),
    "nvrtc": Library("nvrtc.h", "hip/hiprtc.h", r"/nvrtc\.h$"),
    "complex": Library("cuComplex.h", "hip/hip_complex.h", r"/cuComplex\.h$"),
    "blas": Library(
        "cublas_v2.h cublasXt.h",
        "hipblas/hipblas.h rocblas/rocblas.h",
        r"/cublas(_v2|_api|Xt)\.h$",
        "^cublas.rotm?g_64$",  # macros for functions that do not exist
    ),
    "blas_legacy": Library("cublas.h", "hipblas/hipblas.h rocblas/rocblas.h", r"/cublas\.h$"),
    "blaslt": Library("cublasLt.h", "hipblaslt/hipblaslt.h", r"/cublasLt\.h$"),
    "sparse": Library("cusparse.h", "hipsparse/hipsparse.h rocsparse/rocsparse.h", r"/cusparse\.h$", "_DEPRECATED"),
    "solver": Library(
        "cusolverDn.h cusolverSp.h cusolverRf.h cusolverMg.h cusolverSp_LOWLEVEL_PREVIEW.h",
        "hipsolver/hipsolver.h hipblas/hipblas.h hipsparse/hipsparse.h",
        r"/cusolver\w+\.h$",
        "_DEPRECATED",
    ),
    "fft": Library("cufftXt.h", "hipfft/hipfftXt.h", r"/(cufft\w*|cudalibxt)\.h$", "^MAX_(SHIM_RANK|CUFFT_ERROR)$"),
    "fftw": Library(
        "cufftw.h",
        "hipfft/hipfftw.h",
        r"/cufftw\.h$",
        "_(iodim|plan_guru|plan_many|..port_wisdom)",  # hipFFTW lacks them, and a row would report FFTW's own too
    ),
    "rand": Library(
        "curand.h curand_kernel.h curand_mtgp32_host.h curand_mtgp32dc_p_11213.h",
        "hiprand/hiprand.h hiprand/hiprand_kernel.h hiprand/hiprand_mtgp32_host.h",
        r"/curand\w*\.h$",
        "^(?!curand|CURAND_|skipahead)|QUALIFIERS|^CURAND_STD$|^curand__|Impl$|::",
    ),
    "nccl": Library("nccl.h", "rccl/rccl.h", r"/nccl\.h$"),
    "dnn": Library("cudnn.h", "hipshift/dnn.h", r"/cudnn\w*\.h$", "^CUDNN_(DEPRECATED|MAX_SM|SM_)"),
    "nvtx": Library(
        "nvtx3/nvToolsExt.h nvtx3/nvToolsExtCuda.h nvtx3/nvToolsExtCudaRt.h nvtx3/nvtx3.hpp",
        "roctracer/roctx.h",
        r"/nvToolsExt\w*\.h$",
        "^NVTOOLSEXT|^NVTX_(DYNAMIC|EXPORT|INLINE|NULLPTR|STATIC|REINTERPRET|DECLSPEC|SET_NAME|VERSIONED|IMPL|NO_IMPL)",
    ),
    "cub": Library("cub/cub.cuh", "hipcub/hipcub.hpp", "/cub/", r"^(?!cub\b|CUB_|Cub)|DETAIL|VERSION"),
    "thrust": Library(
        THRUST.format("cuda"),
        THRUST.format("hip"),
        "/thrust/",
        r"^(?!thrust\b|THRUST_)|DETAIL|_PP_|::(cuda_cub|errc)::",
    ),
    "libcudacxx": Library(
        "cuda/atomic cuda/barrier cuda/functional cuda/pipeline cuda/std/__algorithm_ cuda/std/array cuda/std/atomic "
        "cuda/std/barrier cuda/std/cmath cuda/std/complex cuda/std/functional cuda/std/ratio cuda/std/tuple "
        "cuda/cmath cuda/latch cuda/semaphore cuda/std/latch cuda/std/numeric cuda/std/optional cuda/std/semaphore "
        "cuda/std/span",
        "",
        "^$",  # what has no row falls to `cuda::*`
    ),
}


@dataclass(frozen=True)
class Toolkits:
    cuda: Path
    rocm: Path

    def cuda_folders(self) -> list[Path]:
        """conda keeps the toolkit's headers under targets/, and CUDA 13 keeps CCCL's under cccl/."""
        folders = [self.cuda / "include", *self.cuda.glob("targets/*/include")]
        include = next(folder for folder in folders if (folder / "cuda.h").exists())
        return [folder for folder in (include, include / "cccl") if folder.is_dir()]

    def version(self) -> Version:
        match = re.search(r"#define CUDA_VERSION (\d+)", (self.cuda_folders()[0] / "cuda.h").read_text())
        assert match
        return int(match[1]) // 1000, int(match[1]) % 1000 // 10

    def read_cuda(self, library: Library) -> Declarations:
        folders = self.cuda_folders()
        flags = ["-x", "cuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "-DNVTX_NO_IMPL"]
        flags += ["-isystem", str(resource_folder() / "include/cuda_wrappers"), *(f"-I{path}" for path in folders)]
        with TemporaryDirectory() as stubs:
            write_opengl_header(Path(stubs))
            Path(stubs, "curand_mtgp32_kernel.h").touch()  # Clang includes it, and a toolkit may lack cuRAND
            headers = ["__clang_cuda_runtime_wrapper.h", *expand(library.cuda_headers, folders)]
            return read_declarations(headers, [*flags, f"-I{stubs}", *common_flags()], [Path("/")])

    def read_hip(self, library: Library, needs: Iterable[str]) -> Declarations:
        folders = [self.rocm / "include", CHECKOUT / "include"]
        flags = ["-x", "hip", "--cuda-host-only", "-nogpulib", f"--rocm-path={self.rocm}"]
        flags += [f"-I{path}" for path in folders]
        headers = ["hip/hip_runtime.h", *expand(library.hip_headers, folders), *needs]
        return read_declarations(headers, [*flags, *common_flags()], [Path("/")])


def write_opengl_header(folder: Path) -> None:
    """The interop headers need only these two types of OpenGL's."""
    (folder / "GL").mkdir(parents=True, exist_ok=True)
    (folder / "GL/gl.h").write_text("typedef unsigned GLuint, GLenum;\n")


def resource_folder() -> Path:
    return Path(subprocess.check_output(["clang-22", "-print-resource-dir"], text=True).strip())


def common_flags() -> list[str]:
    return ["-std=c++17", "-resource-dir", str(resource_folder())]


def expand(headers: str, folders: list[Path]) -> list[str]:
    found = []
    for header in headers.split():
        matches = [str(path.relative_to(folder)) for folder in folders for path in sorted(folder.glob(header))]
        found += matches if "*" in header else [header]
    return found
