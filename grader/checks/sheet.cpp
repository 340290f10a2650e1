#include "grader/checks/sheet.hpp"

namespace rastercheck::grader {

bool Sheet::run(const std::string& check, const std::string& charged,
                const std::function<Outcome()>& examine) {
    on_step_(check);
    try {
        Outcome outcome = examine();
        outcomes_[check] = std::move(outcome);
        return true;
    } catch (const Interrupted& interrupted) {
        charge_mishap(check, charged, interrupted.mishap);
        return false;
    }
}

void Sheet::charge_mishap(const std::string& check, const std::string& charged, Finding mishap) {
    const bool is_new = !has_finding(mishap.id);
    if (!outcomes_[check].has(mishap.id)) outcomes_[check] = Outcome::blocked(mishap.id);
    if (is_new) {
        outcomes_[charged].state = Outcome::State::judged;
        outcomes_[charged].add(std::move(mishap));
    }
}

bool Sheet::has_finding(std::string_view id) const {
    return std::ranges::any_of(outcomes_, [&](const auto& entry) { return entry.second.has(id); });
}

void Sheet::write_into(Verdict& verdict, const Outcome& otherwise) const {
    for (const CheckSpec& spec : checks_of(verdict.assignment)) {
        const std::string check(spec.id);
        const Outcome& outcome = has_outcome(check) ? outcomes_.at(check) : otherwise;
        verdict.checks.push_back({check, outcome.state, outcome.blocked_by});
        for (Finding finding : outcome.findings) {
            finding.check = finding.values["check"] = check;
            if (finding.function.empty()) finding.function = spec.function;
            verdict.findings.push_back(std::move(finding));
        }
    }
}

}  // namespace rastercheck::grader
