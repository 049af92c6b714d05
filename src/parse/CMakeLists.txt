file(GLOB probes CONFIGURE_DEPENDS "probes/*.cpp")
hipshift_library(parse USES cache lex maps project SOURCES ${probes}
  brought_along.cpp cohorts.cpp compiler.cpp declarations.cpp diagnostics.cpp layers.cpp origins.cpp parse_all.cpp
  parse_pass.cpp parse_queue.cpp parse_unit.cpp precompile.cpp preprocessor.cpp recorder.cpp survey.cpp veil.cpp
  walk.cpp watched_files.cpp workers.cpp)
