// The calls that the search for a repair writes around a submission's expressions, each at a
// numbered site. They change nothing until a request switches an edit on there, so that one build
// holds every edit. A type that they do not know passes through.
#pragma once

#include <type_traits>
#include <utility>

#include "wire.hpp"

#define RASTERCHECK_SITE [[gnu::always_inline]] constexpr

namespace rastercheck::probe {

using wire::Op;
using wire::ValueType;

extern bool site_is_on[wire::most_sites];
extern long steps_left;
extern bool counts_steps;

// A constant stays one, as an array's size may depend on it.
RASTERCHECK_SITE bool is_on(int site) {
    return !__builtin_is_constant_evaluated() && __builtin_expect(site_is_on[site], 0);
}

// Whether a function can do without its sites: no edit is in it, and no loop that must be limited.
[[gnu::always_inline]] inline bool runs_plainly(int entry, bool has_loop) {
    return !site_is_on[entry] && !(has_loop && counts_steps);
}

// How to reach a variable. There is one of these for each type.
struct Access {
    ValueType type;
    double (*read)(const void* variable);
    void (*reset)(void* variable, int diagonal);
    bool is_vector;  // Of three floats.
};

// What a site does while it is on. Each gives the value that stands in for the program's own.
double edited(int site, int slot, ValueType type, double value) noexcept;
double edited(int site, Op op, ValueType type, double left, double right) noexcept;
const void* edited(int site, const void* object, const Access& access) noexcept;
void* spare_room(int site) noexcept;
void edit_vector(int site, int slot, float* cells) noexcept;
void declared(int site, const void* variable, const Access& access) noexcept;
[[noreturn]] void out_of_steps() noexcept;

template <class Type>
inline constexpr bool is_number = std::is_arithmetic_v<std::remove_reference_t<Type>>;

// A vector or a matrix of a fixed size, or an expression that gives one.
template <class Type, class = void>
inline constexpr int cell_count = 0;
template <class Type>
inline constexpr int cell_count<Type, std::void_t<typename Type::PlainObject>> =
    std::is_floating_point_v<typename Type::Scalar> ? int{Type::SizeAtCompileTime} : 0;

template <class Type>
inline constexpr ValueType value_type = std::is_same_v<Type, bool>       ? ValueType::boolean
                                        : std::is_integral_v<Type>       ? ValueType::integer
                                        : std::is_floating_point_v<Type> ? ValueType::real
                                        : cell_count<Type> > 0           ? ValueType::matrix
                                                                         : ValueType::other;

template <class Type>
double read_number(const void* variable) {
    if constexpr (is_number<Type>) return static_cast<double>(*static_cast<const Type*>(variable));
    return 0;
}

template <class Type>
void reset_cells(void* variable, int diagonal) {
    if constexpr (cell_count<Type> > 0) {
        if constexpr (std::is_same_v<Type, typename Type::PlainObject>) {
            auto* cells = static_cast<Type*>(variable)->data();
            for (int at = 0; at < cell_count<Type>; ++at)
                cells[at] = at % (Type::RowsAtCompileTime + 1) == 0 ? diagonal : 0;
        }
    }
}

template <class Type>
constexpr bool is_vector() {
    if constexpr (cell_count<Type> == 3) {
        return std::is_same_v<Type, typename Type::PlainObject> &&
               std::is_same_v<typename Type::Scalar, float>;
    }
    return false;
}

template <class Type>
inline constexpr Access access_to{value_type<Type>, read_number<Type>, reset_cells<Type>,
                                  is_vector<Type>()};

template <class Number>
RASTERCHECK_SITE Number number(int site, Number own, int slot = wire::result_slot) {
    if (!is_on(site)) return own;
    return static_cast<Number>(edited(site, slot, value_type<Number>, static_cast<double>(own)));
}

// A variable stays one, as it may be bound to a reference.
template <class Type>
RASTERCHECK_SITE decltype(auto) value(int site, Type&& own) {
    using Bare = std::remove_reference_t<Type>;
    if constexpr (!is_number<Type> || std::is_volatile_v<Bare>) {
        return std::forward<Type>(own);
    } else if constexpr (std::is_reference_v<Type> && !std::is_const_v<Bare>) {
        if (!is_on(site)) return own;
        const Bare other = number(site, own);
        return other == own ? own : *static_cast<Bare*>(spare_room(site)) = other;
    } else {
        return number(site, own);
    }
}

// Where a fraction would do as well as a whole number, so that an edit can give one.
template <class Type>
RASTERCHECK_SITE decltype(auto) real_value(int site, Type&& own) {
    if constexpr (value_type<std::decay_t<Type>> == ValueType::integer) {
        return number(site, static_cast<double>(own));
    } else {
        return value(site, std::forward<Type>(own));
    }
}

// What a variable that was declared `int`, and is now a double, is given.
RASTERCHECK_SITE double truncated(int site, double exact) {
    return number(site, false) ? exact : static_cast<int>(exact);
}

template <class Type>
RASTERCHECK_SITE decltype(auto) object(int site, Type& own) {
    if constexpr (is_number<Type> && std::is_const_v<Type>) {
        return std::remove_const_t<Type>{own};
    } else {
        if (!is_on(site)) return own;
        const void* other = edited(site, &own, access_to<std::remove_cv_t<Type>>);
        return *static_cast<Type*>(const_cast<void*>(other));
    }
}

template <class Left, class Right>
RASTERCHECK_SITE auto dot(int site, const Left& left, const Right& right) {
    if constexpr (cell_count<Left> == 3) {
        if (number(site, false)) return left[2] * right[2];
    }
    return left.dot(right);
}

// After a declaration, so that edits can use the variable.
template <class Type>
RASTERCHECK_SITE void declare(int site, Type&& variable) {
    using Bare = std::remove_reference_t<Type>;
    if constexpr (is_number<Type> && (std::is_const_v<Bare> || !std::is_reference_v<Type>)) {
        number(site, variable);
    } else if (is_on(site)) {
        declared(site, &variable, access_to<std::remove_cv_t<Bare>>);
    }
}

RASTERCHECK_SITE void step() {
    if (!__builtin_is_constant_evaluated() && __builtin_expect(--steps_left < 0, 0)) out_of_steps();
}

template <Op op, class Left, class Right>
RASTERCHECK_SITE decltype(auto) apply(Left&& left, Right&& right) {
    if constexpr (op == Op::add) return std::forward<Left>(left) + std::forward<Right>(right);
    if constexpr (op == Op::subtract) return std::forward<Left>(left) - std::forward<Right>(right);
    if constexpr (op == Op::multiply) return std::forward<Left>(left) * std::forward<Right>(right);
    if constexpr (op == Op::divide) return std::forward<Left>(left) / std::forward<Right>(right);
    if constexpr (op == Op::remainder) return std::forward<Left>(left) % std::forward<Right>(right);
    if constexpr (op == Op::less) return left < right;
    if constexpr (op == Op::less_equal) return left <= right;
    if constexpr (op == Op::greater) return left > right;
    if constexpr (op == Op::greater_equal) return left >= right;
    if constexpr (op == Op::equal) return left == right;
    if constexpr (op == Op::unequal) return left != right;
}

template <Op op, class Left, class Right>
constexpr bool adds_matrices() {
    if constexpr ((op == Op::add || op == Op::subtract) && cell_count<Left> > 0 &&
                  cell_count<Right> > 0) {
        return std::is_same_v<typename Left::PlainObject, typename Right::PlainObject>;
    }
    return false;
}

template <class Matrix>
[[gnu::noinline]] Matrix edited_sum(int site, Op op, Matrix sum, Matrix other) {
    auto* cells = sum.data();
    auto* others = other.data();
    if constexpr (is_vector<Matrix>()) {
        edit_vector(site, wire::left_slot, cells);
        edit_vector(site, wire::right_slot, others);
    }
    for (int at = 0; at < cell_count<Matrix>; ++at)
        cells[at] = edited(site, op, ValueType::matrix, cells[at], others[at]);
    if constexpr (is_vector<Matrix>()) edit_vector(site, wire::result_slot, cells);
    return sum;
}

template <Op op, class Matrix>
[[gnu::always_inline]] inline Matrix sum_of_cells(int site, const Matrix& left,
                                                  const Matrix& right) {
    if (is_on(site)) return edited_sum(site, op, left, right);
    Matrix sum = left;
#pragma GCC unroll 4
    for (int at = 0; at < cell_count<Matrix>; ++at)
        sum.data()[at] = apply<op>(left.data()[at], right.data()[at]);
    return sum;
}

template <Op op, class Number>
RASTERCHECK_SITE auto of_numbers(int site, Number left, Number right) {
    using Result = decltype(apply<op>(left, right));
    if (!is_on(site)) return apply<op>(left, right);
    return static_cast<Result>(edited(site, op, value_type<Number>, left, right));
}

template <Op op, class Left, class Right>
RASTERCHECK_SITE decltype(auto) binary(int site, Left&& left, Right&& right) {
    if constexpr (is_number<Left> && is_number<Right>) {
        return of_numbers<op, decltype(left + right)>(site, left, right);
    } else if constexpr (adds_matrices<op, std::decay_t<Left>, std::decay_t<Right>>()) {
        return sum_of_cells<op, typename std::decay_t<Left>::PlainObject>(site, left, right);
    } else if constexpr (is_number<Left>) {
        return apply<op>(number(site, left, wire::left_slot), std::forward<Right>(right));
    } else if constexpr (is_number<Right>) {
        return apply<op>(std::forward<Left>(left), number(site, right, wire::right_slot));
    } else {
        return apply<op>(std::forward<Left>(left), std::forward<Right>(right));
    }
}

}  // namespace rastercheck::probe
