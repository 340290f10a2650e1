#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace rastercheck::grader {

enum class Assignment : std::uint8_t { a1, a2, all };

constexpr std::array assignments{Assignment::a1, Assignment::a2, Assignment::all};
constexpr std::array<std::string_view, assignments.size()> assignment_names{"a1", "a2", "all"};

std::string_view name_of(Assignment assignment);
std::optional<Assignment> assignment_named(std::string_view name);

struct CheckSpec {
    std::string_view id;
    std::string_view function;
    std::string_view item;  // The rubric item that its faults take from.
    // The item's points rest on this check: they are lost when it is blocked, and unjudged when it
    // is. The other checks of an item look for advice.
    bool carries_item = true;
};

std::vector<CheckSpec> checks_of(Assignment assignment);

}  // namespace rastercheck::grader
