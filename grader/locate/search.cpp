// A beam search. Each round tries every edit on the smallest input that still fails, and goes on
// from the few that do most for it.
#include "grader/locate/search.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "grader/locate/candidates.hpp"

namespace rastercheck::grader::locate {
namespace {

constexpr int most_edits = 3;
constexpr std::size_t beam_width = 3;
constexpr int most_confirmations = 5;
// The dearest edit of each tier. A later tier is tried only if the earlier ones do not do.
constexpr std::array tiers{2, 4, 100};

using Errors = std::vector<int>;

struct Mutant {
    Edits edits;
    std::map<std::size_t, Score> scores;  // By input, as far as they are known.

    template <class Count>
    long sum(Count count) const {
        long total = 0;
        for (const auto& [input, score] : scores) total += count(score);
        return total;
    }
    long steps() const { return sum(std::mem_fn(&Score::steps)); }
    Errors errors() const {
        Errors all;
        for (const auto& [input, score] : scores)
            all.insert(all.end(), score.errors.begin(), score.errors.end());
        return all;
    }
};

// How many things are wrong, and then how badly.
std::pair<int, long> badness(const Errors& errors) {
    std::pair<int, long> total;
    for (const int count : errors)
        total = {total.first + (count > 0 ? 1 : 0), total.second + count};
    return total;
}

bool is_right(const Score& score) {
    return badness(score.errors).first == 0;
}

// Scanning the whole frame makes up for any slip in a bounding box, and shows none.
bool is_wasteful(const Mutant& mutant, long steps_needed) {
    return 4 * mutant.steps() > 5 * steps_needed;
}

// Among equal edits the last is taken: it is nearest to where the value is used.
void rank(std::vector<Mutant>& mutants) {
    std::map<Errors, long> fewest_steps;
    for (const Mutant& mutant : mutants) {
        long& fewest = fewest_steps.try_emplace(mutant.errors(), mutant.steps()).first->second;
        fewest = std::min(fewest, mutant.steps());
    }
    std::vector<std::pair<std::tuple<std::pair<int, long>, long, bool, int, long>, std::size_t>>
        order;
    for (const Mutant& mutant : mutants) {
        const auto offset = static_cast<long>(mutant.edits.back().changes[0].node.begin());
        order.push_back({{badness(mutant.errors()), mutant.sum(std::mem_fn(&Score::weaknesses)),
                          is_wasteful(mutant, fewest_steps.at(mutant.errors())),
                          cost_of(mutant.edits), -offset},
                         order.size()});
    }
    std::ranges::sort(order);
    std::vector<Mutant> ranked;
    ranked.reserve(order.size());
    for (const auto& [key, at] : order) ranked.push_back(std::move(mutants[at]));
    mutants = std::move(ranked);
}

// The best, with no more than `alike` that have the same errors.
void keep_best(std::vector<Mutant>& mutants, std::size_t count, int alike) {
    rank(mutants);
    std::map<Errors, int> seen;
    std::erase_if(mutants, [&](const Mutant& mutant) { return ++seen[mutant.errors()] > alike; });
    if (mutants.size() > count) mutants.resize(count);
}

class Search {
public:
    Search(const std::vector<const Schema*>& schemas, const Inputs& inputs, Screener& screener,
           const Confirm& confirm)
        : schemas_(schemas), inputs_(inputs), screener_(screener), confirm_(confirm) {}

    Edits run() && {
        std::vector<Mutant> beam{{}};
        for (std::size_t input = 0; input < inputs_.size(); ++input) {
            first_traces_.push_back(screener_.trace(inputs_[input], {}));
            beam[0].scores[input] = first_traces_.back().score;
        }
        original_ = beam[0].errors();
        original_steps_ = beam[0].steps();
        for (int round = 0; round < most_edits && !is_over(); ++round) {
            std::vector<Mutant> next;
            for (const Mutant& parent : beam) {
                if (!is_over()) extend(parent, next);
            }
            keep_best(next, beam_width, 1);
            std::ranges::stable_sort(next, {}, [](const Mutant& mutant) {
                return std::pair(badness(mutant.errors()).first, cost_of(mutant.edits));
            });
            beam = std::move(next);
        }
        confirm_partial_repairs();
        return std::move(repair_);
    }

private:
    bool is_over() const {
        return !repair_.empty() || screener_.is_spent() || confirmations_ == most_confirmations;
    }

    // An input that no edit puts right may have a fault of its own, so the next has its turn.
    void extend(const Mutant& parent, std::vector<Mutant>& next) {
        for (const auto& [input, score] : parent.scores) {
            if (is_right(score)) continue;
            std::vector<Mutant> children = children_of(parent, input);
            const bool is_cleared = std::ranges::any_of(
                children,
                [&, at = input](const Mutant& child) { return is_right(child.scores.at(at)); });
            std::ranges::move(children, std::back_inserter(next));
            if (is_cleared || is_over() || !parent.edits.empty()) return;
        }
    }

    Edits candidates_for(const Mutant& parent, const SiteTypes& types) const {
        Edits all;
        for (const Schema* schema : schemas_)
            std::ranges::move(candidates_in(*schema, types), std::back_inserter(all));
        std::erase_if(all, [&](const Edit& edit) {
            return std::ranges::any_of(parent.edits,
                                       [&](const Edit& made) { return overlap(made, edit); });
        });
        std::ranges::stable_sort(all, {}, &Edit::cost);
        return all;
    }

    // Those with one more edit that do better on the input, and no harm elsewhere.
    std::vector<Mutant> children_of(const Mutant& parent, std::size_t input) {
        const Screener::Trace trace =
            parent.edits.empty() ? first_traces_[input]
                                 : screener_.trace(inputs_[input], settings_of(parent.edits));
        const Edits candidates = candidates_for(parent, trace.types);
        std::vector<Mutant> right;
        std::vector<Mutant> better;
        auto first = candidates.begin();
        for (const int dearest : tiers) {
            const auto last = std::ranges::upper_bound(candidates, dearest, {}, &Edit::cost);
            std::vector<Mutant> fresh;
            for (Mutant& child : improvements(parent, input, {first, last}, trace.steps_allowed))
                (is_right(child.scores.at(input)) ? fresh : better).push_back(std::move(child));
            first = last;

            constexpr int most_right = 60;
            keep_best(fresh, most_right, most_right);
            measure_fully(parent, fresh);
            std::ranges::move(fresh, std::back_inserter(right));
            rank(right);
            if (dearest == tiers[0] && !right.empty() && is_wasteful(right[0], parent.steps()))
                continue;
            confirm_complete_repairs(right);
            if (!right.empty() || is_over()) break;
        }
        if (!repair_.empty() || !right.empty()) return right;
        keep_best(better, 8 * beam_width, 4);
        measure_fully(parent, better);
        return better;
    }

    std::vector<Mutant> improvements(const Mutant& parent, std::size_t input,
                                     std::span<const Edit> candidates, long steps) {
        std::vector<Floats> tries(candidates.size(), settings_of(parent.edits));
        for (std::size_t at = 0; at < tries.size(); ++at)
            std::ranges::copy(settings_of({candidates[at]}), std::back_inserter(tries[at]));
        const std::vector<Score> scores = screener_.screen(inputs_[input], tries, steps);
        std::vector<Mutant> children;
        for (std::size_t at = 0; at < scores.size(); ++at) {
            if (badness(scores[at].errors) >= badness(parent.scores.at(input).errors)) continue;
            Mutant& child = children.emplace_back(Mutant{parent.edits, {{input, scores[at]}}});
            child.edits.push_back(candidates[at]);
        }
        return children;
    }

    // Gives each its other scores, drops those that spoil what was right, and ranks the rest.
    void measure_fully(const Mutant& parent, std::vector<Mutant>& children) {
        for (std::size_t input = 0; input < inputs_.size() && !children.empty(); ++input) {
            if (children[0].scores.contains(input)) continue;
            std::vector<Floats> tries;
            tries.reserve(children.size());
            for (const Mutant& child : children) tries.push_back(settings_of(child.edits));
            const std::vector<Score> scores =
                screener_.measure(inputs_[input], tries, inputs_[input].most_steps);
            for (std::size_t at = 0; at < scores.size(); ++at)
                children[at].scores[input] = scores[at];
            std::erase_if(children, [&](const Mutant& child) {
                return is_right(parent.scores.at(input)) && !is_right(child.scores.at(input));
            });
        }
        rank(children);
        for (const Mutant& child : children) {
            if (is_partial_repair(parent.errors(), child.errors()))
                partial_repairs_.push_back(child);
        }
    }

    bool is_partial_repair(const Errors& before, const Errors& after) const {
        for (std::size_t kind = 0; kind < after.size(); ++kind) {
            if (original_[kind] == 0 && after[kind] > 0) return false;
        }
        return badness(after).first > 0 && badness(after).first < badness(before).first;
    }

    void confirm(const Mutant& mutant) {
        if (!repair_.empty() || confirmations_ == most_confirmations) return;
        ++confirmations_;
        if (confirm_(mutant.edits)) repair_ = mutant.edits;
    }

    // Those that the checks refuse are dropped, so that a later tier can have its turn.
    void confirm_complete_repairs(std::vector<Mutant>& ranked) {
        const auto is_complete = [](const Mutant& mutant) {
            return badness(mutant.errors()).first == 0;
        };
        constexpr std::size_t most_of_a_tier = 3;
        for (std::size_t at = 0; at < std::min(ranked.size(), most_of_a_tier); ++at) {
            if (is_complete(ranked[at])) confirm(ranked[at]);
        }
        std::erase_if(ranked, is_complete);
    }

    // What is left may need more than an edit, and the faults that need only one still get a line.
    void confirm_partial_repairs() {
        rank(partial_repairs_);
        std::ranges::stable_sort(partial_repairs_, {}, [&](const Mutant& mutant) {
            return std::tuple(badness(mutant.errors()).first, is_wasteful(mutant, original_steps_),
                              mutant.edits.size(), mutant.sum(std::mem_fn(&Score::weaknesses)),
                              cost_of(mutant.edits));
        });
        constexpr std::size_t most = 3;
        for (std::size_t at = 0; at < std::min(partial_repairs_.size(), most); ++at)
            confirm(partial_repairs_[at]);
    }

    const std::vector<const Schema*>& schemas_;
    const Inputs& inputs_;
    Screener& screener_;
    const Confirm& confirm_;
    std::vector<Screener::Trace> first_traces_;
    Errors original_;
    long original_steps_ = 0;
    std::vector<Mutant> partial_repairs_;
    int confirmations_ = 0;
    Edits repair_;
};

}  // namespace

Edits search(const std::vector<const Schema*>& schemas, const Inputs& inputs, Screener& screener,
             const Confirm& confirm) {
    return Search(schemas, inputs, screener, confirm).run();
}

}  // namespace rastercheck::grader::locate
