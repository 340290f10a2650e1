#pragma once

#include <optional>

#include "grader/checks/lens.hpp"

namespace rastercheck::grader {

struct ProjectionOutcome {
    Outcome outcome;
    std::optional<Lens> lens;     // Main's own, if it orders depth in some way.
    std::array<bool, 2> flips{};  // Whether main's matrix flips x, and y, or may do so.
    bool is_faulty = true;
};

// Throws Interrupted.
ProjectionOutcome check_projection(const Subject& subject, Assignment assignment);

}  // namespace rastercheck::grader
