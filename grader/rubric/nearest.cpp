#include "grader/rubric/nearest.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

namespace rastercheck::grader {
namespace {

// Levenshtein's distance to a name in lower case, one row of the table at a time.
std::size_t edits_between(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const unsigned char typed : from) {
        const auto letter = static_cast<char>(std::tolower(typed));
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names) {
    // People also type a part of a name, such as "dark-edge", which is many edits from the whole.
    return std::ranges::min(names, {}, [&](std::string_view name) {
        const bool holds_it = typed.size() > 3 && name.find(typed) != std::string_view::npos;
        return std::pair(!holds_it, edits_between(typed, name));
    });
}

}  // namespace rastercheck::grader
