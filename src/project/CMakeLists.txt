hipshift_library(project USES cache lex
  SOURCES command.cpp database.cpp file_kind.cpp guess.cpp host_compiler.cpp nesting.cpp text.cpp toolkit.cpp tree.cpp)
