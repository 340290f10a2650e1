#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grader/rubric/rubric.hpp"
#include "grader/verdict/verdict.hpp"

namespace rastercheck::grader {

struct ItemScore {
    std::string id;
    bool bonus = false;
    double possible = 0;
    double earned = 0;
    double unjudged = 0;
};

struct CheckScore {
    enum class Status : std::uint8_t { pass, fail, blocked, unjudged, not_attempted, off };
    CheckSpec spec;
    Status status = Status::pass;
    std::string blocked_by;
    std::string once_mended;
};

struct FindingScore {
    std::size_t index = 0;  // In Verdict::findings.
    std::string item;
    Severity severity = Severity::note;
    Basis basis = Basis::handout;
    double points = 0;  // All that it took.
    double price = 0;   // What it would take from its own item, were that not to stop at zero.
};

struct Score {
    std::vector<ItemScore> items;
    std::vector<CheckScore> checks;
    std::vector<FindingScore> findings;  // Faults, advice, then notes, each in the checks' order.
    double earned = 0;                   // Without the bonus.
    double possible = 0;
    double unjudged = 0;
    double bonus = 0;
    double bonus_possible = 0;
    bool needs_review = false;  // Some points, or a bonus, could not be judged.
};

// Throws std::logic_error for a finding that the rubric or the assignment does not know.
Score score(const Verdict& verdict, const Rubric& rubric);

}  // namespace rastercheck::grader
