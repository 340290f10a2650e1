#include "grader/rubric/score.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>
#include <utility>

namespace rastercheck::grader {
namespace {

using Status = CheckScore::Status;

double price_of(const Price& price, double item_points, double failed_share) {
    if (price.kind == Price::Kind::fixed) return price.points;
    if (price.kind == Price::Kind::item) return item_points;
    return std::max(1.0, std::round(item_points * failed_share));
}

void charge(FindingScore& fault, ItemScore& item, double price) {
    const double taken = std::min(price, item.earned);
    item.earned = to_hundredths(item.earned - taken);
    fault.points = to_hundredths(fault.points + taken);
}

// Every item starts with full marks, and each step takes some away.
class Scorer {
public:
    Scorer(const Verdict& verdict, const Rubric& rubric) : verdict_(verdict), rubric_(rubric) {}

    Score score() && {
        const std::vector<CheckSpec> checks = checks_of(verdict_.assignment);
        for (const Finding& finding : verdict_.findings) require_known(finding, checks);
        for (const CheckSpec& check : checks) {
            if (is_off(check)) continue;
            open_item(check);
            list_findings(check);
        }
        std::ranges::stable_sort(score_.findings, {}, &FindingScore::severity);
        charge_faults();
        for (const CheckSpec& check : checks) score_.checks.push_back(status_of(check));
        // Losses come first: points that a fault explains are not left to a human.
        for (const CheckSpec& check : checks) charge_blocked(check);
        for (const CheckSpec& check : checks) set_aside_unjudged(check);
        add_up();
        return std::move(score_);
    }

private:
    void require_known(const Finding& finding, const std::vector<CheckSpec>& checks) const {
        if (!rubric_.findings.contains(finding.id) ||
            std::ranges::count(checks, finding.check, &CheckSpec::id) == 0) {
            throw std::logic_error("no price for " + finding.id + " in check " + finding.check);
        }
    }

    bool is_off(const CheckSpec& check) const {
        return rubric_.checks_off.contains(std::string(check.id));
    }

    CheckRun run_of(const CheckSpec& check) const {
        const auto run = std::ranges::find(verdict_.checks, check.id, &CheckRun::id);
        return run != verdict_.checks.end() ? *run : CheckRun{.state = CheckRun::State::unjudged};
    }

    ItemScore* item_named(std::string_view id) {
        const auto item = std::ranges::find(score_.items, id, &ItemScore::id);
        return item != score_.items.end() ? &*item : nullptr;
    }

    ItemScore* item_carried_by(const CheckSpec& check) {
        return check.carries_item && !is_off(check) ? item_named(check.item) : nullptr;
    }

    FindingScore* first_fault(std::string Finding::* field, std::string_view value) {
        const auto fault = std::ranges::find_if(score_.findings, [&](const FindingScore& finding) {
            return finding.severity == Severity::fault &&
                   verdict_.findings[finding.index].*field == value;
        });
        return fault != score_.findings.end() ? &*fault : nullptr;
    }

    void open_item(const CheckSpec& check) {
        if (!check.carries_item || item_named(check.item) != nullptr) return;
        const std::string id(check.item);
        const ItemRule& rule = rubric_.items.at(id);
        const double points = rule.points.at(verdict_.assignment);
        score_.items.push_back({id, rule.bonus, points, points});
    }

    void list_findings(const CheckSpec& check) {
        for (std::size_t index = 0; index < verdict_.findings.size(); ++index) {
            if (verdict_.findings[index].check != check.id) continue;
            const FindingRule& rule = rubric_.findings.at(verdict_.findings[index].id);
            const bool promoted = rubric_.strict && rule.severity == Severity::advice;
            score_.findings.push_back({index, std::string(check.item),
                                       promoted ? Severity::fault : rule.severity, rule.basis});
        }
    }

    void charge_faults() {
        std::set<std::pair<std::string, std::string>> charged;  // A mistake is charged once.
        for (FindingScore& fault : score_.findings) {
            const Finding& finding = verdict_.findings[fault.index];
            ItemScore* item = item_named(fault.item);
            if (fault.severity != Severity::fault || item == nullptr) continue;
            if (!charged.emplace(finding.id, fault.item).second) continue;
            const Price& price = rubric_.findings.at(finding.id).price;
            fault.price = price_of(price, item->possible, finding.failed_share);
            charge(fault, *item, fault.price);
        }
    }

    CheckScore status_of(const CheckSpec& check) {
        if (is_off(check)) return {check, Status::off};
        if (first_fault(&Finding::check, check.id) != nullptr) return {check, Status::fail};
        const CheckRun run = run_of(check);
        if (run.state == CheckRun::State::judged) return {check, Status::pass, "", run.once_mended};
        if (run.state == CheckRun::State::not_attempted) return {check, Status::not_attempted};
        if (blocker_of(run) != nullptr) return {check, Status::blocked, run.blocked_by};
        return {check, Status::unjudged};
    }

    FindingScore* blocker_of(const CheckRun& run) {
        if (run.state != CheckRun::State::blocked) return nullptr;
        return first_fault(&Finding::id, run.blocked_by);
    }

    // Nobody knows whether a blocked bonus was attempted, so the blocker is not charged for it.
    void charge_blocked(const CheckSpec& check) {
        ItemScore* item = item_carried_by(check);
        FindingScore* blocker = blocker_of(run_of(check));
        if (item != nullptr && blocker != nullptr && !item->bonus) {
            charge(*blocker, *item, item->possible);
        }
    }

    void set_aside_unjudged(const CheckSpec& check) {
        ItemScore* item = item_carried_by(check);
        const CheckRun::State state = run_of(check).state;
        if (item == nullptr || state == CheckRun::State::judged) return;
        if (item->bonus) {
            const bool unjudged = status_of(check).status == Status::unjudged;
            score_.needs_review |= unjudged && item->earned > 0;
            item->earned = 0;
        } else if (state != CheckRun::State::not_attempted) {
            item->unjudged += std::exchange(item->earned, 0);
        }
    }

    void add_up() {
        const auto add = [](double& sum, double points) { sum = to_hundredths(sum + points); };
        for (const ItemScore& item : score_.items) {
            add(item.bonus ? score_.bonus : score_.earned, item.earned);
            add(item.bonus ? score_.bonus_possible : score_.possible, item.possible);
            add(score_.unjudged, item.unjudged);
        }
        score_.needs_review |= score_.unjudged > 0;
    }

    const Verdict& verdict_;
    const Rubric& rubric_;
    Score score_;
};

}  // namespace

Score score(const Verdict& verdict, const Rubric& rubric) {
    return Scorer(verdict, rubric).score();
}

}  // namespace rastercheck::grader
