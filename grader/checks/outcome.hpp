#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "grader/verdict/verdict.hpp"

namespace rastercheck::grader {

// What one check found.
struct Outcome {
    using State = CheckRun::State;

    std::vector<Finding> findings;
    State state = State::judged;
    std::string blocked_by;

    void add(Finding finding) { findings.push_back(std::move(finding)); }
    bool has(std::string_view id) const {
        return std::ranges::count(findings, id, &Finding::id) > 0;
    }

    static Outcome of(Finding finding) { return {{std::move(finding)}}; }
    static Outcome blocked(std::string id) { return {{}, State::blocked, std::move(id)}; }
    static Outcome not_attempted() { return {{}, State::not_attempted}; }
    static Outcome unjudged(std::string why) {
        return {{{"review.unjudged", std::move(why)}}, State::unjudged};
    }
};

// Thrown when the program fails in the middle of a check. It holds the run.* finding.
struct Interrupted {
    Finding mishap;
};

}  // namespace rastercheck::grader
