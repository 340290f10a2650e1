// Lets the probe call a submission's functions, static ones too. The grader writes
// RASTERCHECK_OFFER after the definition of each. A signature that fits none of the
// known ones is not offered, and is no error.
#pragma once

#include "hooks.hpp"

namespace rastercheck::probe {

// It reports its own answer. Each std::function would take longer to compile than a whole file.
struct Callable {
    void (*answer)(const void* closure, const float* arguments, std::size_t count);
    const void* closure;
};

void offer(int player, Callable callable);

template <class Closure>
void offer_closure(int player, Closure closure) {
    const auto answer = [](const void* kept, const float* arguments, std::size_t count) {
        (*static_cast<const Closure*>(kept))(arguments, count);
    };
    offer(player, {answer, new Closure(closure)});
}

void answer_with(const Floats& values);

// Ends the program if the requested calls can be answered by now.
void answer_calls();

template <class Call, class... Arguments>
constexpr bool returns_matrix() {
    if constexpr (std::is_invocable_v<Call, Arguments&...>) {
        return rows_of<std::decay_t<std::invoke_result_t<Call, Arguments&...>>> >= 3;
    }
    return false;
}

template <class Call>
bool offer_model(int player, Call call) {
    if constexpr (returns_matrix<Call, float>()) {
        offer_closure(player, [call](const float* given, std::size_t) {
            float angle = given[0];
            answer_with(cells_of(call(angle)));
        });
    }
    return true;
}

template <class Call>
bool offer_projection(int player, Call call) {
    if constexpr (returns_matrix<Call, float, float, float, float>()) {
        offer_closure(player, [call](const float* given, std::size_t) {
            float own[] = {given[0], given[1], given[2], given[3]};
            answer_with(cells_of(call(own[0], own[1], own[2], own[3])));
        });
    }
    return true;
}

// Eigen lets any vector stand for any other until the body is compiled, so the grader reads the
// vector's size and the order of the parameters from the source.
template <int size, bool axis_first, class Call>
bool offer_rotation(int player, Call call) {
    using Axis = Eigen::Matrix<float, size, 1>;
    if constexpr (axis_first ? returns_matrix<Call, Axis, float>()
                             : returns_matrix<Call, float, Axis>()) {
        offer_closure(player, [call](const float* given, std::size_t) {
            Axis axis;
            for (int i = 0; i < size; ++i) axis[i] = i < 3 ? given[i] : 0;
            float angle = given[3];
            if constexpr (axis_first) {
                answer_with(cells_of(call(axis, angle)));
            } else {
                answer_with(cells_of(call(angle, axis)));
            }
        });
    }
    return true;
}

// The arguments are three vertices, then any number of points.
template <int size, class Call>
bool offer_inside(int player, Call call) {
    using Vertex = Eigen::Matrix<float, size, 1>;
    if constexpr (std::is_invocable_r_v<bool, Call, float&, float&, Vertex*&>) {
        offer_closure(player, [call](const float* given, std::size_t count) {
            Floats answers;
            Vertex corners[3];
            for (std::size_t point = 9; point < count; point += 2) {
                for (int i = 0; i < 3 * size; ++i) {
                    corners[i / size][i % size] = i % size < 3 ? given[i / size * 3 + i % size] : 1;
                }
                float x = given[point];
                float y = given[point + 1];
                Vertex* first = corners;
                answers.push_back(call(x, y, first) ? 1 : 0);
            }
            answer_with(answers);
        });
    }
    return true;
}

}  // namespace rastercheck::probe

#define RASTERCHECK_CALL(name)                                           \
    (auto&... rastercheck_given)->decltype(name(rastercheck_given...)) { \
        return name(rastercheck_given...);                               \
    }

#define RASTERCHECK_OFFER(player, name, ...)        \
    static const bool rastercheck_offers_##player = \
        ::rastercheck::probe::__VA_ARGS__(player, [] RASTERCHECK_CALL(name));

// For a member function, which needs an object: written at the top of its body.
#define RASTERCHECK_OFFER_WITHIN(player, name, ...)                                         \
    RASTERCHECK_ONCE(::rastercheck::probe::__VA_ARGS__(player, [&] RASTERCHECK_CALL(name)); \
                     ::rastercheck::probe::answer_calls())
