#include "grader/program/failure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>

#include "grader/build/places.hpp"
#include "grader/program/runner.hpp"
#include "support/configured.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;

// The student's own frames, innermost first, one to a line.
std::string own_stack(const fs::path& executable, const std::vector<std::uint64_t>& addresses) {
    if (addresses.empty()) return {};
    constexpr std::uint64_t libraries_start = std::uint64_t{1} << 32U;
    support::Command command{
        .arguments = {support::configured::addr2line(), "-pCfis", "-e", executable},
        .folder = "/",
        .containment = support::Containment{.readable = {executable}, .child_processes = true}};
    // A return address lies just past its call. The address after the C library's signal frame is
    // the interrupted instruction itself.
    int library_frames = 0;
    bool interrupted = false;
    for (const std::uint64_t address : addresses) {
        if (address < libraries_start) {
            command.arguments.push_back(fmt::format("{:#x}", interrupted ? address : address - 1));
        }
        interrupted = address >= libraries_start && ++library_frames == 1;
    }
    std::string stack;
    std::istringstream lines(support::run(command).output);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t place = line.find(" at submitted_");
        if (place == std::string::npos) continue;
        const std::string_view inlined = " (inlined by) ";
        const std::size_t name = line.starts_with(inlined) ? inlined.size() : 0;
        const std::size_t name_end = std::min(line.find('(', name + 1), place);
        // The probe's own call is written on the function's last line.
        if (line.compare(name, 5, "std::") == 0 || line.find("_M_invoke") < place ||
            line.find("operator()<") < place || line.find("rastercheck::probe::") < place)
            break;
        stack +=
            fmt::format("{} in {}\n", line.substr(place + 4, line.find(' ', place + 4) - place - 4),
                        line.substr(name, name_end - name));
    }
    return stack;
}

// The course's own helpers fail for what they are given, so their caller is the place to look.
bool is_in_course_helper(const std::string& frame) {
    const std::string name = plain_name(frame.substr(frame.find_last_of(": ") + 1));
    return name == "setpixel" || name == "getindex" || name == "setcolor" || name == "setvertex";
}

// The head of the innermost loop around a place.
std::optional<Location> loop_around(const Location& place, const Sources& sources) {
    std::optional<Location> head;
    const auto file = std::ranges::find(sources.files, place.file, &SourceFile::name);
    for (const Node node : file->source.root().descendants()) {
        if (node.is_any(loop_kinds) && node.line() <= place.line && place.line <= node.last_line())
            head.emplace(place).line = node.line();
    }
    return head;
}

Finding placed(Finding finding, const Sources& sources, const std::string& log,
               bool is_stuck = false) {
    const std::optional<Location> innermost = finding.location = first_own_place(sources, log);
    std::istringstream frames(log);
    for (std::string frame; std::getline(frames, frame);) {
        std::optional<Location> place = first_own_place(sources, frame);
        if (place && is_stuck) place = loop_around(*place, sources);
        if (!place || is_in_course_helper(frame)) continue;
        finding.location = place;
        if (!is_stuck && place->line != innermost->line) finding.related = innermost;
        break;
    }
    if (!log.empty()) finding.evidence.emplace_back(LogEvidence{with_real_names(sources, log)});
    return finding;
}

Finding crash(const Observation& run) {
    if (run.seen.has(Tag::exception)) {
        return {"run.crash", "exception", {{"what", run.seen.text(Tag::exception)}}};
    }
    const std::string& printed = run.exit.output;
    if (const std::size_t at = printed.rfind("Assertion `");
        run.exit.code == SIGABRT && at < printed.size()) {
        constexpr std::size_t longest = 300;
        const bool is_of_count =
            printed.find("passed to comma initializer", at) != std::string::npos;
        return {"run.crash",
                is_of_count ? "coefficients" : "assertion",
                {{"what", printed.substr(at, std::min(printed.find('\n', at) - at, longest))}}};
    }
    const bool is_memory = run.exit.code == SIGSEGV || run.exit.code == SIGBUS;
    const char* variant = run.exit.code == SIGFPE ? "division" : is_memory ? "bad-address" : "";
    return {"run.crash", variant, {{"what", strsignal(run.exit.code)}}};
}

ProgramFailure failure_of(const Observation& run) {
    using Kind = ProgramFailure::Kind;
    if (run.ended_well()) return {Kind::no_image, {"run.no-image"}};
    if (run.seen.has(Tag::missing_return)) return {Kind::missing_return, {"run.missing-return"}};
    if (run.seen.has(Tag::out_of_memory)) return {Kind::memory, {"run.memory"}};
    if (!run.timed_out()) return {Kind::crash, crash(run)};
    const bool asleep = run.exit.code == SIGKILL && run.exit.cpu_seconds < run.cpu_limit;
    const int seconds = asleep ? most_seconds_asleep : run.cpu_limit;
    return {Kind::timeout,
            {"run.timeout", asleep ? "asleep" : "", {{"seconds", std::to_string(seconds)}}}};
}

}  // namespace

ProgramFailure describe_failure(const Sources& sources, const fs::path& executable,
                                const Observation& run) {
    const std::string log = run.seen.has(Tag::missing_return)
                                ? run.seen.text(Tag::missing_return)
                                : own_stack(executable, run.seen.addresses(Tag::stack));
    ProgramFailure failure = failure_of(run);
    failure.finding = placed(std::move(failure.finding), sources, log, run.timed_out());
    // A loop that never ends need not be at fault where it was stopped, and a missing return has
    // no line.
    if (std::optional<Location>& place = failure.finding.location)
        place->exact = !run.timed_out() && !run.seen.has(Tag::missing_return);
    return failure;
}

Finding describe_stray_index(const Sources& sources, const fs::path& executable,
                             const Observation& run) {
    Finding stray =
        placed({}, sources, own_stack(executable, run.seen.addresses(Tag::out_of_range)));
    if (stray.location) stray.location->exact = true;
    return stray;
}

}  // namespace rastercheck::grader
