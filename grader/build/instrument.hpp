#pragma once

#include <set>
#include <string>

#include "grader/build/sources.hpp"

namespace rastercheck::grader {

struct Copies {
    std::vector<std::string> texts;  // One for each file, with its lines where they were.
    std::set<std::string> accommodations;
};

// The files with their includes pointed at what this machine has.
Copies plain_copies(const Sources& sources);

// The same, with the calls of candidate/probe/hooks.hpp written in.
Copies hooked_copies(const Sources& sources);

}  // namespace rastercheck::grader
