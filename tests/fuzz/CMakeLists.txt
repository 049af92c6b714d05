# libFuzzer is Clang's, so this is a project of its own, which compiles only the parsers. README.md says how to run it.
cmake_minimum_required(VERSION 4.4)
project(hipshift-fuzz LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

# The sources need GCC 16's standard library, which Clang may not find by itself.
execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc)
set(flags "--gcc-install-dir=${gcc}" -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
add_compile_options(${flags} -fsanitize=fuzzer-no-link -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
add_link_options(${flags} -fsanitize=fuzzer -fuse-ld=lld -static-libstdc++)

set(src "${PROJECT_SOURCE_DIR}/../../src")
file(GLOB sources CONFIGURE_DEPENDS "${src}/build/*.cpp" "${src}/core/*.cpp" "${src}/ptx/*.cpp")
foreach(name IN ITEMS lex/source project/command project/file_kind project/nesting project/text)
  list(APPEND sources "${src}/${name}.cpp")
endforeach()
add_library(parsers STATIC ${sources})
target_include_directories(parsers PUBLIC "${src}")
target_include_directories(parsers SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_precompile_headers(parsers PRIVATE <algorithm> <filesystem> <format> <map> <ranges> <llvm/ADT/StringExtras.h>)
llvm_map_components_to_libnames(llvm_archives Support TargetParser FrontendOpenMP)
target_link_libraries(parsers PUBLIC
  "${LLVM_LIBRARY_DIR}/libclangLex.a" "${LLVM_LIBRARY_DIR}/libclangBasic.a" ${llvm_archives})

foreach(target IN ITEMS cmake command make ptx)
  add_executable(fuzz-${target} ${target}.cpp)
  target_link_libraries(fuzz-${target} PRIVATE parsers)
  target_precompile_headers(fuzz-${target} REUSE_FROM parsers)
endforeach()
