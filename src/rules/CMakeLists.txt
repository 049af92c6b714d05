# Each source file here is one rule, and defines the function of its own name in hipshift::rules.
file(GLOB rule_sources CONFIGURE_DEPENDS "*.cpp")
list(TRANSFORM rule_sources REPLACE ".*/(.*)\\.cpp" "HIPSHIFT_RULE(\\1)\n" OUTPUT_VARIABLE rule_list)
list(JOIN rule_list "" rule_list)
file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/rule_list.inc" CONTENT "${rule_list}")

hipshift_library(rules USES lex maps ptx SOURCES ${rule_sources}
  engine/asm_statement.cpp engine/asm_variants.cpp engine/context.cpp engine/own_names.cpp engine/references.cpp
  engine/run_rules.cpp engine/untouched.cpp)
target_include_directories(hipshift_rules PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
