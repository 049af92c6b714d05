#include "build/evaluation.h"
#include "core/files.h"

#include <gtest/gtest.h>
#include <llvm/Support/FileSystem.h>

namespace hipshift::build {
namespace {

class Evaluation : public testing::Test {
protected:
  void SetUp() override {
    llvm::SmallString<128> made;
    ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("hipshift", made));
    folder = resolvePath(made.str());
  }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::string save(std::string_view name, std::string_view text) const {
    EXPECT_TRUE(writeFile(joinPath(folder, name), text));
    return joinPath(folder, name);
  }
  FlagsBySource make(std::string_view text) const { return evaluateMakefile(save("Makefile", text)); }
  FlagsBySource cmake(std::string_view text) const { return evaluateCMakeLists(Strings{save("CMakeLists.txt", text)}); }

  std::string folder;
};

TEST_F(Evaluation, MakeExpandsEachKindOfAssignment) {
  save("inc/common.mk", "N ?= 1\nEARLY := -DEARLY=$(N)\n");
  FlagsBySource flags = make("include inc/common.mk\nF = -DLATE=$(N) \\\r\n $(EARLY)\nN = 2\nN ?= 3\n"
                             "F += $(addprefix -I,inc absent) -DNAME=\\\"x\\\"\nother: F += -DOTHER\n"
                             "a: a.cu\n\tnvcc $(F) -o $@ $<\n%.o: %.cpp\n\tg++ -D HOST -c $<\n");
  EXPECT_EQ(flags["a.cu"], (Strings{"-DLATE=2", "-DEARLY=1", "-I" + folder + "/inc", "-DNAME=\"x\""}));
  EXPECT_EQ(flags["%.cpp"], Strings{"-DHOST"});
}

TEST_F(Evaluation, MakeTakesOnlyTheArmsThatItCanDecide) {
  EXPECT_EQ(
      make("P = double\nifeq ($(P),float)\nF += -DA\nelse ifneq \"$(P)\" \"half\"\nF += -DB\nelse\nF += -DC\nendif\n"
           "ifeq ($(shell uname),Linux)\nF += -DD\nelse\nF += -DE\nendif\nifndef DEBUG\nF += -DF\nendif\n"
           "CPPFLAGS = $(F) -DDATE=$(shell date)\n")[""],
      (Strings{"-DB", "-DF"}));
}

TEST_F(Evaluation, CMakeGivesEachTargetItsOwn) {
  FlagsBySource flags = cmake(R"(
    option(FAST "" ON)
    set(N 4 CACHE STRING "")
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -DN=${N}")
    if(WIN32)
      add_definitions(-DWINDOWS)
    elseif(FAST)
      add_compile_definitions(FAST)
    endif()
    if(MPI_FOUND)
      add_definitions(-DMPI)
    endif()
    add_executable(a src/a.cu)
    add_library(b ${GLOBBED})
    target_compile_definitions(a PRIVATE "NAME=\"a b\"" $<$<CONFIG:Debug>:X;Y;Z> V=${UNSET})
    target_include_directories(b PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>))");
  EXPECT_EQ(flags["a.cu"], (Strings{"-DFAST", "-DN=4", "-DNAME=\"a b\""}));
  EXPECT_EQ(flags[""], (Strings{"-DFAST", "-DN=4", "-I" + folder}));
}

TEST_F(Evaluation, EndsWhereVariablesRecurseOrDouble) {
  EXPECT_EQ(make("include Makefile\nR = $(R) $(R)\nCPPFLAGS = -DKEPT $(R)\n")[""], Strings{"-DKEPT"});
  std::string doubling = "add_definitions(-DKEPT)\nset(V x)\n";
  for (int step = 0; step < 100; ++step) doubling += "set(V \"${V}${V}\")\n";
  EXPECT_EQ(cmake(doubling)[""], Strings{"-DKEPT"});
}

} // namespace
} // namespace hipshift::build
