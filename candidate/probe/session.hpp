// The probe's two ends: what the grader asked for, and what it is told.
#pragma once

#include <cstddef>
#include <vector>

#include "wire.hpp"

namespace rastercheck::probe {

using Floats = std::vector<float>;

const std::vector<Floats>& all_requested(wire::Tag tag);

// Null if the request has no such record.
const Floats* requested(wire::Tag tag);

// Safe in a signal handler. False once the tag has had its share of records.
bool observe(wire::Tag tag, const void* data = nullptr, std::size_t bytes = 0);

inline bool observe(wire::Tag tag, const Floats& values) {
    return observe(tag, values.data(), values.size() * sizeof(float));
}

}  // namespace rastercheck::probe
