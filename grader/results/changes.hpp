#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grader/results/summary.hpp"

namespace rastercheck::grader {

struct Change {
    enum class Kind : std::uint8_t {
        fixed,
        regressed,  // A new fault in what was judged before, or points lost.
        revealed,   // A fault that could not be told apart before.
        advised,    // New advice.
        hidden,     // Gone, but only because its check can no longer be judged.
    };
    Kind kind = Kind::fixed;
    std::string id;  // Of a finding, or of an item that lost points to no new finding.
    std::string title;
    std::string variant;
};

// Both have a grade, for the same assignment.
std::vector<Change> changes_between(const Summary& before, const Summary& after);

}  // namespace rastercheck::grader
