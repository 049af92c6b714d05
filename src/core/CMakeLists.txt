hipshift_library(core SOURCES edit.cpp files.cpp format.cpp lines.cpp range.cpp standard.cpp temporary_files.cpp)
