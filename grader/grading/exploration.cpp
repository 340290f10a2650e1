#include "grader/grading/exploration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "grader/assignments/recognition.hpp"
#include "grader/checks/checks.hpp"
#include "grader/program/switches.hpp"

namespace rastercheck::grader {
namespace {

using State = CheckRun::State;
using Findings = std::vector<Finding>;

constexpr std::size_t most_builds = 4;

// A way to start the program, and the note that tells of it.
struct Way {
    Start start;
    Finding note;
};

std::size_t colours_in(const Observation& run) {
    if (run.pictures.empty()) return 0;
    auto values = run.pictures.back().values;
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return std::set(values.begin(), values.end()).size();
}

Finding note(const char* variant, const std::string& how) {
    return {.id = "run.explored", .variant = variant, .values = {{"how", how}}};
}

class Explorer {
public:
    Explorer(const Program& program, const Build& build, const BuildOptions& options,
             const CheckSpec& row, const Recognition::Clues& clues)
        : program_(program), build_(build), options_(options), row_(row), clues_(clues) {}

    // The bonus's findings, once it is on.
    std::optional<Findings> explore() {
        const Sources& sources = program_.sources();
        const bool is_likely = has_clue(sources, clues_.strong) || has_clue(sources, clues_.weak);
        for (const Way& way : clues_.adds_colours ? ways(is_likely) : std::vector<Way>()) {
            if (auto findings = judged(sources, build_.program, way.start))
                return with(way.note, *findings);
        }
        if (!is_likely) return std::nullopt;
        for (const Switched& switched : with_switches_turned(sources, clues_.strong, most_builds)) {
            Finding told = note("", switched.change);
            told.location = switched.place;
            if (auto findings = judged(switched)) return with(told, *findings);
        }
        const auto real = clues_.adds_colours ? with_real_coordinates(sources) : std::nullopt;
        if (!real || !judged(*real)) return std::nullopt;
        Finding cut = program_.finding("supersampling.int-parameters", Role::inside);
        if (cut.location) cut.location->exact = true;  // The edit was made on that line.
        return Findings{cut};
    }

private:
    static Findings with(const Finding& told, Findings findings) {
        findings.push_back(told);
        return findings;
    }

    // The handout's own two ways are tried only on a clue, so that most programs need no run.
    std::vector<Way> ways(bool is_likely) const {
        std::vector<Way> all;
        if (is_likely) all.push_back({{}, note("window", "")});
        for (const int key : suggested_keys(program_.sources())) {
            const bool is_letter = key > ' ' && key <= '~';
            all.push_back({{{}, {static_cast<float>(key)}},
                           note("key", is_letter ? std::string(1, static_cast<char>(key))
                                                 : std::to_string(key))});
        }
        for (CommandLine line : suggested_command_lines(program_.sources())) {
            const Start start{with_angle(line, 0)};
            std::ranges::replace(line, std::string(wire::picture_file), "FILE");
            if (start.arguments != program_.start().arguments)
                all.push_back({start, note("arguments", fmt::format("{}", fmt::join(line, " ")))});
        }
        return all;
    }

    std::optional<Findings> judged(const Switched& switched) {
        if (has_hung_) return std::nullopt;
        const Build build = build_program(switched.sources, options_);
        if (build.failure) return std::nullopt;
        return judged(build.sources, build.program, program_.start());
    }

    std::optional<Findings> judged(const Sources& sources, const std::filesystem::path& executable,
                                   const Start& start) {
        if (has_hung_) return std::nullopt;
        const Program other(sources, executable,
                            {.assignment = program_.assignment(),
                             .seed = program_.seed(),
                             .spare_cores = options_.has_spare_core ? 1U : 0U,
                             .start = start});
        has_hung_ = other.own_run().timed_out();
        if (clues_.adds_colours && colours_in(other.own_run()) <= colours_in(program_.own_run()))
            return std::nullopt;
        const Conventions conventions(other);
        CheckReport report = run_checks(
            other, conventions,
            {.rows = checks_of(other.assignment()), .checks = all_checks(), .only = {row_.id}});
        if (std::ranges::find(report.checks, row_.id, &CheckRun::id)->state != State::judged)
            return std::nullopt;
        std::erase_if(report.findings,
                      [&](const Finding& found) { return found.check != row_.id; });
        return std::move(report.findings);
    }

    const Program& program_;
    const Build& build_;
    const BuildOptions& options_;
    const CheckSpec& row_;
    const Recognition::Clues& clues_;
    bool has_hung_ = false;  // A second wait would be too long.
};

}  // namespace

void explore_bonuses(const Program& program, const Build& build, const BuildOptions& options,
                     CheckReport& report) {
    if (program.own_run().pictures.empty()) return;
    for (const auto& [id, clues] : recognition_of(program.assignment()).bonuses) {
        CheckRun& run = *std::ranges::find(report.checks, id, &CheckRun::id);
        // One that shows in pictures is unjudged only where the pictures cannot be read.
        if (run.state != (clues.adds_colours ? State::not_attempted : State::unjudged)) continue;
        const CheckSpec& row =
            *std::ranges::find(checks_of(program.assignment()), id, &CheckSpec::id);
        std::optional<Findings> findings = Explorer(program, build, options, row, clues).explore();
        if (findings) {
            run.state = State::judged;
        } else if (run.state == State::not_attempted && has_clue(program.sources(), clues.strong)) {
            run.state = State::unjudged;
            findings = Findings{Finding{shipped_precedence().note_for_unjudged, "not-switched-on"}};
        } else {
            continue;
        }
        std::erase_if(report.findings, [&](const Finding& found) { return found.check == row.id; });
        for (Finding& finding : *findings) {
            finding.check = finding.values["check"] = id;
            if (finding.function.empty()) finding.function = row.function;
            report.findings.push_back(std::move(finding));
        }
    }
}

}  // namespace rastercheck::grader
