#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/checks/lens.hpp"

namespace rastercheck::grader {

struct ProjectionCall {
    // What is meant. The planes are distances.
    double fov_degrees = 45;
    double aspect = 1;
    double near = 0.1;
    double far = 50;

    Floats arguments;  // As main would write that.
    Lens lens;         // What came back.

    std::string name() const;
};

struct ProjectionCalls {
    // Those with a square frame come first, and the very first is main's own but for its aspect.
    // Each later one repeats the first of them that has its field of view.
    std::vector<ProjectionCall> calls;
    std::size_t square_count = 1;
    Results results;
    Lens used_by_main;
    std::vector<std::string> conventions;  // Variants of projection.arguments.
    bool was_called = false;               // Otherwise only main's matrix is known.
};

// Nothing if no matrix can be seen at all. Throws Interrupted.
std::optional<ProjectionCalls> call_projection(const Subject& subject);

}  // namespace rastercheck::grader
