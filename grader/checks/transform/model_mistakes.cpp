#include "grader/checks/transform/model_mistakes.hpp"
#include <numbers>

namespace rastercheck::grader {
namespace {

using std::numbers::pi;

template <int row, int column>
Matrix with_cell_negated(double angle) {
    Matrix matrix = turn_about(z_axis, angle);
    matrix[row][column] *= -1;
    return matrix;
}

}  // namespace

const std::vector<ModelShape>& model_shapes() {
    static const std::vector<ModelShape> all{
        {nullptr, [](double angle) { return turn_about(z_axis, angle); }},
        {"model.wrong-axis", [](double angle) { return turn_about({1, 0, 0}, angle); }, false},
        {"model.wrong-axis", [](double angle) { return turn_about({0, 1, 0}, angle); }, false},
        {"model.shear", with_cell_negated<0, 1>},
        {"model.sin-cos-swapped", [](double angle) { return turn_about(z_axis, pi / 2 - angle); }},
        {"model.sin-cos-swapped", [](double angle) { return turn_about(z_axis, angle - pi / 2); }}};
    return all;
}

const std::vector<AngleFactor>& angle_factors() {
    static const std::vector<AngleFactor> all = [] {
        std::vector<AngleFactor> factors{{nullptr, pi / 180}, {"model.radians", 1}};
        for (const double slip : {180 / pi, pi / 360, pi / 90, 1 / 180.0, 1 / 360.0, 1 / (180 * pi),
                                  pi, 180 * pi, pi * pi / (180 * 180)})
            factors.push_back({"model.conversion", slip});
        return factors;
    }();
    return all;
}

}  // namespace rastercheck::grader
