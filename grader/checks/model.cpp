#include "grader/checks/model.hpp"

#include <fmt/format.h>

#include <numbers>

#include "grader/checks/matrix.hpp"

namespace rastercheck::grader {
namespace {

constexpr Axis z_axis{0, 0, 1};
constexpr double pi = std::numbers::pi;

// A way to write the matrix: what it is for an angle in radians, and what to call that.
struct Shape {
    const char* id;  // Empty for the right one.
    Matrix (*at)(double angle);
    bool about_z = true;
};

template <int row, int column>
Matrix with_cell_negated(double angle) {
    Matrix matrix = turn_about(z_axis, angle);
    matrix[row][column] *= -1;
    return matrix;
}

const std::vector<Shape>& shapes() {
    static const std::vector<Shape> all{
        {"", [](double angle) { return turn_about(z_axis, angle); }},
        {"model.wrong-axis", [](double angle) { return turn_about({1, 0, 0}, angle); }, false},
        {"model.wrong-axis", [](double angle) { return turn_about({0, 1, 0}, angle); }, false},
        {"model.shear", with_cell_negated<0, 1>},
        {"model.sin-cos-swapped", [](double angle) { return turn_about(z_axis, pi / 2 - angle); }},
        {"model.sin-cos-swapped", [](double angle) { return turn_about(z_axis, angle - pi / 2); }}};
    return all;
}

// What the angle in degrees is multiplied by: the right factor, none, and the usual slips.
constexpr std::array factors{pi / 180,
                             1.0,
                             180 / pi,
                             pi / 360,
                             pi / 90,
                             1 / 180.0,
                             1 / 360.0,
                             1 / (180 * pi),
                             pi,
                             180 * pi,
                             pi* pi / (180 * 180)};

struct Reading {
    const Shape& shape;
    double factor;
    int direction;
};

class ModelCheck {
public:
    ModelCheck(const Subject& subject, std::vector<float> degrees, Results results, float unit)
        : subject_(subject),
          degrees_(std::move(degrees)),
          results_(std::move(results)),
          unit_(unit) {}

    Outcome judge() {
        if (results_.ignore_arguments()) return Outcome::of(finding("model.unimplemented"));
        Outcome outcome;
        if (const auto call = results_.first_with_unset()) {
            outcome.add(
                with_matrices(subject_.finding("model.uninitialised", Role::model),
                              {name_of(*call), expected(*call), results_.with_other_unset[*call],
                               results_.unset_cells(*call)}));
        }
        for (const Shape& shape : shapes()) {
            for (const double factor : factors) {
                for (const int direction : {1, -1}) {
                    if (fits({shape, factor, direction}))
                        return explain({shape, factor, direction}, outcome);
                }
            }
        }
        if (outcome.findings.empty())
            outcome.add(finding(turns_about_another_axis() ? "model.wrong-axis" : "model.wrong"));
        return outcome;
    }

private:
    Matrix expected(std::size_t call) const { return turn_about(z_axis, radians(degrees_[call])); }
    std::string name_of(std::size_t call) const {
        return fmt::format("get_model_matrix({:g})", degrees_[call] * unit_);
    }

    // The cells that are set, and differ from `matrix`.
    auto misfits(std::size_t call, const Matrix& matrix, double angle) const {
        // A rough pi leaves nothing of an angle of many turns, so there only rounding is allowed.
        const double tolerance = std::abs(angle) > 3 * std::abs(radians(degrees_[call]))
                                     ? cell_error + 1e-6 * std::abs(angle)
                                     : turn_tolerance(angle);
        auto cells = differing_cells(matrix, results_.matrices[call], tolerance);
        const auto unset = results_.unset_cells(call);
        std::erase_if(cells, [&](const auto& cell) { return std::ranges::count(unset, cell) > 0; });
        return cells;
    }
    auto wrong_cells(std::size_t call) const {
        return misfits(call, expected(call), radians(degrees_[call]));
    }

    static bool concerns_z_or_w(const std::array<int, 2>& cell) {
        return cell[0] > 1 || cell[1] == 2;
    }

    bool fits(const Reading& reading) const {
        for (std::size_t call = 0; call < degrees_.size(); ++call) {
            const double angle = reading.direction * reading.factor * degrees_[call];
            auto cells = misfits(call, reading.shape.at(angle), angle);
            if (reading.shape.about_z) std::erase_if(cells, concerns_z_or_w);
            if (!cells.empty()) return false;
        }
        return true;
    }

    // The axis of a turn lies along the antisymmetric part of its matrix.
    bool turns_about_another_axis() const {
        const Matrix& quarter = results_.matrices[0];
        const Axis axis{quarter[2][1] - quarter[1][2], quarter[0][2] - quarter[2][0],
                        quarter[1][0] - quarter[0][1]};
        for (std::size_t call = 0; call < degrees_.size(); ++call) {
            const double angle = radians(degrees_[call]);
            if (!misfits(call, turn_about(axis, angle), angle).empty()) return false;
        }
        return true;
    }

    Outcome explain(const Reading& reading, Outcome outcome) const {
        const bool right_shape = *reading.shape.id == '\0';
        if (!right_shape) outcome.add(finding(reading.shape.id));
        if (reading.factor == 1) {
            outcome.add(finding("model.radians"));
        } else if (reading.factor != factors[0]) {
            outcome.add(finding("model.conversion"));
            outcome.findings.back().values["factor"] = fmt::format("{:.4g}", reading.factor);
        }
        if (right_shape && reading.direction < 0) outcome.add(finding("model.clockwise"));
        for (std::size_t call = 0; reading.shape.about_z && call < degrees_.size(); ++call) {
            if (std::ranges::none_of(wrong_cells(call), concerns_z_or_w)) continue;
            outcome.add(finding("model.disturbs-z"));
            break;
        }
        return outcome;
    }

    // With the simplest call that is wrong.
    Finding finding(const std::string& id) const {
        std::vector<std::size_t> failed;
        for (std::size_t call = 0; call < degrees_.size(); ++call) {
            if (!wrong_cells(call).empty()) failed.push_back(call);
        }
        const std::size_t call = failed.empty() ? 0 : failed[0];
        Finding finding = with_matrices(
            subject_.finding(id, Role::model, "",
                             id == "model.conversion" ? std::vector<std::string_view>{"180", "360"}
                                                      : std::vector<std::string_view>{}),
            {name_of(call), expected(call), results_.matrices[call], wrong_cells(call)});
        finding.failed_share =
            static_cast<double>(failed.size()) / static_cast<double>(degrees_.size());
        return finding;
    }

    const Subject& subject_;
    std::vector<float> degrees_;
    Results results_;
    float unit_;
};

// Whether main converts the angle itself, before it calls the function.
bool is_given_radians(const Subject& subject) {
    constexpr float asked = 40;
    constexpr float key_step = 10;
    const auto is_radians = [&](const Run& run, float degrees) {
        const Floats given = subject.arguments_of(Role::model, run);
        return given.size() == 1 && std::abs(given[0] / radians(degrees) - 1) < 2 * angle_error;
    };
    if (subject.sources().fixed_interface || subject.own_run().pictures.empty()) return false;
    const Run turned = subject.run_turned(asked);
    if (subject.arguments_of(Role::model, turned) == Floats{asked}) return false;
    return is_radians(turned, asked) || is_radians(subject.run_with_keys("a"), key_step);
}

// For a function that cannot be called: what reaches set_model, by -r or by keys.
Outcome judge_through_main(const Subject& subject, const std::vector<float>& degrees) {
    if (subject.own_run().pictures.empty()) return Outcome::unjudged("");
    Results results;
    for (const float angle : degrees) {
        results.matrices.push_back(
            matrix_of(subject.run_turned(angle).seen.last_floats(Tag::model)));
    }
    results.with_other_unset = results.matrices;
    Outcome outcome = ModelCheck(subject, degrees, results, 1).judge();
    // With several angles to choose from, main may well give -r to another axis.
    const bool unclear = outcome.has("model.unimplemented") || outcome.has("model.wrong") ||
                         outcome.has("model.wrong-axis");
    if (!unclear) return outcome;

    results = {};
    for (const Floats& cells : subject.run_with_keys("aaa").seen.floats(Tag::model))
        results.matrices.push_back(matrix_of(cells));
    results.with_other_unset = results.matrices;
    const std::vector<float> pressed{0, 10, 20, 30};
    const bool turns_by_keys = results.matrices.size() == pressed.size() &&
                               ModelCheck(subject, pressed, results, 1).judge().findings.empty();
    return turns_by_keys ? Outcome() : Outcome::unjudged("");
}

}  // namespace

Outcome check_model(const Subject& subject) {
    // Whole degrees, which a function that takes an int can be held to.
    std::vector<float> degrees{90, 30, -45, 0, 1, 2, 180, 370};
    Random random = subject.random();
    for (int extra = 0; extra < 4; ++extra)
        degrees.push_back(std::round(random.tenths_between(-350, 350)));

    const float unit = is_given_radians(subject) ? static_cast<float>(radians(1)) : 1;
    std::vector<Floats> calls;
    calls.reserve(degrees.size());
    for (const float angle : degrees) calls.push_back({angle * unit});
    std::optional<Results> results = results_of(subject, Role::model, calls);
    if (!results) return judge_through_main(subject, degrees);
    Outcome outcome = ModelCheck(subject, degrees, std::move(*results), unit).judge();
    if (unit != 1) outcome.add(subject.finding("model.convention", Role::model));
    return outcome;
}

}  // namespace rastercheck::grader
