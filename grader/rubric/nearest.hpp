#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rastercheck::grader {

// The name that takes the fewest edits to reach from a mistyped one. `names` is not empty.
std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names);

template <class Value>
std::vector<std::string_view> names_in(const std::map<std::string, Value>& map) {
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& entry : map) names.emplace_back(entry.first);
    return names;
}

}  // namespace rastercheck::grader
