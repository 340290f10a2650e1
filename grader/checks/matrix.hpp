#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grader/checks/subject.hpp"

// What the three checks of matrices share.
namespace rastercheck::grader {

using Matrix = MatrixCells;
using Axis = std::array<double, 3>;

// The relative error of an angle converted with 3.14 for pi, which is sound enough.
constexpr double angle_error = 6e-4;
// A few dozen float roundings, on cells of about 1.
constexpr double cell_error = 2e-4;

double radians(double degrees);
Matrix matrix_of(const Floats& cells);  // NaN if the count is not 16.
Floats floats_of(const Matrix& matrix);
Matrix transposed(const Matrix& matrix);
Matrix turn_about(const Axis& axis, double angle_radians);
Matrix opengl_projection(double fov_degrees, double aspect, double near, double far);

double turn_tolerance(double angle_radians);
std::vector<std::array<int, 2>> differing_cells(const Matrix& one, const Matrix& other,
                                                double tolerance);

// A function's results for a list of calls.
struct Results {
    std::vector<Matrix> matrices;
    std::vector<Matrix>
        with_other_unset;  // The same calls, with unset memory holding another value.

    bool ignore_arguments() const;
    std::optional<std::size_t> first_with_unset() const;
    std::vector<std::array<int, 2>> unset_cells(std::size_t call) const;
};

std::optional<Results> results_of(const Subject& subject, Role role,
                                  const std::vector<Floats>& calls);

// Adds the evidence, and names its call in the message.
Finding with_matrices(Finding finding, MatrixEvidence evidence);

}  // namespace rastercheck::grader
