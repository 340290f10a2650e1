#include "grader/checks/scenes.hpp"

#include <algorithm>
#include <numbers>

namespace rastercheck::grader {
namespace {

// As far as the course's green triangle.
constexpr std::array<double, 3> flat{7, 7, 7};
constexpr double degree = std::numbers::pi / 180;

void add(Scene& scene, const Corners& corners, const std::array<double, 3>& distances = flat) {
    scene.facets.push_back({corners, distances, primary(scene.facets.size())});
}

Point cell_centre(Size size, int cell, int columns, int rows) {
    const int row = cell / columns;
    return {(0.03 + 0.94 * (cell % columns + 0.5) / columns) * size.width,
            (0.03 + 0.94 * (row + 0.5) / rows) * size.height};
}

// No edge is near an axis or a diagonal, along which samples line up.
Corners equilateral(Point centre, double radius, Random& random) {
    const double turn = 15 * random.below(8) + random.between(5, 10);
    const Point nudge{random.between(-1, 1), random.between(-1, 1)};
    Corners corners;
    for (int corner = 0; corner < 3; ++corner) {
        const double angle = (turn + 120 * corner) * degree;
        corners[corner] = {centre.x + nudge.x + radius * std::cos(angle),
                           centre.y + nudge.y + radius * std::sin(angle)};
    }
    return corners;
}

double shorter_side(Size size) {
    return std::min(size.width, size.height);
}

using DistancePairs = std::vector<std::array<double, 2>>;

Scene pairs_scene(std::string name, Size size, const DistancePairs& distances, Random random) {
    const int count = 2 * static_cast<int>(distances.size());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const double radius = 0.42 * shorter_side(size) / columns;
    Scene scene{std::move(name), {}, true};
    for (int cell = 0; cell < count; ++cell) {
        const Corners corners = equilateral(
            cell_centre(size, cell, columns, (count + columns - 1) / columns), radius, random);
        for (const int turn : {0, 1}) {
            const double distance = distances[cell / 2][(cell + turn) % 2];
            scene.facets.push_back({corners, {distance, distance, distance}, primary(turn)});
        }
    }
    return scene;
}

}  // namespace

reference::Rgb primary(std::size_t number) {
    reference::Rgb colour{};
    colour[number % 3] = full_level;
    return colour;
}

Scene landmark_scene(Size size) {
    Scene scene{"landmarks", {}, true};
    for (const Point start :
         {Point{0.06, 0.06}, {0.28, 0.06}, {0.5, 0.06}, {0.06, 0.28}, {0.28, 0.28}, {0.06, 0.7}}) {
        const auto at = [&](double x, double y) {
            return Point{(start.x + x) * size.width, (start.y + y) * size.height};
        };
        Corners corners{at(0, 0.021), at(0.16, 0), at(0.063, 0.16)};
        if (scene.facets.size() >= 3) std::swap(corners[1], corners[2]);
        add(scene, corners);
    }
    return scene;
}

Scene pinwheel_scene(Size size) {
    // The middle third of the edge then crosses a pixel and a half, and stays as far from the box.
    constexpr double drift = 4.6;
    const auto at = [&](double x, double y) {
        constexpr double past_rounding = 0.004;
        return Point{std::round(x * size.width) + past_rounding,
                     std::round(y * size.height) + past_rounding};
    };
    const auto drifted = [](Point point, double x, double y) {
        return Point{point.x + x * drift, point.y + y * drift};
    };
    Scene scene{"edges"};
    add(scene, {at(0.03, 0.05), drifted(at(0.03, 0.95), 1, 0), at(0.18, 0.05)});
    add(scene, {at(0.36, 0.05), drifted(at(0.36, 0.95), -1, 0), at(0.21, 0.05)});
    add(scene, {at(0.4, 0.1), drifted(at(0.97, 0.1), 0, 1), at(0.4, 0.3)});
    add(scene, {at(0.4, 0.8), drifted(at(0.97, 0.8), 0, -1), at(0.4, 0.6)});
    return scene;
}

Scene slanted_scene(Size size, Random random) {
    Scene scene{"slanted"};
    for (int cell = 0; cell < 6; ++cell) {
        const Corners corners =
            equilateral(cell_centre(size, cell, 3, 2), 0.14 * shorter_side(size), random);
        add(scene, corners, {random.between(6, 9), random.between(6, 9), random.between(6, 9)});
    }
    return scene;
}

Scene box_scene(Size size, Random random) {
    constexpr std::array fractions{0.1, 0.4, 0.6, 0.9};
    Scene scene{"boxes"};
    for (int cell = 0; cell < 8; ++cell) {
        const Point centre = cell_centre(size, cell, 4, 2);
        const double reach =
            std::round(random.between(0.05, 0.08) * shorter_side(size)) * (cell < 4 ? 1 : -1);
        const Point square{std::round(centre.x) - reach + fractions[cell % 4],
                           std::round(centre.y) - reach + fractions[cell % 4]};
        add(scene,
            {square, {square.x + 2.01 * reach, square.y}, {square.x, square.y + 2.37 * reach}});
    }
    return scene;
}

Scene order_scene(Size size, Random random) {
    return pairs_scene("order", size, {{7, 10}, {4.5, 5}, {7, 7.5}, {9, 12}, {15, 20}, {25, 40}},
                       random);
}

Scene close_scene(Size size, Random random) {
    return pairs_scene("close-range", size, {{0.25, 0.4}, {0.5, 1}, {0.12, 0.18}}, random);
}

Scene overlap_scene(Size size, Random random) {
    Scene scene = pairs_scene("overlap", size, {{7, 10}, {6, 8}}, random);
    for (std::size_t number = 0; number < scene.facets.size(); ++number) {
        const double step = (number % 2 == 0 ? -0.009 : 0.009) * shorter_side(size);
        for (Point& corner : scene.facets[number].corners)
            corner = {corner.x + step, corner.y + step};
    }
    return scene;
}

Scene crossing_scene(Size size, Random random) {
    using Distances = std::array<double, 3>;
    constexpr std::array<std::array<Distances, 2>, 4> pairs{{{{{6, 9, 9}, {7.6, 7.6, 7.6}}},
                                                             {{{7, 7, 7}, {6, 9, 6}}},
                                                             {{{9, 9, 6}, {6, 6, 9}}},
                                                             {{{6, 7.5, 9}, {9, 7.5, 6}}}}};
    Scene scene{"crossing", {}, true};
    for (int cell = 0; cell < 4; ++cell) {
        const Corners corners =
            equilateral(cell_centre(size, cell, 2, 2), 0.22 * shorter_side(size), random);
        for (const int turn : {0, 1})
            scene.facets.push_back({corners, pairs[cell][turn], primary(turn)});
    }
    return scene;
}

Scene mirror_scene(Size size) {
    // A mirror near the other diagonal would hide an offset of (0.5, 0.5).
    const Point across{std::cos(33.4 * degree), std::sin(33.4 * degree)};
    const auto at = [&](double out, double along) {
        return Point{size.width / 2.0 + shorter_side(size) * (out * across.x - along * across.y),
                     size.height / 2.0 + shorter_side(size) * (out * across.y + along * across.x)};
    };
    Scene scene{"mirror"};
    for (const int side : {1, -1})
        add(scene, {at(-0.3 * side, -0.25), at(0.3 * side, -0.25), at(0, 0.42)}, {3, 9, 4.5});
    return scene;
}

Scene corners_scene(Size size) {
    Scene scene{"corners"};
    for (const Point corner : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        const auto at = [&](double x, double y) {
            return Point{std::lerp(corner.x, 0.5, x) * size.width,
                         std::lerp(corner.y, 0.5, y) * size.height};
        };
        add(scene, {at(-0.021, -0.023), at(0.4, -0.011), at(-0.013, 0.3)});
    }
    return scene;
}

// At a distance of 8 and on these fractions of the frame, no float is rounded.
Scene whole_scene(Size size) {
    Scene scene{"shared-edge", {}, true};
    for (const Point start : {Point{0.125, 0.125}, {0.625, 0.125}, {0.125, 0.625}}) {
        const auto at = [&](double x, double y) {
            return Point{(start.x + x) * size.width, (start.y + y) * size.height};
        };
        add(scene, {at(0, 0), at(0.25, 0), at(0.25, 0.25)}, {8, 8, 8});
    }
    return scene;
}

Scene split_scene(Size size) {
    Scene scene = whole_scene(size);
    for (int turn = 0; turn < 3; ++turn) {
        const auto [start, square, end] = scene.facets[turn].corners;
        const Point middle{(start.x + end.x) / 2, (start.y + end.y) / 2};
        scene.facets.push_back(scene.facets[turn]);
        for (int corner = 0; corner < 3; ++corner) {
            scene.facets[turn].corners[(corner + turn) % 3] =
                Corners{square, middle, start}[corner];
            scene.facets.back().corners[(corner + turn) % 3] = Corners{middle, square, end}[corner];
        }
    }
    return scene;
}

}  // namespace rastercheck::grader
