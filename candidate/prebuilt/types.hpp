// A precompiled header does keep the classes that it instantiates, and taking a size instantiates
// one. These are for the arithmetic that matrices.hpp leaves inline.
#pragma once

#include <array>
#include <tuple>

#include "matrices.hpp"

namespace rastercheck::prebuilt {

extern Eigen::Vector2f v2;
extern float weight;

template <class... Expressions>
std::array<char, (sizeof(Eigen::internal::evaluator<Expressions>) + ...)> evaluators(
    const Expressions&...);

using Weights = std::tuple<float, float, float>;  // What computeBarycentric2D returns.

inline constexpr std::size_t instantiated_sizes[] = {
    sizeof(evaluators(v2, v3, v4, m3, m4, v2 - v2, v3 - v3, v3.cross(v3))),
    sizeof(evaluators(v3 + v3, v3 + v3 + v3, v3 + v3 + v3 + v3, (v3 + v3 + v3 + v3) / 4)),
    sizeof(evaluators(v3 * 1, v3 * 1.0F, v3 * 1.0, 1.0F * v3, v3 / 1, v3 / 1.0F, v3 / 1.0)),
    sizeof(v3.dot(v3)),
    sizeof(v3 += v3),
    sizeof(v3 << 1),
    sizeof(std::array<Eigen::Vector4f, 3>),
    sizeof(Weights{weight, weight, weight}),
    sizeof(std::get<0>(Weights()) + std::get<1>(Weights()) + std::get<2>(Weights()))};

}  // namespace rastercheck::prebuilt
