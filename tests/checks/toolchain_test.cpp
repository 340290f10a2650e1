#include "grader/build/toolchain.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace rastercheck::grader {
namespace {

constexpr const char* multiplies = R"(
int main() {
    Eigen::Matrix4f a = Eigen::Matrix4f::Identity();
    a = a * a;
    return static_cast<int>(a(0, 1));
}
)";

// A build falls back in silence, so no verdict would show that the lists had stopped fitting.
TEST(Toolchain, LeavesCommonTemplatesToThePrebuiltObject) {
    for (const int standard : {17, 20}) {
        const Toolchain toolchain = Toolchain::chosen(standard);
        const Prepared prepared = toolchain.prepared([] {});
        ASSERT_FALSE(prepared.prebuilt.empty()) << standard;

        const support::ScratchFolder scratch;
        const std::filesystem::path& folder = scratch.path();
        support::write_file(folder / "unit.cpp", multiplies);
        const Arguments arguments{"-c", "unit.cpp", "-include", prepared.header};
        ASSERT_TRUE(toolchain.compile(folder, arguments, prepared.header).succeeded());
        const support::Exit with = toolchain.link(folder, {"unit.o"}, prepared.prebuilt, "program");
        EXPECT_TRUE(with.succeeded()) << with.output;
        EXPECT_NE(toolchain.link(folder, {"unit.o"}, {}, "program").output.find("Eigen::Matrix"),
                  std::string::npos);
    }
}

}  // namespace
}  // namespace rastercheck::grader
