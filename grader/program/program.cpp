#include "grader/program/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "grader/build/places.hpp"
#include "grader/program/runner.hpp"

namespace rastercheck::grader {
namespace {

constexpr int call_seconds = 2;

bool entered(std::size_t number, const Observation& run) {
    return std::ranges::count(run.seen.floats(Tag::used), Floats{static_cast<float>(number)}) > 0;
}

}  // namespace

Program::Program(const Sources& sources, std::filesystem::path executable, const Setting& setting)
    : sources_(sources),
      executable_(std::move(executable)),
      assignment_(setting.assignment),
      seed_(setting.seed),
      runs_(setting.runner ? setting.runner : std::bind_front(run_program, executable_),
            setting.spare_cores),
      launch_(setting.start ? launch_with(*setting.start, runs_)
                            : find_launch(assignment_, sources, runs_)) {}

Request Program::request(Records records, int cpu_seconds) const {
    return launch_.start.request(std::move(records), cpu_seconds);
}

const Observation& Program::run_turned(float degrees, Records records) const {
    return run({with_angle(launch_.turning, degrees), std::move(records), call_seconds});
}

Finding Program::stray_index(std::string id, const Observation& run,
                             const std::string& scene) const {
    Finding stray = describe_stray_index(sources_, executable_, run);
    stray.id = std::move(id);
    stray.values["scene"] = scene;
    return stray;
}

ProgramFailure Program::failure(const Observation& run, const std::string& scene) const {
    ProgramFailure failure = describe_failure(sources_, executable_, run);
    Finding& found = failure.finding;
    found.values["scene"] = scene;
    const Finding in_main = finding(found.id, Role::main);
    found.function = in_main.function;
    if (!found.location) found.location = in_main.location;
    for (const CourseFunction& course : sources_.course_functions) {
        const SourceFile& file = sources_.files[course.file];
        if (found.location && found.location->file == file.name &&
            found.location->first_line == course.function.first_line) {
            found.function = course_name(course.role);
        }
    }
    return failure;
}

std::vector<std::size_t> Program::functions_for(Role role) const {
    std::vector<std::size_t> numbers;
    for (std::size_t number = 0; number < sources_.course_functions.size(); ++number) {
        if (sources_.course_functions[number].role == role) numbers.push_back(number);
    }
    std::ranges::stable_partition(numbers,
                                  [&](std::size_t number) { return entered(number, own_run()); });
    return numbers;
}

const CourseFunction* Program::function_for(Role role) const {
    const std::vector<std::size_t> numbers = functions_for(role);
    return numbers.empty() ? nullptr : &sources_.course_functions[numbers[0]];
}

bool Program::uses(Role role, const Observation& run) const {
    return std::ranges::any_of(functions_for(role),
                               [&](std::size_t number) { return entered(number, run); });
}

Floats Program::arguments_of(Role role, const Observation& run) const {
    const std::vector<std::size_t> numbers = functions_for(role);
    Floats last;
    for (const Floats& record : run.seen.floats(Tag::arguments)) {
        if (!numbers.empty() && !record.empty() && record[0] == static_cast<float>(numbers[0])) {
            last.assign(record.begin() + 1, record.end());
        }
    }
    return last;
}

Request Program::request_to(std::size_t function, const std::vector<Floats>& calls, float unset,
                            Records records) const {
    records.add(Tag::unset_value, {unset});
    for (Floats arguments : calls) {
        arguments.insert(arguments.begin(), static_cast<float>(function));
        records.add(Tag::call, arguments);
    }
    return request(std::move(records), call_seconds);
}

void Program::expect_call(Role role, const std::vector<Floats>& calls, float unset) const {
    if (defines(role)) runs_.expect_next(request_to(functions_for(role)[0], calls, unset, {}));
}

std::optional<Request> Program::call_request(Role role, const std::vector<Floats>& calls,
                                             float unset, const Records& setting) const {
    for (const std::size_t number : functions_for(role)) {
        Request asked = request_to(number, calls, unset, setting);
        if (run(asked).seen.has(Tag::calling)) return asked;
        if (entered(number, own_run())) break;  // A spare copy must not answer for the one in use.
    }
    return std::nullopt;
}

std::optional<std::vector<Floats>> Program::call(Role role, const std::vector<Floats>& calls,
                                                 float unset, const Records& setting) const {
    const std::optional<Request> asked = call_request(role, calls, unset, setting);
    if (!asked) return std::nullopt;
    std::vector<Floats> answers = run(*asked).seen.floats(Tag::answer);
    if (answers.size() == calls.size()) return answers;
    ProgramFailure failed = failure(run(*asked), course_name(role));
    // One call of the inside test stands for many points.
    if (role != Role::inside && answers.size() < calls.size()) {
        failed.finding.values["call"] =
            fmt::format("{}({})", course_name(role), fmt::join(calls[answers.size()], ", "));
    }
    throw ProgramFailure(failed);
}

Finding Program::finding(std::string id, Role role, std::string variant) const {
    Finding finding{
        .id = std::move(id), .variant = std::move(variant), .function = course_name(role)};
    const Role holder = role == Role::rasterize || role == Role::inside ? Role::draw : Role::main;
    for (const Role where : {role, holder}) {
        for (const std::size_t number : functions_for(where)) {
            const CourseFunction& course = sources_.course_functions[number];
            finding.location = place_at(sources_, course.file, course.function.name_line);
            if (finding.location) return finding;
        }
    }
    return finding;
}

}  // namespace rastercheck::grader
