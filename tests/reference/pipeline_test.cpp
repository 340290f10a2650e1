#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "reference/line.hpp"
#include "reference/rasterizer.hpp"
#include "reference/transforms.hpp"

namespace rastercheck::reference {
namespace {

using Art = std::vector<std::string>;
using Eigen::Vector3f;

const Vector3f red{255, 0, 0};
const Vector3f green{0, 255, 0};

// R and G are the pure colours, # is white, and a digit is that many quarters of red.
Art art_of(const Image& image) {
    Art art(image.height);
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            const auto [r, g, b] = image.at(column, row);
            art[row] += b == 255 ? '#' : g == 255 ? 'G' : ".123R"[(r + 1) / 64];
        }
    }
    return art;
}

Art line_art(const Eigen::Vector2f& from, const Eigen::Vector2f& to) {
    Frame frame(5, 5, 1);
    for (const Eigen::Vector2i& pixel : bresenham_line(from, to)) {
        frame.set_pixel(pixel.x(), pixel.y(), {255, 255, 255});
    }
    return art_of(frame.resolve());
}

ScreenVertices covering_all(float depth) {
    return {{{-50, -50, depth}, {100, -50, depth}, {-50, 100, depth}}};
}

Scene small_scene(std::vector<Vector3f> triangle) {
    return {.width = 40,
            .height = 40,
            .positions = std::move(triangle),
            .indices = {{0, 1, 2}},
            .colours = {red, green, green}};
}

long lit_pixels(const Image& image) {
    return std::ranges::count_if(image.values, [](const Rgb& rgb) { return rgb != Rgb{}; });
}

TEST(Line, AZeroErrorStepsOnlyWhenXIsMajor) {
    EXPECT_EQ(line_art({0, 0}, {4, 2}), (Art{".....",  //
                                             ".....",  //
                                             "...##",  //
                                             ".##..",  //
                                             "#...."}));
    EXPECT_EQ(line_art({0, 0}, {2, 4}), (Art{"..#..",  //
                                             ".#...",  //
                                             ".#...",  //
                                             "#....",  //
                                             "#...."}));
}

TEST(Frame, SamplesOnASharedEdgeBelongToOneTriangle) {
    // Red is nearer, so it would win the diagonal if both held it.
    Frame frame(4, 4, 1);
    frame.fill_triangle({{{0, 0, 1}, {4, 4, 1}, {0, 4, 1}}}, red);
    frame.fill_triangle({{{0, 0, 2}, {4, 0, 2}, {4, 4, 2}}}, green);
    EXPECT_EQ(art_of(frame.resolve()), (Art{"RRRG",  //
                                            "RRGG",  //
                                            "RGGG",  //
                                            "GGGG"}));
}

TEST(Frame, DepthIsInterpolated) {
    Frame frame(4, 1, 1);
    frame.fill_triangle(covering_all(3), green);
    frame.fill_triangle({{{0, -9, 0}, {20, 0, 20}, {0, 9, 0}}}, red);
    EXPECT_EQ(art_of(frame.resolve()), Art{"RRRG"});
}

TEST(Frame, SupersamplingCountsQuarters) {
    Frame frame(4, 2, 4);
    frame.fill_triangle({{{0, 0, 1}, {4, 0, 1}, {0, 2, 1}}}, red);
    EXPECT_EQ(art_of(frame.resolve()), (Art{"31..",  //
                                            "RR31"}));
}

TEST(Frame, SupersamplingLeavesNoDarkEdge) {
    Frame frame(4, 2, 4);
    frame.fill_triangle({{{0, 0, 1}, {4, 0, 1}, {0, 2, 1}}}, red);
    frame.fill_triangle(covering_all(2), red);
    EXPECT_EQ(art_of(frame.resolve()), (Art{"RRRR", "RRRR"}));
}

TEST(Frame, EachFlagClearsItsOwnBuffer) {
    const auto near_then_far = [](Buffers cleared) {
        Frame frame(2, 1, 1);
        frame.fill_triangle(covering_all(1), red);
        frame.clear(cleared);
        frame.fill_triangle({{{0, -9, 2}, {1, 0, 2}, {0, 9, 2}}}, green);
        return art_of(frame.resolve());
    };
    EXPECT_EQ(near_then_far(Buffers::colour), Art{".."});
    EXPECT_EQ(near_then_far(Buffers::depth), Art{"GR"});
    EXPECT_EQ(near_then_far(Buffers::colour | Buffers::depth), Art{"G."});
}

TEST(Projection, FollowsTheSignTable) {
    struct Row {
        Projection kind;
        float up, at_near, at_far;
    };
    for (const Row row : {Row{Projection::opengl, 1, -1, 1},
                          Row{Projection::lecture_positive, -1, -3.008F, -1.008F},
                          Row{Projection::lecture_negated, 1, 1, -1},
                          Row{Projection::lecture_top_negated, 1, -3.008F, -1.008F}}) {
        const auto ndc_of_corner = [&](float distance) {
            const Eigen::Vector4f clip = projection_matrix(row.kind, 90, 2, 0.1F, 50) *
                                         Eigen::Vector4f{2 * distance, distance, -distance, 1};
            return Eigen::Vector4f(clip / clip.w());
        };
        EXPECT_NEAR(ndc_of_corner(7).x(), row.up, 1e-6);
        EXPECT_NEAR(ndc_of_corner(7).y(), row.up, 1e-6);
        EXPECT_NEAR(ndc_of_corner(0.1F).z(), row.at_near, 1e-4);
        EXPECT_NEAR(ndc_of_corner(50).z(), row.at_far, 1e-4);
    }
}

TEST(Rasterizer, TakesTheColourOfTheFirstVertexEvenIfThatIsClipped) {
    const Image image = render(small_scene({{0, -1, 9}, {9, -1, -20}, {-9, -1, -20}}));
    EXPECT_EQ(image.at(20, 25), (Rgb{255, 0, 0}));
    // Unclipped, the corner behind the eye would land above the horizon.
    for (int row = 0; row < 20; ++row) EXPECT_EQ(image.at(20, row), Rgb{});
}

TEST(Rasterizer, DrawsNothingOutsideThePlanes) {
    for (const Fill fill : {Fill::wireframe, Fill::solid}) {
        const auto lit_at_distance = [&](float distance) {
            const float r = distance / 4;
            const float z = 5 - distance;
            Scene scene = small_scene({{r, 0, z}, {0, r, z}, {-r, 0, z}});
            scene.fill = fill;
            return lit_pixels(render(scene));
        };
        for (const float inside : {0.11F, 49.0F}) EXPECT_GT(lit_at_distance(inside), 0);
        for (const float outside : {-7.0F, 0.0F, 0.09F, 51.0F}) {
            EXPECT_EQ(lit_at_distance(outside), 0);
        }
    }
}

TEST(Rasterizer, SurvivesAHugeTriangleNearTheEye) {
    Scene scene = small_scene({{-1e6, -1e6, 4.8F}, {1e6, -1e6, 4.8F}, {0, 1e6, 4.8F}});
    EXPECT_EQ(lit_pixels(render(scene)), 40 * 40);
    scene.fill = Fill::wireframe;
    scene.positions = {{-1e6, 0, 4.8F}, {1e6, 0, 4.8F}, {0, 1e6, 4.8F}};
    EXPECT_EQ(lit_pixels(render(scene)), 40);
}

TEST(Rasterizer, RefusesAnIndexPastTheBuffer) {
    EXPECT_THROW(render(small_scene({{0, 0, 0}, {1, 0, 0}})), std::out_of_range);
}

}  // namespace
}  // namespace rastercheck::reference
