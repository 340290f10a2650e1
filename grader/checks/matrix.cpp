#include "grader/checks/matrix.hpp"

#include <numbers>

#include "reference/transforms.hpp"

namespace rastercheck::grader {
namespace {

Matrix cells_of(const Eigen::Matrix4f& matrix) {
    Matrix cells{};
    for (int cell = 0; cell < 16; ++cell) cells[cell / 4][cell % 4] = matrix(cell / 4, cell % 4);
    return cells;
}

std::vector<Matrix> matrices_of(const std::vector<Floats>& answers) {
    std::vector<Matrix> matrices(answers.size());
    std::ranges::transform(answers, matrices.begin(), matrix_of);
    return matrices;
}

bool all_alike(const std::vector<Matrix>& matrices) {
    return std::ranges::all_of(matrices,
                               [&](const Matrix& matrix) { return matrix == matrices[0]; });
}

}  // namespace

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

Matrix matrix_of(const Floats& cells) {
    Matrix matrix{};
    for (int cell = 0; cell < 16; ++cell)
        matrix[cell / 4][cell % 4] = cells.size() == 16 ? cells[cell] : NAN;
    return matrix;
}

Floats floats_of(const Matrix& matrix) {
    Floats cells;
    for (const auto& row : matrix) cells.insert(cells.end(), row.begin(), row.end());
    return cells;
}

Matrix transposed(const Matrix& matrix) {
    Matrix result{};
    for (int cell = 0; cell < 16; ++cell) result[cell % 4][cell / 4] = matrix[cell / 4][cell % 4];
    return result;
}

Matrix turn_about(const Axis& axis, double angle_radians) {
    const double degrees = std::remainder(angle_radians / radians(1), 360);
    return cells_of(reference::rotation_about_axis(Eigen::Vector3d(axis.data()).cast<float>(),
                                                   static_cast<float>(degrees)));
}

Matrix opengl_projection(double fov_degrees, double aspect, double near, double far) {
    return cells_of(reference::projection_matrix(reference::Projection::opengl, fov_degrees, aspect,
                                                 near, far));
}

// No cell of a rotation changes faster than twice the angle does.
double turn_tolerance(double angle_radians) {
    return cell_error + 2 * angle_error * std::abs(angle_radians);
}

std::vector<std::array<int, 2>> differing_cells(const Matrix& one, const Matrix& other,
                                                double tolerance) {
    std::vector<std::array<int, 2>> cells;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            if (!(std::abs(one[row][column] - other[row][column]) <= tolerance))
                cells.push_back({row, column});
        }
    }
    return cells;
}

bool Results::ignore_arguments() const {
    return all_alike(matrices) && all_alike(with_other_unset);
}

std::vector<std::array<int, 2>> Results::unset_cells(std::size_t call) const {
    const Matrix& one = matrices[call];
    const Matrix& other = with_other_unset[call];
    auto cells = differing_cells(one, other, 0);
    std::erase_if(cells, [&](const auto& at) {
        return !std::isfinite(one[at[0]][at[1]]) && !std::isfinite(other[at[0]][at[1]]);
    });
    return cells;
}

std::optional<std::size_t> Results::first_with_unset() const {
    for (std::size_t call = 0; call < matrices.size(); ++call) {
        if (!unset_cells(call).empty()) return call;
    }
    return std::nullopt;
}

std::optional<Results> results_of(const Subject& subject, Role role,
                                  const std::vector<Floats>& calls) {
    constexpr float other_unset = 7.25F;
    const auto answers = subject.call(role, calls);
    if (!answers) return std::nullopt;
    return Results{matrices_of(*answers),
                   matrices_of(subject.call(role, calls, other_unset).value_or(*answers))};
}

Finding with_matrices(Finding finding, MatrixEvidence evidence) {
    finding.values["call"] = evidence.call;
    finding.evidence.emplace_back(std::move(evidence));
    return finding;
}

}  // namespace rastercheck::grader
