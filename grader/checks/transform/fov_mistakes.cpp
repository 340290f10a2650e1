#include "grader/checks/transform/fov_mistakes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "grader/verify/matrix.hpp"

namespace rastercheck::grader {
namespace {

using std::numbers::pi;

// What the field of view in degrees is multiplied by.
struct Conversion {
    double factor;
    std::vector<FovMistake> mistakes;
};

std::vector<Conversion> conversions() {
    std::vector<Conversion> all{{pi / 360, {}},
                                {0.5, {{"projection.fov-radians"}}},
                                {pi / 180, {{"projection.fov-not-halved"}}},
                                {1, {{"projection.fov-radians"}, {"projection.fov-not-halved"}}}};
    for (const double factor :
         {pi / 720, pi / 90, 1 / 360.0, 1 / 180.0, 90 / pi, 180 / pi, 1 / (360 * pi),
          1 / (180 * pi), pi / 2, pi, 90 * pi, 180 * pi, pi * pi / (360 * 180)}) {
        all.push_back({factor, {{"projection.fov-conversion", "", factor}}});
    }
    return all;
}

struct Formula {
    double (*of)(double half_angle);
    std::vector<FovMistake> mistakes;
};

std::vector<Formula> formulas() {
    return {
        {[](double angle) { return 1 / std::tan(angle); }, {}},
        {[](double angle) { return std::tan(angle); }, {{"projection.tan-inverted"}}},
        {[](double angle) { return 1 / std::sin(angle); }, {{"projection.fov-not-tan", "sin"}}},
        {[](double angle) { return 1 / std::atan(angle); }, {{"projection.fov-not-tan", "atan"}}},
        {[](double angle) { return 1 / angle; }, {{"projection.fov-not-tan", "angle"}}},
        {[](double angle) { return 1 / std::cos(angle); }, {{"projection.fov-not-tan"}}}};
}

// A factor besides the formula. It is a constant times a power of the near distance.
struct Scale {
    double constant = 1;
    int near_power = 0;

    double at(const Magnification& call) const {
        return constant * std::pow(call.near, near_power);
    }
};

bool fits(const std::vector<Magnification>& observed, double factor, const Formula& formula,
          const Scale& scale) {
    std::size_t telling = 0;
    for (const Magnification& call : observed) {
        // A rough pi leaves nothing of an angle of many turns, so there only rounding is allowed.
        const double angle = factor * call.fov_degrees;
        const double error = factor >= 0.5 ? 1e-6 : angle_error;
        const double middle = formula.of(angle);
        const double spread = std::max(std::abs(formula.of(angle * (1 - error)) - middle),
                                       std::abs(formula.of(angle * (1 + error)) - middle));
        // At a pole or a zero of the formula, rounding decides the value.
        if (!(spread < std::abs(middle) / 10)) continue;
        const double slack = spread + 5 * cell_error * std::abs(middle);
        if (!(std::abs(std::abs(call.value / scale.at(call)) - std::abs(middle)) <= slack))
            return false;
        ++telling;
    }
    return 2 * telling > observed.size();
}

std::vector<Scale> scales(const std::vector<Magnification>& observed, double first_unscaled) {
    std::vector<Scale> all{{1, 1}, {1, -1}};
    if (observed.size() == 1) return {};  // A free factor would explain any one value.
    for (const int power : {0, 1, -1, 2}) {
        all.push_back(
            {std::abs(observed[0].value / first_unscaled) / std::pow(observed[0].near, power),
             power});
    }
    return all;
}

FovReading reading_of(const Conversion& conversion, const Formula& formula, double first_unscaled) {
    FovReading reading{conversion.mistakes, first_unscaled < 0 ? -1 : 1};
    reading.mistakes.insert(reading.mistakes.end(), formula.mistakes.begin(),
                            formula.mistakes.end());
    return reading;
}

}  // namespace

std::optional<FovReading> read_field_of_view(const std::vector<Magnification>& observed) {
    for (const bool scaled : {false, true}) {
        for (const Formula& formula : formulas()) {
            for (const Conversion& conversion : conversions()) {
                const double first = formula.of(conversion.factor * observed[0].fov_degrees);
                for (const Scale& scale :
                     scaled ? scales(observed, first) : std::vector<Scale>(1)) {
                    if (!fits(observed, conversion.factor, formula, scale)) continue;
                    // Three slips at once have enough freedom to fit nearly anything.
                    if (scaled && !formula.mistakes.empty() && !conversion.mistakes.empty())
                        continue;
                    FovReading reading = reading_of(conversion, formula, first);
                    if (scaled)
                        reading.mistakes.push_back({"projection.scale", "", scale.at(observed[0])});
                    return reading;
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace rastercheck::grader
