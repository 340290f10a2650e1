#include <algorithm>
#include <cmath>

#include "grader/locate/input.hpp"

namespace rastercheck::grader::locate {
namespace {

using Reply = std::span<const float>;
using reference::Cover;

constexpr std::size_t cell_count = 16;
constexpr long work_of_a_matrix = 20;

Inputs one_input(const Program& program, Role role, const std::vector<Floats>& calls, Input input) {
    // Unset memory that held zero would hide a matrix that was never cleared.
    constexpr float unset = 7.25F;
    const std::optional<Request> request = program.call_request(role, calls, unset);
    if (!request) return {};
    input.request = *request;
    input.most_steps = 100 * input.work;
    return {std::move(input)};
}

Matrix matrix_in(Reply reply, std::size_t call) {
    if (reply.size() < (call + 1) * cell_count) return matrix_of({});
    const Reply cells = reply.subspan(call * cell_count, cell_count);
    return matrix_of({cells.begin(), cells.end()});
}

struct Turn {
    Axis axis;
    double degrees;
};

// For each cell, the calls in which it is wrong. It counts twice if more than its sign is, so that
// undoing the other of two slips shows.
std::vector<int> wrong_cells(const std::vector<Turn>& turns, Reply reply, std::size_t first_call) {
    std::vector<int> errors(cell_count);
    for (std::size_t call = 0; call < turns.size(); ++call) {
        const double angle = radians(turns[call].degrees);
        const Matrix wanted = turn_about(turns[call].axis, angle);
        const Matrix found = matrix_in(reply, first_call + call);
        for (const auto& [row, column] : differing_cells(wanted, found, turn_tolerance(angle))) {
            const double sum = wanted[row][column] + found[row][column];
            errors[4 * row + column] += std::abs(sum) <= turn_tolerance(angle) ? 1 : 2;
        }
    }
    return errors;
}

Inputs model_inputs(const Program& program, const Conventions& conventions) {
    const std::vector<Turn> turns{{{0, 0, 1}, 37}, {{0, 0, 1}, -115}, {{0, 0, 1}, 200}};
    const double unit = conventions.model_takes_radians() ? radians(1) : 1;
    std::vector<Floats> calls;
    calls.reserve(turns.size());
    for (const Turn& turn : turns) calls.push_back({static_cast<float>(turn.degrees * unit)});
    const auto judge = [turns](Reply reply) { return Score{wrong_cells(turns, reply, 0)}; };
    return one_input(program, Role::model, calls, {{}, cell_count, 3 * work_of_a_matrix, 0, judge});
}

// Each turn in degrees and then in radians, as the handout leaves the unit open.
Inputs rotation_inputs(const Program& program) {
    const std::vector<Turn> turns{{{2 / 7.0, 3 / 7.0, 6 / 7.0}, 37}, {{-0.8, 0.36, 0.48}, -115}};
    const Turn long_axis{{1, 2, 2}, 64};
    std::vector<Floats> calls;
    for (const double unit : {1.0, radians(1)}) {
        for (const auto& [axis, degrees] : {turns[0], turns[1], long_axis})
            calls.emplace_back(axis.begin(), axis.end())
                .push_back(static_cast<float>(degrees * unit));
    }
    const auto judge = [=](Reply reply) {
        const auto in_unit = [&](std::size_t first) {
            const std::vector<int> scaled = wrong_cells({long_axis}, reply, first + 2);
            return Score{wrong_cells(turns, reply, first), std::ranges::max(scaled)};
        };
        const auto right_cells = [](const Score& score) {
            return std::ranges::count(score.errors, 0);
        };
        return std::ranges::max({in_unit(0), in_unit(3)}, {}, right_cells);
    };
    return one_input(program, Role::rotation, calls,
                     {{}, cell_count, 6 * work_of_a_matrix, 0, judge});
}

constexpr std::size_t projection_error_kinds = 9;

// Each way in which the matrix is unsound, so that undoing one of two slips shows.
std::array<bool, projection_error_kinds> flaws_of(const ProjectionCall& call) {
    const Perspective& perspective = call.perspective;
    const auto is_stray = [&](const std::array<int, 2>& at) {
        return std::abs(perspective.cells[at[0]][at[1]]) >
               cell_error * std::abs(perspective.cells[3][2]);
    };
    static const Cells zeros{{0, 1}, {0, 2}, {0, 3}, {1, 0}, {1, 2},
                             {1, 3}, {2, 0}, {2, 1}, {3, 0}, {3, 1}};
    const double x = perspective.magnification(0);
    const double y = perspective.magnification(1);
    const auto spans = [&](double degrees) {
        return std::abs(std::abs(y) * std::tan(radians(degrees)) - 1) < 3 * angle_error;
    };
    const bool is_round = is_about(std::abs(x) * call.aspect, std::abs(y));
    return {std::ranges::any_of(zeros, is_stray),
            is_stray({3, 3}),
            perspective.cells[2][3] == 0,
            !spans(call.fov_degrees / 2) && !spans(call.fov_degrees),
            !spans(call.fov_degrees / 2),
            call.aspect == 1 && !is_round,
            call.aspect != 1 && !is_round,
            x <= 0,
            y <= 0};
}

Inputs projection_inputs(const Program& program, const Conventions& conventions) {
    const ProjectionConvention& own = conventions.projection_if_answered();
    std::vector<ProjectionCall> calls{{50, 1, 0.3, 40}, {71.3, 1, 2, 9}, {33.3, 1.6, 3, 70}};
    const ProjectionCall course = own.calls.calls.empty()
                                      ? ProjectionCall{45, 1, 0.1, 50, {45, 1, 0.1F, 50}}
                                      : own.calls.calls[0];
    // In the units, the signs and the order that main uses.
    const bool is_far_first = std::abs(course.arguments[2]) > std::abs(course.arguments[3]);
    std::vector<Floats> arguments;
    for (ProjectionCall& call : calls) {
        const std::array sizes{call.fov_degrees * course.arguments[0] / course.fov_degrees,
                               call.aspect, is_far_first ? call.far : call.near,
                               is_far_first ? call.near : call.far};
        Floats& given = arguments.emplace_back();
        for (int at = 0; at < 4; ++at)
            given.push_back(static_cast<float>(std::copysign(sizes[at], course.arguments[at])));
        call.perspective.ahead = course.perspective.ahead;
    }
    // A repair that turns depth round would break a rasterizer that was written for it.
    std::optional<bool> nearer_is_larger;
    if (own.for_scenes) nearer_is_larger = own.for_scenes->nearer_is_larger();

    const auto judge = [=](Reply reply) {
        Score score{std::vector<int>(projection_error_kinds)};
        for (std::size_t at = 0; at < calls.size(); ++at) {
            ProjectionCall call = calls[at];
            call.perspective.cells = matrix_in(reply, at);
            const bool divides = call.perspective.divides_by_depth();
            const auto faults = flaws_of(call);
            for (std::size_t kind = 0; kind < faults.size(); ++kind)
                score.errors[kind] += !divides || faults[kind] ? 1 : 0;
            if (!call.spans_depth_range()) score.weaknesses += 2;
            if (nearer_is_larger == !call.perspective.nearer_is_larger()) ++score.weaknesses;
        }
        return score;
    };
    return one_input(program, Role::projection, arguments,
                     {{}, projection_error_kinds, 3 * work_of_a_matrix, 0, judge});
}

// Points around a triangle, of which many lie within a pixel of an edge.
inside::Question question_about(const Corners& corners, const inside::Depths& depths) {
    inside::Question question{corners, {}, depths};
    const auto [low, high] = reference::box_of(corners);
    for (int y = static_cast<int>(low.y) - 1; y <= high.y + 2; ++y) {
        for (int x = static_cast<int>(low.x) - 1 + y % 2; x <= high.x + 2; x += 2)
            question.points.push_back({static_cast<double>(x), static_cast<double>(y)});
    }
    return question;
}

// In turn: a triangle, the same with depths that must not matter, points in line with an edge, and
// the other winding.
inside::Questions inside_questions(const Program& program, const InsideConvention& test) {
    const Floats given = program.own_run().seen.last_floats(Tag::inside_z);
    const bool caller_flattens = given == Floats{0, 0, 0} || given == Floats{1, 1, 1};
    const inside::Depths flat = test.answers.empty() ? inside::Depths{} : test.answers[0].depths;
    Corners corners{{{13.8, 21.7}, {23.3, 24.9}, {16.7, 31.6}}};
    Corners whole{{{8, 6}, {16, 10}, {10, 14}}};
    if (test.clockwise_only && program.own_run().shows_something()) {
        std::swap(corners[1], corners[2]);
        std::swap(whole[1], whole[2]);
    }
    inside::Question in_line{whole, {}, flat};
    for (int edge = 0; edge < 3; ++edge) {
        const Point from = whole[edge];
        const Point to = whole[(edge + 1) % 3];
        in_line.points.push_back({2 * to.x - from.x, 2 * to.y - from.y});
        in_line.corners[edge] = {from.x + test.offset[0], from.y + test.offset[1]};
    }
    return {question_about(corners, flat),
            question_about({corners[1], corners[2], corners[0]},
                           caller_flattens ? flat : inside::Depths{-9, 45, 30}),
            in_line, question_about({corners[0], corners[2], corners[1]}, flat)};
}

Inputs inside_inputs(const Program& program, const Conventions& conventions) {
    const inside::Questions questions = inside_questions(program, conventions.inside_if_answered());
    std::vector<Floats> calls;
    std::array<std::vector<Cover>, 2> due;  // If it tests the point itself, and if it adds a half.
    std::vector<std::size_t> question_of;
    for (const inside::Question& question : questions) {
        Floats& call = calls.emplace_back();
        for (int corner = 0; corner < 3; ++corner) {
            const auto [x, y] = question.corners[corner];
            call.insert(call.end(),
                        {static_cast<float>(x), static_cast<float>(y), question.depths[corner]});
        }
        for (std::size_t at = 0; at < question.points.size(); ++at) {
            const auto [x, y] = question.points[at];
            call.insert(call.end(), {static_cast<float>(x), static_cast<float>(y)});
            due[0].push_back(inside::due(inside::truth, inside::no_offset, question, at));
            due[1].push_back(inside::due(inside::truth, inside::half_offset, question, at));
            question_of.push_back(calls.size() - 1);
        }
    }
    const auto judge = [=](Reply reply) {
        std::array<std::vector<int>, 2> errors{std::vector<int>(4), std::vector<int>(4)};
        for (const int way : {0, 1}) {
            for (std::size_t at = 0; at < question_of.size(); ++at) {
                const bool is_inside = at < reply.size() && reply[at] != 0;
                if (due[way][at] == (is_inside ? Cover::must_not : Cover::must))
                    ++errors[way][question_of[at]];
            }
        }
        const std::vector<int>& best = std::min(errors[0], errors[1]);
        // A function that refuses every point is right about those in line, by no merit.
        return Score{{best[0], best[1], best[2] + (best[0] > 0 ? 1 : 0)}, best[3] > 0 ? 1 : 0};
    };
    return one_input(program, Role::inside, calls, {{}, 3, 2 * std::ssize(question_of), 0, judge});
}

}  // namespace

Inputs call_inputs(const Program& program, const Conventions& conventions, Role role) {
    if (role == Role::model) return model_inputs(program, conventions);
    if (role == Role::rotation) return rotation_inputs(program);
    return role == Role::projection ? projection_inputs(program, conventions)
                                    : inside_inputs(program, conventions);
}

}  // namespace rastercheck::grader::locate
