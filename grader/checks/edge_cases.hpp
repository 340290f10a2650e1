#pragma once

#include "grader/checks/pattern.hpp"

namespace rastercheck::grader {

// What is known to be right in the graded scenes. The rest is not asked of harder ones.
struct Soundness {
    bool pixels = true;
    bool seams = true;
    bool boxes = true;
    bool both_windings = true;
};

// What check_edge_cases is likely to send.
std::vector<Request> edge_case_requests(const Stage& stage, Soundness sound);

// Advice only.
Outcome check_edge_cases(Stage& stage, const Pattern& pattern, Soundness sound);

}  // namespace rastercheck::grader
