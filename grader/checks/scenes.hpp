#pragma once

#include <string>
#include <vector>

#include "grader/checks/random.hpp"
#include "reference/oracle.hpp"

// Triangles laid out on the screen, each scene to tell certain mistakes apart. Graded scenes keep
// clear of the frame's edge.
namespace rastercheck::grader {

using reference::Corners;
using reference::Facet;
using reference::Point;

struct Size {
    int width = reference::course_frame_side;
    int height = reference::course_frame_side;

    bool operator==(const Size&) const = default;
};

struct Scene {
    std::string name;
    std::vector<Facet> facets;
    bool keeps_vertex_order = false;
};

// A level that 2, 3, 4, 5, 8 and 16 samples divide evenly.
constexpr int full_level = 240;
reference::Rgb primary(std::size_t number);  // Red, green and blue in turn.

// Red, green and blue anticlockwise, then the same clockwise, placed with no symmetry.
Scene landmark_scene(Size size);

// Four triangles, each with a first edge that is nearly along an axis: their insides lie towards
// +x, -x, +y and -y. Each bounding box starts on a pixel's corner.
Scene pinwheel_scene(Size size);

Scene slanted_scene(Size size, Random random);  // Apart from each other.

// Edges along the low sides of their bounding boxes, then as many along the high sides.
Scene box_scene(Size size, Random random);

// Pairs with one outline, red drawn before green. Each pair of distances comes in both orders.
Scene order_scene(Size size, Random random);
// Near the eye, depths differ by whole units. At the course's distances they differ by a fraction.
Scene close_scene(Size size, Random random);

Scene overlap_scene(Size size, Random random);   // Such pairs, moved a little apart.
Scene crossing_scene(Size size, Random random);  // Such pairs, through each other.

// Two mirror images that cross, so that every way to interpolate puts the crossing on the mirror.
Scene mirror_scene(Size size);

Scene corners_scene(Size size);  // Over each corner of the frame.

// Three triangles, and the same cut in two along a line through the samples. Each of a
// triangle's edges gets its turn at being the cut.
Scene whole_scene(Size size);
Scene split_scene(Size size);

}  // namespace rastercheck::grader
