#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/probe/records.hpp"
#include "support/process.hpp"

namespace rastercheck::grader {

struct Request {
    std::vector<std::string> arguments;
    Records records;
    int cpu_seconds = 6;
};

struct Run {
    Records seen;
    std::vector<reference::Image> pictures;
    support::Exit exit;
    int cpu_limit = 0;

    // False after a crash, a timeout or a missing return. An exit status is the program's affair.
    bool ended_well() const;
};

constexpr int most_seconds_asleep = 5;

// In a folder of its own. Throws if the program cannot be started.
Run run_program(const std::filesystem::path& program, const Request& request);

}  // namespace rastercheck::grader
