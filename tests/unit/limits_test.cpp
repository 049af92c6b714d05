#include "build_helpers.h"

#include "build/words.h"
#include "project/command.h"
#include "ptx/lower.h"

namespace hipshift::build {
namespace {

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

bool isRefused(const std::string &name, const std::string &text) {
  PortedBuild ported = portOnce(name, text, {});
  return ported.text == text && ported.findings.size() == 1 && ported.findings[0].cause.contains("limit of 256");
}

TEST(Limits, MakeReferencesNestUpToTheirs) {
  auto nested = [](int depth) { return "F = " + repeated("$(if a,", depth) + "-lcublas" + repeated(")", depth); };
  EXPECT_TRUE(portOnce("Makefile", nested(256), {}).text.contains("-lhipblas"));
  EXPECT_TRUE(isRefused("Makefile", nested(257)));
  EXPECT_TRUE(isRefused("Makefile", "F = " + repeated("$(a ", 5000)));
}

TEST(Limits, CMakeBlocksAndExpressionsNestUpToTheirs) {
  auto nested = [](int depth) {
    return repeated("if(A)\n", depth) + "project(p CUDA)\n" + repeated("endif()\n", depth);
  };
  EXPECT_TRUE(portOnce("CMakeLists.txt", nested(256), {}).text.contains("HIP"));
  EXPECT_TRUE(isRefused("CMakeLists.txt", nested(257)));
  EXPECT_TRUE(isRefused("CMakeLists.txt", "set(A " + repeated("$<", 5000) + ")"));
}

TEST(Limits, ALongChainOfVariablesStillLeadsToNvcc) {
  std::string text;
  for (int link = 10000; link < 20000; ++link) text += formatted("V{} = $(V{})\n", link, link + 1);
  text += "V20000 = nvcc $(V10000)\na:\n\t$(V10000) -G a.cu\n";
  EXPECT_TRUE(portOnce("Makefile", text, {}).text.ends_with("-g a.cu\n"));
}

TEST(Limits, PtxScopesNestUpToTheirs) {
  auto nested = [](int depth) { return ptx::lower({repeated("{", depth) + "trap;" + repeated("}", depth)}); };
  EXPECT_TRUE(nested(256));
  EXPECT_TRUE(nested(257).error().front().cause.contains("limit of 256"));
}

TEST(Limits, APathThatIsTooLongIsOneThatIsNotThere) {
  std::string name = repeated("x", 5000);
  EXPECT_EQ(normaliseCommand(Strings{"nvcc", "-include", name, "a.cu"}, "/").value().at(0).forcedIncludes,
            Strings{name});
  EXPECT_FALSE(normaliseCommand(Strings{"nvcc", "@" + name, "a.cu"}, "/"));
}

} // namespace
} // namespace hipshift::build
