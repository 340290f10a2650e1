// Comes before every other header, and makes two kinds of undefined behaviour visible.
#pragma once

#include <cstddef>
#include <type_traits>

namespace rastercheck::probe {

extern float unset_value;

template <class Scalar>
[[gnu::always_inline]] inline void fill_unset(Scalar* coefficients, std::ptrdiff_t count) {
    if constexpr (std::is_arithmetic_v<Scalar>) {
        const auto value = static_cast<Scalar>(unset_value);
        for (std::ptrdiff_t i = 0; i < count; ++i) coefficients[i] = value;
    }
}

[[gnu::cold]] void saw_out_of_range() noexcept;

}  // namespace rastercheck::probe

#define EIGEN_PLAINOBJECTBASE_PLUGIN "probe/unset_coefficients.hpp"

// libstdc++'s own check would abort, but the handed-out framework itself writes past its frame.
// This one takes note and goes on; memory.cpp leaves room for the stray access.
#include <debug/assertions.h>
#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
    if (__builtin_expect((index) >= this->size(), 0)) ::rastercheck::probe::saw_out_of_range()
