hipshift_library(driver USES parse verify build report SOURCES
  configuration.cpp discover.cpp documents.cpp in_place.cpp mirror.cpp options.cpp output.cpp plan.cpp port.cpp
  port_build.cpp publish.cpp remedies.cpp review.cpp run.cpp verify.cpp versions.cpp writing.cpp)
# toml++ is used as headers alone, so that no shared library is loaded at each start.
find_path(HIPSHIFT_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(hipshift_driver SYSTEM PRIVATE "${HIPSHIFT_TOML_INCLUDE_DIR}")
set_property(SOURCE options.cpp PROPERTY COMPILE_DEFINITIONS "HIPSHIFT_VERSION=\"${PROJECT_VERSION}\""
  "HIPSHIFT_CLANG_RESOURCES=\"${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}\"")

add_executable(hipify-clang main.cpp)
target_link_libraries(hipify-clang PRIVATE hipshift_driver)
# A position-independent executable would relocate Clang's tables at each start.
target_link_options(hipify-clang PRIVATE -no-pie)

# The executable takes the script's options when it is called by the script's name.
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
file(CREATE_LINK hipify-clang "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/hipify-perl" SYMBOLIC)
foreach(script IN ITEMS hipexamine hipconvertinplace)
  foreach(name IN ITEMS ${script}.sh ${script}-perl.sh)
    configure_file(scripts/${script}.sh "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}" COPYONLY)
  endforeach()
endforeach()
