hipshift_library(cache SOURCES cache.cpp dependencies.cpp USES core)
