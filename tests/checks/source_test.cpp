#include <gtest/gtest.h>

#include "grader/source/includes.hpp"
#include "grader/source/roles.hpp"

namespace rastercheck::grader {
namespace {

using Names = std::vector<std::string>;

Names functions_of(std::string_view text) {
    Names names;
    for (const Function& function : functions_in(Source(text)))
        names.push_back(function.qualifier + function.name);
    return names;
}

TEST(Source, FindsDefinitionsAndNothingElse) {
    EXPECT_EQ(functions_of(R"(
        int declared(int);
        const char* text = "void quoted() {}";
        // void commented() {}
        #if 0
        void hidden() {}
        #endif
        namespace rst { struct box { int side() const { return 1; } }; }
        rst::rasterizer::rasterizer(int w) : width{w}, height(w) { if (w) { run(); } }
    )"),
              (Names{"side", "rst::rasterizer::rasterizer"}));
}

TEST(Source, AGbkCharacterThatEndsInABackslashContinuesNoComment) {
    EXPECT_EQ(functions_of("// \x81\x5C\r\nvoid kept() {}\r\n"), Names{"kept"});
    EXPECT_EQ(functions_of("// goes on \\\nvoid lost() {}\n"), Names{});
}

TEST(Source, LinesStayWhereTheyWere) {
    const Source source("\xEF\xBB\xBF/* one\r\ntwo */\r\nint three;");
    EXPECT_EQ(source.at(0), "int");
    EXPECT_EQ(source.line_of(0), 3);
}

TEST(Roles, ARenamedProjectionIsKnownByWhereItsResultGoes) {
    const std::vector<SourceFile> files{{"main.cpp", R"(
        Matrix4f frustum(float a, float b, float c, float d) { return {}; }
        Matrix4f camera(float a, float b, float c, float d) { return {}; }
        void show() { r.set_projection(camera(45, 1, 0.1, 50)); }
    )"}};
    const std::vector<Player> players = cast_roles(files);
    ASSERT_EQ(players.size(), 1U);
    EXPECT_EQ(players[0].role, Role::projection);
    EXPECT_EQ(players[0].function.name, "camera");
}

TEST(Includes, AnOwnHeaderIsFoundInAnyCaseAndTheNearestWins) {
    const std::vector<std::filesystem::path> files{"old/include/Triangle.hpp",
                                                   "include/Triangle.hpp"};
    EXPECT_EQ(own_header("triangle.hpp", "src/main.cpp", files), files[1]);
    EXPECT_EQ(own_header("angle.hpp", "src/main.cpp", files), std::nullopt);
}

}  // namespace
}  // namespace rastercheck::grader
