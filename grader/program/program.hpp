#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>
#include "grader/build/sources.hpp"
#include "grader/program/failure.hpp"
#include "grader/program/launch.hpp"
#include "grader/program/prefetcher.hpp"

namespace rastercheck::grader {

// A built submission, as a function from a request to an observation. Each request is run once and
// remembered, so asking changes nothing for whoever asks next.
class Program {
public:
    struct Setting {
        Assignment assignment;
        std::uint64_t seed = 0;
        unsigned spare_cores = 0;
        Runner runner;               // If there is none, the executable is run in the sandbox.
        std::optional<Start> start;  // If there is none, one is looked for.
    };

    // Runs it once as it is.
    Program(const Sources& sources, std::filesystem::path executable, const Setting& setting);

    const Sources& sources() const { return sources_; }
    Assignment assignment() const { return assignment_; }
    std::uint64_t seed() const { return seed_; }

    const Observation& own_run() const { return *launch_.own_run; }
    // Why it cannot be made to draw, through no known fault: it is slow, or not started. Or empty.
    const std::string& obstacle() const { return launch_.obstacle; }

    const Start& start() const { return launch_.start; }

    // With the command line of its own run.
    Request request(Records records, int cpu_seconds) const;
    const Observation& run(const Request& request) const { return runs_.run(request); }

    // Spare cores may begin on these. That changes only how long `run` takes.
    void expect(const std::vector<Request>& requests) const { runs_.expect(requests); }

    // With -r ANGLE FILE or its own words for that, or with these keys pressed in its window.
    const Observation& run_turned(float degrees, Records records = {}) const;
    const Observation& run_with_keys(std::string_view keys) const { return run(with_keys(keys)); }

    // An answer for each call, or nothing if the function cannot be called. Eigen's unset
    // coefficients hold `unset`, and `setting` goes into the request. Throws ProgramFailure.
    std::optional<std::vector<Floats>> call(Role role, const std::vector<Floats>& calls,
                                            float unset = 0, const Records& setting = {}) const;
    void expect_call(Role role, const std::vector<Floats>& calls, float unset) const;
    // The request that those answers come from.
    std::optional<Request> call_request(Role role, const std::vector<Floats>& calls, float unset,
                                        const Records& setting = {}) const;

    bool defines(Role role) const { return !functions_for(role).empty(); }
    const CourseFunction* function_for(Role role) const;  // The one in use. Null if there is none.
    bool uses(Role role, const Observation& run) const;
    Floats arguments_of(Role role, const Observation& run) const;  // Empty if unseen.

    // Placed at the function's head. The search for a repair may give it its own line.
    Finding finding(std::string id, Role role, std::string variant = "") const;

    // What went wrong in a run of that scene, and where.
    ProgramFailure failure(const Observation& run, const std::string& scene) const;
    Finding stray_index(std::string id, const Observation& run, const std::string& scene) const;

private:
    std::vector<std::size_t> functions_for(Role role) const;  // Those that main uses come first.
    Request request_to(std::size_t function, const std::vector<Floats>& calls, float unset,
                       Records records) const;

    const Sources& sources_;
    std::filesystem::path executable_;
    Assignment assignment_;
    std::uint64_t seed_;
    mutable Prefetcher runs_;
    Launch launch_;
};

}  // namespace rastercheck::grader
