find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB unit_tests CONFIGURE_DEPENDS "unit/*.cpp")
add_executable(unit-tests ${unit_tests})
target_link_libraries(unit-tests PRIVATE hipshift_build hipshift_report GTest::gtest_main rapidcheck)
add_test(NAME unit COMMAND unit-tests --gtest_brief=1)
set_tests_properties(unit PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=300")

# They are run from a build of their own, and compiled here so that they keep up with the parsers.
add_library(fuzz-targets OBJECT fuzz/cmake.cpp fuzz/command.cpp fuzz/make.cpp fuzz/ptx.cpp)
target_link_libraries(fuzz-targets PRIVATE hipshift_base)

add_test(NAME lit COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/run_lit.sh" "${LLVM_TOOLS_BINARY_DIR}" "${PROJECT_BINARY_DIR}")
set_tests_properties(lit PROPERTIES TIMEOUT 3600)
