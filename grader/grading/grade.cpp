#include "grader/grading/grade.hpp"
#include <future>
#include "grader/build/build.hpp"
#include "grader/checks/checks.hpp"
#include "grader/checks/transform/illustration.hpp"
#include "grader/debugging/aids.hpp"
#include "grader/engine/engine.hpp"
#include "grader/grading/control.hpp"
#include "grader/grading/exploration.hpp"
#include "grader/grading/gallery.hpp"
#include "grader/locate/locate.hpp"
#include "grader/scenes/goldens.hpp"

namespace rastercheck::grader {
namespace {

using Kind = BuildFailure::Kind;

constexpr const char* build_check = "build";

// With no program to ask, every check shares the build's fate.
void write_failed_build(const BuildFailure& failure, Verdict& verdict) {
    const bool is_ours = failure.kind == Kind::only_with_probe;
    const Finding finding{.id = is_ours ? "review.unjudged" : "build.failed",
                          .variant = is_ours ? "not-instrumented" : failure.variant,
                          .values = {{"error", failure.first_error}, {"check", build_check}},
                          .check = build_check,
                          .function = "main",
                          .location = failure.place,
                          .evidence = {LogEvidence{failure.log}}};
    verdict.findings = {finding};
    if (std::optional<Location>& place = verdict.findings[0].location) place->exact = !is_ours;
    for (const CheckSpec& row : checks_of(verdict.assignment)) {
        if (is_ours) {
            verdict.checks.push_back({row.id, CheckRun::State::unjudged});
        } else if (row.id == build_check) {
            verdict.checks.push_back({row.id, CheckRun::State::judged});
        } else {
            verdict.checks.push_back({row.id, CheckRun::State::blocked, finding.id});
        }
    }
    if (!is_ours) verdict.status = Verdict::Status::build_failed;
}

void write_judged(const Program& program, const Build& build, const GradeOptions& options,
                  Verdict& verdict) {
    auto printed = std::async(options.spare_cores > 0 ? std::launch::async : std::launch::deferred,
                              start_of_printing, build.program, program.request({}, 0));
    const Conventions conventions(program);
    const Plan plan{.rows = checks_of(program.assignment()),
                    .checks = all_checks(),
                    .known = {{build_check, CheckResult::judged(build.notes)}},
                    .on_step = options.on_step};
    CheckReport report = locate_faults(program, conventions, run_checks(program, conventions, plan),
                                       {plan, options.spare_cores, options.on_locating});
    explore_bonuses(program, build, {.has_spare_core = options.spare_cores > 0}, report);
    for (Finding& finding : report.findings) add_debugging_aids(finding, program, conventions);
    verdict.printed = printed.get();
    verdict.checks = std::move(report.checks);
    verdict.findings = std::move(report.findings);
    if (program.assignment()->has_shaders) return;
    if (!program.own_run().pictures.empty())
        verdict.own_picture = program.own_run().pictures.back();
    verdict.golden_picture = golden_picture(course_golden(program, conventions));
}

}  // namespace

Verdict grade(const Submission& submission, const GradeOptions& options) {
    options.on_step(build_check);
    const Sources sources = read_sources(submission);
    const Build build = build_program(sources, {.on_preparing = [&] { options.on_step("prepare"); },
                                                .has_spare_core = options.spare_cores > 0,
                                                .on_lull = options.on_lull});
    options.on_lull();
    Verdict verdict{.submission = submission.name,
                    .assignment = submission.assignment,
                    .sources = sources.saved_bytes,
                    .provenance = build.provenance};
    verdict.provenance.seed = options.seed;

    if (build.failure) {
        require_working_machine(submission.standard);
        write_failed_build(*build.failure, verdict);
        return verdict;
    }
    const Program program(build.sources, build.program,
                          {submission.assignment, options.seed, options.spare_cores});
    if (program.own_run().pictures.empty()) require_working_machine(submission.standard);
    write_judged(program, build, options, verdict);
    if (submission.assignment->has_shaders) add_gallery(submission, program, verdict);
    return verdict;
}

}  // namespace rastercheck::grader
