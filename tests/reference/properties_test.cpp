// ctest fixes the seed through RC_PARAMS.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <Eigen/Geometry>
#include <numbers>

#include "reference/clipping.hpp"
#include "reference/frame.hpp"
#include "reference/line.hpp"
#include "reference/transforms.hpp"

namespace rastercheck::reference {
namespace {

using Eigen::Vector3f;

// On a grid of 1/steps. A coarse grid makes samples fall exactly on edges.
float any_number(int least, int most, int steps = 64) {
    const int count =
        *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least * steps, most * steps));
    return static_cast<float>(count) / static_cast<float>(steps);
}

Vector3f any_point(int least, int most, int steps = 64) {
    return {any_number(least, most, steps), any_number(least, most, steps),
            any_number(least, most, steps)};
}

ScreenVertices any_triangle(int steps) {
    return {any_point(-4, 12, steps), any_point(-4, 12, steps), any_point(-4, 12, steps)};
}

RC_GTEST_PROP(Rotation, AgreesWithEigenForAnAxisOfAnyLength, ()) {
    const Vector3f axis = any_point(-5, 5);
    RC_PRE(!axis.isZero());
    const float degrees = any_number(-400, 400);
    const Eigen::Affine3d expected(
        Eigen::AngleAxisd(degrees * std::numbers::pi / 180, axis.cast<double>().normalized()));
    RC_ASSERT(rotation_about_axis(axis, degrees).isApprox(expected.matrix().cast<float>()));
    RC_ASSERT(rotation_about_z(degrees).isApprox(rotation_about_axis({0, 0, 1}, degrees)));
}

RC_GTEST_PROP(Line, EndsWithinAPixelOfTheTrueEnds, ()) {
    const Eigen::Vector2f from = any_point(0, 700).head<2>();
    const Eigen::Vector2f to = any_point(0, 700).head<2>();
    const std::vector<Eigen::Vector2i> pixels = bresenham_line(from, to);
    const auto gap = [](const Eigen::Vector2i& a, const Eigen::Vector2i& b) {
        return (a - b).cwiseAbs().maxCoeff();
    };
    for (std::size_t i = 1; i < pixels.size(); ++i) RC_ASSERT(gap(pixels[i - 1], pixels[i]) == 1);
    const bool forwards = pixels.front() == from.cast<int>();
    RC_ASSERT(forwards || pixels.front() == to.cast<int>());
    RC_ASSERT(gap(pixels.back(), (forwards ? to : from).cast<int>()) <= 1);
}

RC_GTEST_PROP(Triangle, WeightsRebuildThePoint, ()) {
    const ScreenVertices v = any_triangle(64);
    RC_PRE(twice_signed_area(v) != 0);
    const Eigen::Vector3d p = any_point(-4, 12).cast<double>();
    const Eigen::Vector3d weights = barycentric_weights(v, p.x(), p.y());
    Eigen::Vector3d rebuilt = Eigen::Vector3d::Zero();
    for (int i = 0; i < 3; ++i) rebuilt += weights[i] * v[i].cast<double>();
    RC_ASSERT((rebuilt - p).head<2>().norm() < 1e-7);
    RC_ASSERT(std::abs(rebuilt.z() - interpolate_depth(v, p.x(), p.y())) < 1e-7);
    if (weights.minCoeff() != 0) {
        RC_ASSERT(inside_triangle(v, p.x(), p.y()) == (weights.minCoeff() > 0));
    }
}

RC_GTEST_PROP(Triangle, ThreePartsCoverTheWholeExactlyOnce, ()) {
    const ScreenVertices v = any_triangle(2);
    const Vector3f middle = (2 * v[0] + v[1] + v[2]) / 4;
    for (int i = 0; i < 64; ++i) {
        const int column = i % 8;
        const int row = i / 8;
        const auto covers = [&](const ScreenVertices& part) {
            return inside_triangle(part, column + 0.5, row + 0.5) ? 1 : 0;
        };
        const int parts = covers({v[0], v[1], middle}) + covers({v[2], v[1], middle}) +
                          covers({middle, v[2], v[0]});
        RC_ASSERT(parts == covers(v));
    }
}

RC_GTEST_PROP(Frame, TheBoundingBoxLosesNoPixel, ()) {
    const ScreenVertices v = any_triangle(4);
    Frame frame(8, 6, 1);
    frame.fill_triangle(v, {255, 255, 255});
    const Image image = frame.resolve();
    for (int y = 0; y < 6; ++y) {
        for (int x = 0; x < 8; ++x) {
            RC_ASSERT((image.on_screen(x, y) != Rgb{}) == inside_triangle(v, x + 0.5, y + 0.5));
        }
    }
}

RC_GTEST_PROP(Frame, DrawOrderDoesNotMatter, ()) {
    // An irrational offset keeps the two depths from ever being equal.
    const ScreenVertices first = any_triangle(64);
    ScreenVertices second = any_triangle(64);
    for (Vector3f& vertex : second) vertex.z() += std::numbers::inv_pi_v<float>;
    const int samples = *rc::gen::element(1, 4);
    Frame forwards(8, 8, samples);
    Frame backwards(8, 8, samples);
    forwards.fill_triangle(first, {255, 0, 0});
    forwards.fill_triangle(second, {0, 255, 0});
    backwards.fill_triangle(second, {0, 255, 0});
    backwards.fill_triangle(first, {255, 0, 0});
    RC_ASSERT(forwards.resolve().values == backwards.resolve().values);
}

RC_GTEST_PROP(Clipping, LeavesOnlyPointsThatAreSafeToProject, ()) {
    const Projection kind =
        *rc::gen::element(Projection::opengl, Projection::lecture_positive,
                          Projection::lecture_negated, Projection::lecture_top_negated);
    const Eigen::Matrix4d projection = projection_matrix(kind, 45, 1, 0.5, 20).cast<double>();
    Polygon triangle(3);
    for (Eigen::Vector4d& corner : triangle) corner << any_point(-40, 40).cast<double>(), 1;

    for (const Eigen::Vector4d& point : clip_polygon(triangle, view_frustum(projection, 0.5, 20))) {
        RC_ASSERT(point.z() < -0.5 + 1e-9);
        RC_ASSERT(point.z() > -20 - 1e-9);
        RC_ASSERT((projection * point).hnormalized().head<2>().cwiseAbs().maxCoeff() < 8 + 1e-9);
    }
}

}  // namespace
}  // namespace rastercheck::reference
