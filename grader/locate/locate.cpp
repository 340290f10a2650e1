// Each stage is repaired on its own. One build serves them all.
#include "grader/locate/locate.hpp"

#include <algorithm>
#include <map>

#include "grader/catalogue/traits.hpp"
#include "grader/locate/blame.hpp"
#include "grader/locate/omissions.hpp"
#include "grader/locate/repair.hpp"
#include "grader/locate/retrial.hpp"
#include "grader/locate/search.hpp"
#include "grader/program/runner.hpp"

namespace rastercheck::grader {
namespace locate {
namespace {

// In the screener's units, for each stage.
constexpr long matrix_budget = 10'000'000;
constexpr long rasterizer_budget = 40'000'000;

// A handed-out stub has next to nothing that an edit could change, but a shader's numbers.
bool is_stub(const Finding& fault, const Sources& sources) {
    constexpr std::ptrdiff_t fewest_operations = 3;
    const auto has_work = [&](const CourseFunction& found) {
        return course_name(found.role) == fault.function &&
               std::ranges::count_if(found.function.body.descendants(), [](Node node) {
                   return node.is_any({"binary_expression", "number_literal", "for_statement"});
               }) >= fewest_operations;
    };
    return has_trait(Trait::unwritten, fault.id) &&
           (is_shader(stage_of(fault.function)) ||
            std::ranges::none_of(sources.course_functions, has_work));
}

std::map<Role, std::vector<Finding>> faults_by_stage(const Program& program,
                                                     const CheckReport& report) {
    std::map<Role, std::vector<Finding>> faults;
    for (const Finding& finding : report.findings) {
        if (is_fault(finding)) faults[stage_of(finding.function)].push_back(finding);
    }
    std::erase_if(faults, [&](const auto& stage) {
        return std::ranges::any_of(
            stage.second, [&](const Finding& fault) { return is_stub(fault, program.sources()); });
    });
    if (!program.assignment()->fills_triangles || !program.obstacle().empty())
        faults.erase(Role::rasterize);
    return faults;
}

Inputs inputs_for(Role stage, const std::vector<Finding>& faults, const Program& program,
                  const Conventions& conventions) {
    if (is_shader(stage) || is_sampler(stage)) return shading_inputs(program, stage);
    if (stage != Role::rasterize) return call_inputs(program, conventions, stage);
    Inputs inputs;
    if (std::ranges::count(faults, course_name(Role::inside), &Finding::function) > 0)
        inputs = call_inputs(program, conventions, Role::inside);
    std::ranges::move(frame_inputs(program, conventions), std::back_inserter(inputs));
    return inputs;
}

struct Stage {
    Inputs inputs;
    std::vector<Suspect> suspects;
};

bool is_among(const Suspect& one, const std::vector<Suspect>& suspects) {
    return std::ranges::count(suspects, one.function, &Suspect::function) > 0;
}

bool lies_in(const Edits& edits, const std::vector<Suspect>& suspects) {
    return std::ranges::any_of(
        edits, [&](const Edit& edit) { return is_among(edit.schema->suspect(), suspects); });
}

// A shader's named faults account for all of its answers. Edits that seem to show one more have
// only reached the right answers by a detour.
bool adds_to_named_faults(Role stage, const CheckReport& before, const CheckReport& blamed) {
    const std::vector<Finding> faults = faults_of(stage, before);
    const auto is_unnamed = [](const Finding& fault) {
        return has_trait(Trait::unexplained, fault.id);
    };
    return is_shader(stage) && std::ranges::none_of(faults, is_unnamed) &&
           faults_of(stage, blamed).size() > faults.size();
}

// A test with a convention of its own looks wrong until its frames are right. If an edit elsewhere
// makes them so, the slip was the rasterizer's.
void clear_inside_test(const Plan& plan, CheckReport& report) {
    const auto row =
        std::ranges::find(plan.rows, course_name(Role::rasterize), &CheckSpec::function);
    for (Finding& finding : report.findings) {
        if (finding.function != course_name(Role::inside) || !is_unnamed_slip(finding)) continue;
        finding = {.id = slip_id_for(row->id),
                   .check = row->id,
                   .function = row->function,
                   .location = finding.location,
                   .repair = finding.repair};
    }
}

class Repairer {
public:
    Repairer(const Program& program, const Schemata& schemata, const LocateOptions& options,
             const std::map<Role, Stage>& stages)
        : program_(program), schemata_(schemata), options_(options), stages_(stages) {}

    CheckReport repair(Role stage, const CheckReport& before) const {
        Retrial own = retrial({stage}, before);
        // One slip in a helper is likelier than one in each stage that calls it.
        Edits edits = edits_in(shared_suspects(stage, before), stage, before, own);
        std::set<Role> mended = stages_mended_by(edits, stage, before);
        if (mended.size() == 1) {
            edits = edits_in(stages_.at(stage).suspects, stage, before, own);
            mended = stages_mended_by(edits, stage, before);
        }
        if (edits.empty()) return before;

        Retrial of_all = retrial(mended, before);
        CheckReport report = blamed(edits, before, mended.size() > 1 ? of_all : own);
        if (stage == Role::rasterize &&
            !lies_in(edits, suspects_of(program_.sources(), Role::inside)))
            clear_inside_test(options_.plan, report);
        return adds_to_named_faults(stage, before, report) ? before : report;
    }

private:
    Retrial retrial(std::set<Role> stages, const CheckReport& before) const {
        return {program_, schemata_, options_, std::move(stages), before};
    }

    // With another stage that has a fault.
    std::vector<Suspect> shared_suspects(Role own, const CheckReport& before) const {
        std::vector<Suspect> shared;
        for (const auto& [other, stage] : stages_) {
            if (other == own || faults_of(other, before).empty()) continue;
            std::ranges::copy_if(stage.suspects, std::back_inserter(shared),
                                 [&](const Suspect& suspect) {
                                     return is_among(suspect, stages_.at(own).suspects);
                                 });
        }
        return shared;
    }

    Edits edits_in(const std::vector<Suspect>& suspects, Role stage, const CheckReport& before,
                   Retrial& checks) const {
        std::vector<const Schema*> schemas;
        for (const Schema& schema : schemata_.schemas) {
            if (is_among(schema.suspect(), suspects)) schemas.push_back(&schema);
        }
        if (schemas.empty()) return {};
        Screener screener(std::bind_front(run_program, schemata_.executable),
                          stage == Role::rasterize ? rasterizer_budget : matrix_budget);
        return search(schemas, stages_.at(stage).inputs, screener, [&](const Edits& proposed) {
            const CheckReport& after = checks.with(proposed);
            return is_repaired(before, after, proposed.size());
        });
    }

    // A slip in a helper that stages share is one mistake, and is charged to the first of them.
    std::set<Role> stages_mended_by(const Edits& edits, Role own, const CheckReport& before) const {
        std::set mended{own};
        for (const auto& [other, stage] : stages_) {
            if (other == own || faults_of(other, before).empty() || !lies_in(edits, stage.suspects))
                continue;
            Retrial checks = retrial({other}, before);
            const CheckReport& after = checks.with(edits);
            if (faults_of(other, after).empty() && is_repaired(before, after, edits.size()))
                mended.insert(other);
        }
        return mended;
    }

    CheckReport blamed(const Edits& edits, const CheckReport& before, Retrial& checks) const {
        std::vector<Suspicion> slips;
        for (std::size_t at = 0; at < edits.size(); ++at) {
            Edits others = edits;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(at));
            slips.push_back({repair_of(edits[at], program_.sources()),
                             others.empty() ? before : checks.with(others)});
        }
        return blame(before, checks.with(edits), slips);
    }

    const Program& program_;
    const Schemata& schemata_;
    const LocateOptions& options_;
    const std::map<Role, Stage>& stages_;
};

CheckReport with_repairs(const Program& program, const Conventions& conventions, CheckReport report,
                         const LocateOptions& options) {
    std::map<Role, Stage> stages;
    std::vector<Suspect> all_suspects;
    std::vector<Finding> all_faults;
    for (const auto& [stage, faults] : faults_by_stage(program, report)) {
        Inputs inputs = inputs_for(stage, faults, program, conventions);
        const std::vector<Suspect> suspects = suspects_of(
            program.sources(), stage,
            std::ranges::count(faults, course_name(Role::main), &Finding::function) > 0);
        if (inputs.empty() || suspects.empty()) continue;
        stages[stage] = {std::move(inputs), suspects};
        all_suspects.insert(all_suspects.end(), suspects.begin(), suspects.end());
        all_faults.insert(all_faults.end(), faults.begin(), faults.end());
    }
    if (stages.empty()) return report;

    options.on_start(all_faults);
    const std::optional<Schemata> schemata =
        build_schemata(program.sources(), all_suspects,
                       {.has_spare_core = options.spare_cores > 0, .is_draft = true});
    if (!schemata) return report;
    const Repairer repairer(program, *schemata, options, stages);
    for (const auto& [stage, work] : stages) {
        if (!faults_of(stage, report).empty()) report = repairer.repair(stage, report);
    }
    return report;
}

}  // namespace
}  // namespace locate

CheckReport locate_faults(const Program& program, const Conventions& conventions,
                          CheckReport report, const LocateOptions& options) {
    report = locate::with_repairs(program, conventions, std::move(report), options);
    locate::point_at_omissions(report.findings, program);
    return report;
}

}  // namespace rastercheck::grader
