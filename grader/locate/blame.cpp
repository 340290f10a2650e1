#include "grader/locate/blame.hpp"

#include <algorithm>
#include <tuple>

#include "grader/catalogue/finding_rules.hpp"
#include "grader/catalogue/traits.hpp"

namespace rastercheck::grader::locate {
namespace {

using State = CheckRun::State;
using Findings = std::vector<const Finding*>;

std::ptrdiff_t row_of(const CheckReport& report, const std::string& check) {
    return std::ranges::find(report.checks, check, &CheckRun::id) - report.checks.begin();
}

bool lists(const CheckReport& report, const std::string& check) {
    return row_of(report, check) < std::ssize(report.checks);
}

bool has_judged(const CheckReport& report, const std::string& check) {
    return lists(report, check) && report.checks[row_of(report, check)].state == State::judged;
}

const Finding* same_in(const CheckReport& report, const Finding& finding) {
    const auto found = std::ranges::find_if(report.findings, [&](const Finding& other) {
        return other.id == finding.id && other.check == finding.check;
    });
    return found == report.findings.end() ? nullptr : &*found;
}

// The faults that `one` has and `other` lacks, in the checks that both list.
Findings only_in(const CheckReport& one, const CheckReport& other) {
    Findings faults;
    for (const Finding& finding : one.findings) {
        if (is_fault(finding) && lists(other, finding.check) && same_in(other, finding) == nullptr)
            faults.push_back(&finding);
    }
    return faults;
}

bool is_vague(const Finding& finding) {
    return has_trait(Trait::unexplained, finding.id) || has_trait(Trait::unwritten, finding.id);
}

// Whether the first report could not have shown a fault: its check was not judged, or a fault that
// has now gone covered it.
bool was_hidden(const Finding& fault, const CheckReport& before, const Findings& gone) {
    return !has_judged(before, fault.check) || std::ranges::any_of(gone, [&](const Finding* old) {
        if (has_trait(Trait::displaces, old->id)) return !is_vague(fault);
        return has_trait(Trait::masks, old->id) &&
               row_of(before, old->check) < row_of(before, fault.check);
    });
}

// Of the faults that one slip brings, that of the earliest stage, and then the most specific. That
// the program as a whole fails is the last thing to say.
const Finding* cause_among(const Findings& faults, const CheckReport& before) {
    const auto rank = [&](const Finding* fault) {
        return std::tuple(has_trait(Trait::transient, fault->id), row_of(before, fault->check),
                          is_vague(*fault), same_in(before, *fault) == nullptr);
    };
    const Finding* cause = faults.empty() ? nullptr : std::ranges::min(faults, {}, rank);
    return cause == nullptr || same_in(before, *cause) == nullptr ? cause : same_in(before, *cause);
}

// Two edits that each undo half of a named mistake, such as a half turn, are that one mistake.
Findings causes_of(const std::vector<Suspicion>& slips, const CheckReport& before,
                   const CheckReport& after) {
    Findings causes;
    const Findings gone = only_in(before, after);
    // One edit may only make up for what another spoils. A check that saw nothing wrong with the
    // student's own program is not to be charged for that.
    const auto is_of_our_making = [&](const Finding* fault) {
        return !was_hidden(*fault, before, gone) &&
               std::ranges::count(gone, fault->check, &Finding::check) == 0;
    };
    Findings unclaimed = gone;
    std::erase_if(unclaimed, [](const Finding* fault) { return is_vague(*fault); });
    for (const Suspicion& slip : slips) {
        // On its own it may leave a check unjudged, and then has no finding but the first report's.
        const bool hides = std::ranges::any_of(after.checks, [&](const CheckRun& run) {
            return run.state == State::judged && !has_judged(slip.alone, run.id);
        });
        Findings faults = only_in(slip.alone, after);
        std::erase_if(faults, is_of_our_making);
        causes.push_back(cause_among(faults.empty() && hides ? gone : faults, before));
        std::erase_if(unclaimed, [&](const Finding* fault) { return same_in(slip.alone, *fault); });
    }
    const auto is_unseen = [&](const Finding* cause) {
        return cause != nullptr && (same_in(before, *cause) == nullptr || is_vague(*cause));
    };
    if (!unclaimed.empty() && std::ranges::count_if(causes, is_unseen) > 1)
        std::ranges::replace_if(causes, is_unseen, cause_among(unclaimed, before));
    return causes;
}

Finding located(Finding finding, const Repair& repair) {
    // A fault that had no name now has a line, and the price of a slip.
    const std::string slip = slip_id_for(finding.id);
    if (is_vague(finding) && default_finding_rules().contains(slip)) {
        finding.id = slip;
        finding.variant.clear();
    }
    const Location& place = repair.changes.front().place;
    if (finding.location && finding.location->exact && finding.location->line != place.line)
        finding.related = finding.location;  // Where it crashed.
    finding.location = place;
    finding.repair = repair;
    return finding;
}

void add_slip(std::vector<Finding>& found, const Finding& cause, const Repair& repair) {
    Finding finding = located(cause, repair);
    const auto same = std::ranges::find_if(found, [&](const Finding& other) {
        // What has no name of its own is part of any mistake on its line.
        if (other.check == finding.check && other.location->file == finding.location->file &&
            other.location->line == finding.location->line &&
            (is_unnamed_slip(other) || is_unnamed_slip(finding)))
            return true;
        return other.id == finding.id &&
               (!is_unnamed_slip(finding) || other.repair->slip == repair.slip);
    });
    if (same == found.end()) return found.push_back(std::move(finding));
    if (is_unnamed_slip(*same) && !is_unnamed_slip(finding)) std::swap(*same, finding);
    std::vector<Repair::Change>& changes = same->repair->changes;
    changes.insert(changes.end(), finding.repair->changes.begin(), finding.repair->changes.end());
}

void point_at_second_line(Finding& finding) {
    for (const Repair::Change& change : finding.repair->changes) {
        if (!finding.related && change.place.line != finding.location->line)
            finding.related = change.place;
    }
}

}  // namespace

bool is_fault(const Finding& finding) {
    return default_finding_rules().at(finding.id).severity == Severity::fault;
}

std::string slip_id_for(const std::string& id) {
    return id.substr(0, id.find('.')) + ".slip";
}

bool is_unnamed_slip(const Finding& finding) {
    return finding.id == slip_id_for(finding.id);
}

bool is_repaired(const CheckReport& before, const CheckReport& after, std::size_t edit_count) {
    for (const CheckRun& run : after.checks) {
        if (run.state != State::judged && has_judged(before, run.id)) return false;
    }
    const Findings gone = only_in(before, after);
    // Beside a fault that stays, enough edits can make a nameless one go by chance.
    const auto stays = [&](const Finding& fault) {
        return is_fault(fault) && same_in(before, fault) != nullptr;
    };
    if (edit_count > 1 && std::ranges::any_of(after.findings, stays) &&
        std::ranges::all_of(gone, [](const Finding* fault) { return is_vague(*fault); }))
        return false;
    return !gone.empty() && std::ranges::all_of(only_in(after, before), [&](const Finding* fault) {
        return was_hidden(*fault, before, gone);
    });
}

CheckReport blame(CheckReport before, const CheckReport& after,
                  const std::vector<Suspicion>& slips) {
    std::vector<Finding> findings;
    const Findings causes = causes_of(slips, before, after);
    for (std::size_t at = 0; at < slips.size(); ++at) {
        if (causes[at] != nullptr) add_slip(findings, *causes[at], slips[at].repair);
    }
    if (findings.empty()) return before;
    std::ranges::for_each(findings, point_at_second_line);
    const std::string first_slip = findings[0].id;

    // Notes and advice are about the program as it is, wherever it could be judged as it is.
    for (const Finding& finding : before.findings) {
        const bool stands = is_fault(finding) ? same_in(after, finding) != nullptr
                                              : has_judged(before, finding.check);
        if (stands || !lists(after, finding.check)) findings.push_back(finding);
    }
    for (const Finding& finding : after.findings) {
        if (is_fault(finding) ? same_in(before, finding) == nullptr
                              : !has_judged(before, finding.check))
            findings.push_back(finding);
    }
    for (const CheckRun& run : after.checks) {
        const bool is_owed_to_repair = run.state == State::judged && !has_judged(before, run.id);
        CheckRun& row = before.checks.at(row_of(before, run.id)) = run;
        if (is_owed_to_repair) row.once_mended = first_slip;
    }
    std::ranges::stable_sort(findings, {},
                             [&](const Finding& finding) { return row_of(before, finding.check); });
    return {std::move(before.checks), std::move(findings)};
}

}  // namespace rastercheck::grader::locate
