#pragma once

#include "grader/checks/random.hpp"
#include "grader/probe/records.hpp"
#include "reference/oracle.hpp"

// The triangles and points that insideTriangle is asked about.
namespace rastercheck::grader::inside {

// Points are whole numbers, which a function that takes ints can be held to.
struct Question {
    reference::Corners corners;
    std::vector<reference::Point> points;
    Floats answers;
};
using Questions = std::vector<Question>;

// What a function may add to x and y by itself.
constexpr std::array<std::array<double, 2>, 4> offsets{{{0, 0}, {0.5, 0.5}, {0.5, 0}, {0, 0.5}}};

Questions anticlockwise_questions(Random random);

}  // namespace rastercheck::grader::inside
