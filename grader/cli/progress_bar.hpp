#pragma once

#include <chrono>

#include "grader/batch/batch.hpp"
#include "grader/cli/console.hpp"

namespace rastercheck::cli {

// A bar with the time left on a terminal, and elsewhere a line for each submission that took work.
class ProgressBar {
public:
    explicit ProgressBar(Console& console) : console_(console) {}

    void show(const batch::Progress& progress);

private:
    Console& console_;
    std::chrono::steady_clock::time_point start_;
};

}  // namespace rastercheck::cli
