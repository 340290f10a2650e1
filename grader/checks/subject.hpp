#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "grader/build/sources.hpp"
#include "grader/checks/head_start.hpp"
#include "grader/checks/outcome.hpp"
#include "grader/checks/random.hpp"
#include "grader/probe/runner.hpp"

namespace rastercheck::grader {

// A built program, and the ways to put questions to it.
class Subject {
public:
    // Runs it once as it is, with the command line that gives a picture.
    Subject(const Sources& sources, std::filesystem::path program, Assignment assignment,
            std::uint64_t seed, unsigned spare_cores);

    const Sources& sources() const { return sources_; }
    const std::filesystem::path& program() const { return program_; }
    const Run& own_run() const { return own_; }
    bool shows_own_scene() const;  // That run made a picture, and not a blank one.
    Random random() const { return Random(seed_); }

    // With that same command line.
    Request request(Records records, int cpu_seconds) const;
    Run run(const Request& request) const { return head_start_.run(request); }
    void expect(const std::vector<Request>& requests) const { head_start_.expect(requests); }
    // With -r ANGLE FILE, or with these keys pressed in its window.
    Run run_turned(float degrees, Records records = {}) const;
    Run run_with_keys(std::string_view keys, Records records = {}) const;
    [[noreturn]] void interrupt(const Run& run, const std::string& scene) const;

    bool defines(Role role) const { return !players_of(role).empty(); }
    bool uses(Role role, const Run& run) const;
    Floats arguments_of(Role role, const Run& run) const;  // Empty if unseen.

    // An answer for each call, or nothing if the function cannot be called. Eigen's unset
    // coefficients hold `unset`. Throws Interrupted.
    std::optional<std::vector<Floats>> call(Role role, const std::vector<Floats>& calls,
                                            float unset = 0) const;

    // Placed at the function, or on the one line of it that has one of `clues`.
    Finding finding(std::string id, Role role, std::string variant = "",
                    const std::vector<std::string_view>& clues = {}) const;

private:
    std::vector<std::size_t> players_of(Role role) const;  // Those that main uses come first.

    const Sources& sources_;
    std::filesystem::path program_;
    std::uint64_t seed_;
    std::vector<std::string> command_line_;
    Run own_;
    mutable HeadStart head_start_;
};

bool is_blank(const reference::Image& picture);

}  // namespace rastercheck::grader
