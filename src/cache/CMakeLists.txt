hipshift_library(cache SOURCES cache.cpp dependencies.cpp temporary_files.cpp USES core)
