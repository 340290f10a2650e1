#include "tests/sandbox/fixture.hpp"

namespace rastercheck::support {
namespace {

class Compiler : public Sandbox {
protected:
    Command compiling(const std::string& source) const {
        write_file(work_.path() / "main.cpp", source + "\nint main() {}\n");
        return {.arguments = {COMPILER, "main.cpp", "-o", "main"},
                .environment = {"LC_ALL=C"},
                .folder = work_.path(),
                .containment = Containment{.writable = {work_.path()}, .child_processes = true}};
    }

    void expect_only_the_fence_stops(const std::string& source) const {
        Command command = compiling(source);
        const Exit exit = run(command);
        EXPECT_EQ(exit.code, 1);
        EXPECT_NE(exit.output.find("planted.hpp"), std::string::npos) << exit.output;
        command.containment.reset();
        EXPECT_TRUE(run(command).succeeded());
    }
};

TEST_F(Compiler, BuildsAProgramThatRuns) {
    const Exit built = run(compiling("#include <cstdio>\nint printed = std::puts(\"ran\");"));
    ASSERT_TRUE(built.succeeded()) << built.output;
    Command program = contained("");
    program.arguments = {"./main"};
    EXPECT_EQ(run(program).output, "ran\n");
}

TEST_F(Compiler, CannotIncludeAClassmatesFile) {
    expect_only_the_fence_stops("#include \"" + planted_.string() + "\"");
}

TEST_F(Compiler, CannotEmbedAClassmatesFile) {
    expect_only_the_fence_stops(R"(asm(".data\n.incbin \")" + planted_.string() +
                                R"(\"\n.text");)");
}

TEST_F(Compiler, CannotFillTheDisk) {
    Command command = compiling("char large[8 << 20] = {1};");
    EXPECT_TRUE(run(command).succeeded());
    command.limits.file_bytes = std::size_t{1} << 20U;
    EXPECT_FALSE(run(command).succeeded());
}

}  // namespace
}  // namespace rastercheck::support
