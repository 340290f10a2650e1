#include "tests/results/samples.hpp"

#include <algorithm>
#include <limits>

#include "grader/results/document.hpp"
#include "support/files.hpp"

namespace rastercheck::grader {

using State = CheckRun::State;

Sample::Sample(Assignment which) {
    submission = "homework";
    assignment = which;
    for (const CheckSpec& check : checks_of(which)) {
        const bool bonus = check.id == "rotation" || check.id == "supersampling";
        checks.push_back({std::string(check.id), bonus ? State::not_attempted : State::judged});
    }
}

Sample& Sample::with(const std::string& id, std::string check) {
    if (check.empty()) check = id.substr(0, id.find('.'));
    findings.push_back({.id = id, .check = check, .function = "the_function"});
    return set(check, State::judged);
}

Sample& Sample::set(const std::string& check, State state, const std::string& blocker) {
    const auto run = std::ranges::find(checks, check, &CheckRun::id);
    if (run != checks.end()) *run = {check, state, blocker};
    return *this;
}

Sample& Sample::block(const std::vector<std::string>& blocked, const std::string& blocker) {
    for (const std::string& check : blocked) set(check, State::blocked, blocker);
    return *this;
}

Sample failed_build(const std::string& log) {
    Sample sample;
    sample.status = Verdict::Status::build_failed;
    for (CheckRun& run : sample.checks) run = {run.id, State::blocked, "build.failed"};
    Finding& finding = sample.with("build.failed").findings.back();
    finding.values = {{"error", log.substr(0, log.find('\n'))}};
    finding.evidence = {LogEvidence{log}};
    return sample;
}

Sample inverted() {
    MatrixEvidence matrix{.call = "get_projection_matrix(45, 1, 0.1, 50)", .wrong_cells = {{0, 0}}};
    matrix.expected[0][0] = 2.4142;
    matrix.actual[0][0] = -2.5;
    matrix.actual[3][3] = std::numeric_limits<double>::quiet_NaN();

    const reference::Image expected(8, 6, {217, 238, 185});
    const reference::Image actual(8, 6);
    PictureEvidence picture{"a2", expected, actual, {8, 6, golden::PixelClass::same}};
    picture.classes.at(2, 1) = golden::PixelClass::missing;
    picture.classes.at(5, 3) = golden::PixelClass::extra;
    picture.classes.at(7, 5) = golden::PixelClass::tolerated;

    Sample sample;
    Finding& finding = sample.with("projection.inverted").findings.back();
    finding.location = {"main.cpp", 2, 1, 3};
    finding.evidence = {matrix, picture, InsideEvidence{.points = {{1, 2, true, false}}},
                        LogEvidence{"a line of the log"}};
    sample.sources = {{"main.cpp", "int f() {\r\n    return 1;\r\n}\r\n"}, {"other.cpp", ""}};
    sample.own_picture = actual;
    sample.golden_picture = expected;
    return sample;
}

Rubric rubric_from(const std::string& toml) {
    const support::ScratchFolder scratch;
    support::write_file(scratch.path() / "course.toml", toml);
    return load_rubric((scratch.path() / "course.toml").string());
}

Rubric strict_rubric() {
    Rubric rubric = load_rubric();
    rubric.strict = true;
    return rubric;
}

Summary stored(const Verdict& verdict, const Rubric& rubric, const std::string& language) {
    const support::ScratchFolder scratch;
    const Files files = result_files(verdict, rubric, Catalogue(language), "the cause");
    support::write_file(scratch.path() / "result.json", files.at("result.json"));
    return read_summary(scratch.path());
}

}  // namespace rastercheck::grader
