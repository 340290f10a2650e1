#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rastercheck::grader {

enum class Severity : std::uint8_t { fault, advice, note };
enum class Basis : std::uint8_t { handout, policy };

// As rubrics and results spell them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 3> severity_names{"fault", "advice", "note"};
inline constexpr std::array<std::string_view, 2> basis_names{"handout", "policy"};

// What a finding takes from its item when it is a fault.
struct Price {
    enum class Kind : std::uint8_t { fixed, item, proportional };
    Kind kind = Kind::fixed;
    double points = 0;  // Of a fixed price.
};

struct FindingRule {
    Severity severity = Severity::fault;
    Price price;
    Basis basis = Basis::handout;
};

// Every finding in grader/catalogue/findings, by id, as the default rubric prices it. An entry that
// does not say otherwise is a fault that the handout asks about.
const std::map<std::string, FindingRule>& default_finding_rules();

// The first parts of the ids, by their place in the pipeline.
std::vector<std::string> topics_in_order();

}  // namespace rastercheck::grader
