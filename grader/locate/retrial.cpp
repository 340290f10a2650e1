#include "grader/locate/retrial.hpp"

#include <algorithm>

#include "grader/locate/blame.hpp"
#include "grader/program/runner.hpp"

namespace rastercheck::grader::locate {

Role stage_of(const std::string& function) {
    for (const Role role :
         {Role::model, Role::projection, Role::rotation, Role::phong, Role::texture, Role::bump,
          Role::displacement, Role::texel, Role::bilinear}) {
        if (function == course_name(role)) return role;
    }
    return Role::rasterize;
}

std::vector<Finding> faults_of(Role stage, const CheckReport& report) {
    std::vector<Finding> faults;
    for (const Finding& finding : report.findings) {
        if (is_fault(finding) && stage_of(finding.function) == stage)
            faults.push_back({finding.id, finding.variant, {}, finding.check, finding.function});
    }
    return faults;
}

Retrial::Retrial(const Program& program, const Schemata& schemata, const LocateOptions& options,
                 std::set<Role> stages, const CheckReport& before)
    : program_(program),
      schemata_(schemata),
      stages_(std::move(stages)),
      before_(before),
      spare_cores_(stages_.contains(Role::rasterize) ? options.spare_cores : 0),
      plan_(options.plan) {
    plan_.on_step = [](std::string_view) {};
    for (const CheckSpec& row : plan_.rows) add_to_plan(row);
}

// The stage's own rows run again, and those that its faults may have kept from being judged.
// The other matrices are as they were.
void Retrial::add_to_plan(const CheckSpec& row) {
    if (plan_.known.contains(row.id)) return;
    const CheckRun& run = *std::ranges::find(before_.checks, row.id, &CheckRun::id);
    CheckResult result{run.state, {}, run.blocked_by};
    bool has_fault = false;
    bool is_hidden = run.state == CheckRun::State::unjudged;
    for (const Finding& finding : before_.findings) {
        if (finding.check == row.id) result.findings.push_back({finding.id});
        if (!is_fault(finding) || !stages_.contains(stage_of(finding.function))) continue;
        has_fault = has_fault || finding.check == row.id;
        is_hidden = is_hidden || finding.id == run.blocked_by;
    }
    const Role stage = stage_of(row.function);
    const bool is_judged = run.state == CheckRun::State::judged;
    // Advice on an edited program need not be true of the student's, and no edit of ours is an
    // attempt at a bonus.
    if (!is_judged && !row.carries_item) return;
    if (run.state == CheckRun::State::not_attempted && stage == Role::rasterize) return;
    if (has_fault || is_hidden || (stages_.contains(stage) && (row.carries_item || !is_judged))) {
        rows_.push_back(row.id);
        plan_.only.push_back(row.id);
        if (has_fault || !is_judged)
            plan_.only.insert(plan_.only.end(), row.parts.begin(), row.parts.end());
    } else if (stage != Role::rasterize) {
        plan_.known[row.id] = std::move(result);
    }
}

const CheckReport& Retrial::with(const Edits& edits) {
    const Floats settings = settings_of(edits);
    if (reports_.contains(settings)) return reports_.at(settings);
    const auto runner = [&](Request request) {
        request.records.add(Tag::edits, settings);
        return run_program(schemata_.executable, request);
    };
    const Program mutant(
        program_.sources(), schemata_.executable,
        {program_.assignment(), program_.seed(), spare_cores_, runner, program_.start()});
    CheckReport report = run_checks(mutant, Conventions(mutant), plan_);
    const auto is_other = [&](const std::string& row) {
        return std::ranges::count(rows_, row) == 0;
    };
    std::erase_if(report.checks, [&](const CheckRun& run) { return is_other(run.id); });
    std::erase_if(report.findings, [&](const Finding& finding) { return is_other(finding.check); });
    return reports_[settings] = std::move(report);
}

}  // namespace rastercheck::grader::locate
