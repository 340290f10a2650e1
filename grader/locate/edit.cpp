#include "grader/locate/edit.hpp"

#include <algorithm>

namespace rastercheck::grader::locate {
namespace {

constexpr int values_per_site = wire::slot_count + 1;

}  // namespace

SiteTypes::SiteTypes(Floats record) : record_(std::move(record)) {
    record_.resize(wire::most_sites * values_per_site);
}

wire::ValueType SiteTypes::at(int place) const {
    const float type =
        record_.at(place / wire::slot_count * values_per_site + place % wire::slot_count);
    const bool is_known = type >= 0 && type <= static_cast<float>(wire::ValueType::matrix);
    return is_known ? static_cast<wire::ValueType>(type) : wire::ValueType::unreached;
}

bool SiteTypes::have_same_type(int site, int other) const {
    return at(place_of(site)) == at(place_of(other)) &&
           record_.at(site * values_per_site + wire::slot_count) ==
               record_.at(other * values_per_site + wire::slot_count);
}

Floats settings_of(const Edits& edits) {
    Floats settings;
    for (const Edit& edit : edits) {
        settings.insert(settings.end(), edit.settings.begin(), edit.settings.end());
        if (const std::optional<int> entry = edit.schema->entry())
            settings.insert(settings.end(), {static_cast<float>(place_of(*entry)), 0});
    }
    return settings;
}

int cost_of(const Edits& edits) {
    int cost = 0;
    for (const Edit& edit : edits) cost += edit.cost;
    return cost;
}

bool overlap(const Edit& one, const Edit& other) {
    if (one.schema != other.schema) return false;
    for (const Change& change : one.changes) {
        for (const Change& second : other.changes) {
            if (change.node.contains(second.node) || second.node.contains(change.node)) return true;
        }
    }
    return std::ranges::find_first_of(one.places, other.places) != one.places.end();
}

}  // namespace rastercheck::grader::locate
