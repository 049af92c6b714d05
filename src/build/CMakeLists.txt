hipshift_library(build USES project SOURCES
  build_file.cpp cmake_evaluation.cpp cmake_file.cpp cmake_flags.cpp cmake_names.cpp cmake_syntax.cpp
  compile_database.cpp editor.cpp evaluation.cpp flags.cpp libraries.cpp make_evaluation.cpp make_syntax.cpp
  make_variables.cpp makefile.cpp other_systems.cpp presets.cpp source_flags.cpp toolkit_paths.cpp words.cpp)
