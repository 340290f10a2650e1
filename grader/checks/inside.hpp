#pragma once

#include <optional>

#include "grader/checks/subject.hpp"

namespace rastercheck::grader {

// What insideTriangle does when it is called on its own.
struct InsideReading {
    Outcome outcome;
    bool was_called = false;
    std::array<double, 2> offset{};  // What it adds to x and y.
    std::optional<float> flat_z;     // The z that it needs in each vertex, if any matters.

    // Whether its mistakes are too large for any scene to avoid.
    bool spoils_coverage() const;
};

// Throws Interrupted.
InsideReading read_inside_test(const Subject& subject);

}  // namespace rastercheck::grader
