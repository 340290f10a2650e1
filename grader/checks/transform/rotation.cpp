#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <set>
#include "grader/checks/checks.hpp"
#include "grader/checks/constant_answer.hpp"
#include "grader/checks/evidence.hpp"
#include "grader/scenes/random.hpp"

namespace rastercheck::grader {
namespace {

struct Turn {
    Axis axis;
    double degrees;
};

// The turns come in this order: about the main axes, about slanted unit axes, about longer ones.
// The last two slanted ones share their axis.
constexpr std::size_t main_end = 6;
constexpr std::size_t unit_end = 12;

std::vector<Turn> turns_for(Random random) {
    std::vector<Turn> turns{{{0, 0, 1}, 90},     {{1, 0, 0}, 90},        {{0, 1, 0}, 90},
                            {{0, 0, 1}, -35},    {{1, 0, 0}, 50},        {{0, 1, 0}, 130},
                            {{0.6, 0.8, 0}, 60}, {{0.48, 0.6, 0.64}, 60}};
    while (turns.size() < unit_end - 1) {
        Axis axis{random.between(0.3, 1), -random.between(0.3, 1), random.between(0.3, 1)};
        std::rotate(axis.begin(), axis.begin() + turns.size() % 3, axis.end());
        const double length = std::hypot(axis[0], axis[1], axis[2]);
        for (double& part : axis) part /= length;
        turns.push_back({axis, std::round(random.between(20, 160))});
    }
    turns.insert(turns.end(), {{turns.back().axis, -70}, {{0, 0, 2}, 90}, {{1, 1, 1}, 120}});
    return turns;
}

// The function's results when it is given angles in one unit, and its arguments in one order.
class Attempt {
public:
    static std::optional<Attempt> make(const Program& program, bool in_radians, bool other_order) {
        Attempt attempt(program, in_radians);
        std::vector<Floats> calls;
        for (const auto& [axis, degrees] : attempt.turns_) {
            Floats& call = calls.emplace_back(axis.begin(), axis.end());
            call.push_back(static_cast<float>(in_radians ? radians(degrees) : degrees));
            if (other_order) call.push_back(1);
        }
        auto answers = matrices_from(program, Role::rotation, calls);
        if (!answers) return std::nullopt;
        attempt.answers_ = std::move(*answers);
        return attempt;
    }

    // Of a turn either way, as a wrong direction says nothing about the unit.
    std::size_t wrong_cell_count() const {
        std::array<std::size_t, 2> counts{};
        for (std::size_t call = 0; call < unit_end; ++call) {
            counts[0] += wrong_cells(call).size();
            counts[1] += wrong_cells(call, -1).size();
        }
        return std::min(counts[0], counts[1]);
    }

    // A size of (1, 0, 0) would flatten everything, and a shift would leave the same turn.
    bool turns_about_vector() const {
        const Matrix& about_z = answers_.matrices[0];
        const Matrix& about_x = answers_.matrices[1];
        const auto is_linear = [](const auto& cell) { return cell[0] < 3 && cell[1] < 3; };
        const auto keeps_area = [](const Matrix& m, int i, int j) {
            return std::abs(m[i][i] * m[j][j] - m[i][j] * m[j][i]) > cell_error;
        };
        return std::ranges::any_of(differing_cells(about_z, about_x, cell_error), is_linear) &&
               (keeps_area(about_x, 1, 2) || keeps_area(about_z, 0, 1));
    }

    CheckResult judge() const {
        if (answers_.ignore_arguments()) {
            constexpr ConstantAnswer ids{"rotation.unimplemented", "rotation.unfinished",
                                         "rotation.wrong"};
            return CheckResult::judged(finding(ids.id_for(*program_, Role::rotation), 0));
        }
        if (const auto call = answers_.first_with_unset()) {
            return CheckResult::judged(
                with_matrices(program_->finding("rotation.uninitialised", Role::rotation),
                              {name_of(*call), expected(*call), answers_.with_other_unset[*call],
                               answers_.unset_cells(*call)}));
        }
        const std::size_t first = first_wrong(1);
        if (first < unit_end) return CheckResult::judged(name_mistake(first));
        CheckResult result = CheckResult::judged(program_->finding(
            "rotation.convention", Role::rotation, in_radians_ ? "radians" : "degrees"));
        if (first < turns_.size())
            result.findings.push_back(finding("rotation.axis-not-normalised", first));
        return result;
    }

private:
    Attempt(const Program& program, bool in_radians)
        : program_(&program), in_radians_(in_radians), turns_(turns_for(Random(program.seed()))) {}

    Matrix expected(std::size_t call, int direction = 1) const {
        return turn_about(turns_[call].axis, direction * radians(turns_[call].degrees));
    }
    Cells wrong_cells(std::size_t call, int direction = 1) const {
        return differing_cells(expected(call, direction), answers_.matrices[call],
                               turn_tolerance(radians(turns_[call].degrees)));
    }
    std::size_t first_wrong(int direction) const {
        std::size_t call = 0;
        while (call < turns_.size() && wrong_cells(call, direction).empty()) ++call;
        return call;
    }

    Finding name_mistake(std::size_t first) const {
        std::set<std::array<int, 2>> cells;
        for (std::size_t call = 0; call < unit_end; ++call) {
            for (const auto& cell : wrong_cells(call)) cells.insert(cell);
        }
        if (first_wrong(-1) >= unit_end) return finding("rotation.clockwise", first);
        if (cells == std::set<std::array<int, 2>>{{3, 3}})
            return finding("rotation.w-scaled", first);
        if (cells.size() == 1) {
            Finding one_cell = finding("rotation.one-cell", first);
            one_cell.values["row"] = std::to_string((*cells.begin())[0]);
            one_cell.values["column"] = std::to_string((*cells.begin())[1]);
            return one_cell;
        }
        constexpr std::size_t third_row_and_column = 5;
        if (cells.size() == third_row_and_column &&
            std::ranges::all_of(cells, [&](const auto& cell) { return was_left_out(cell); }))
            return finding("rotation.partly-copied", first);
        if (first >= main_end) return finding("rotation.only-main-axes", first);
        const bool ignores_angle =
            answers_.matrices[unit_end - 1] == answers_.matrices[unit_end - 2];
        return finding(ignores_angle ? "rotation.ignores-angle" : "rotation.wrong", first);
    }

    bool was_left_out(const std::array<int, 2>& cell) const {
        const auto value_in = [&](const Matrix& matrix) { return matrix[cell[0]][cell[1]]; };
        return std::max(cell[0], cell[1]) == 2 &&
               std::ranges::all_of(answers_.matrices, [&](const Matrix& matrix) {
                   return value_in(matrix) == value_in(answers_.matrices[0]);
               });
    }

    std::string name_of(std::size_t call) const {
        const auto& [axis, degrees] = turns_[call];
        return fmt::format("get_rotation(({:.4g}, {:.4g}, {:.4g}), {:.5g})", axis[0], axis[1],
                           axis[2], in_radians_ ? radians(degrees) : degrees);
    }
    Finding finding(const std::string& id, std::size_t call) const {
        return with_matrices(
            program_->finding(id, Role::rotation),
            {name_of(call), expected(call), answers_.matrices[call], wrong_cells(call)});
    }

    const Program* program_;
    bool in_radians_;
    std::vector<Turn> turns_;
    MatrixAnswers answers_;
};

// Whether it is get_model_matrix, with a vector that nothing calls an axis.
bool may_be_no_rotation(const Function& function) {
    const auto says_axis = [](std::string_view name) {
        const std::string plain = plain_name(name);
        return plain.find("axi") != std::string::npos || plain.find("rodrig") != std::string::npos;
    };
    return plain_name(function.name).starts_with("getmodel") && !says_axis(function.name) &&
           std::ranges::none_of(function.parameters, says_axis, &Parameter::name);
}

// The handout leaves the unit of the angle open, and a function with parameters of its own leaves
// their order open too. The reading that fits best is taken.
CheckResult judge_rotation(const Program& program) {
    const std::vector<CourseFunction>& functions = program.sources().course_functions;
    const auto found = std::ranges::find(functions, Role::rotation, &CourseFunction::role);
    if (found == functions.end()) return CheckResult::not_attempted();
    std::optional<Attempt> best = Attempt::make(program, false, false);
    if (!best) return CheckResult::unjudged("signature");
    for (const auto& [in_radians, other_order] :
         {std::pair{true, false}, {false, true}, {true, true}}) {
        if (best->wrong_cell_count() == 0 || (other_order && found->function.parameters.size() < 3))
            break;
        const std::optional<Attempt> other = Attempt::make(program, in_radians, other_order);
        if (other && other->wrong_cell_count() < best->wrong_cell_count()) best = other;
    }
    if (may_be_no_rotation(found->function) && !best->turns_about_vector())
        return CheckResult::not_attempted();
    return best->judge();
}

// A failure in the bonus costs the bonus, and nothing else.
CheckResult check_rotation(const Trial& trial) {
    try {
        return judge_rotation(trial.program);
    } catch (const ProgramFailure& failure) {
        Finding finding = trial.program.finding("rotation.wrong", Role::rotation, "crash");
        finding.evidence = failure.finding.evidence;
        if (failure.finding.location && failure.finding.location->exact)
            finding.location = failure.finding.location;
        return CheckResult::judged(std::move(finding));
    }
}

}  // namespace

Check rotation_check() {
    return {.id = "rotation", .run = check_rotation};
}

}  // namespace rastercheck::grader
