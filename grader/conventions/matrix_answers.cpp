#include "grader/conventions/matrix_answers.hpp"
#include <algorithm>
#include <cmath>

namespace rastercheck::grader {
namespace {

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

bool MatrixAnswers::ignore_arguments() const {
    return all_alike(matrices) && all_alike(with_other_unset);
}

Cells MatrixAnswers::unset_cells(std::size_t call) const {
    const Matrix& one = matrices[call];
    const Matrix& other = with_other_unset[call];
    Cells cells = differing_cells(one, other, 0);
    std::erase_if(cells, [&](const auto& at) {
        return !std::isfinite(one[at[0]][at[1]]) && !std::isfinite(other[at[0]][at[1]]);
    });
    return cells;
}

std::optional<std::size_t> MatrixAnswers::first_with_unset() const {
    for (std::size_t call = 0; call < matrices.size(); ++call) {
        if (!unset_cells(call).empty()) return call;
    }
    return std::nullopt;
}

std::optional<MatrixAnswers> matrices_from(const Program& program, Role role,
                                           const std::vector<Floats>& calls) {
    constexpr float other_unset = 7.25F;  // Any value that no formula gives.
    program.expect_call(role, calls, other_unset);
    const auto answers = program.call(role, calls);
    if (!answers) return std::nullopt;
    return MatrixAnswers{matrices_of(*answers),
                         matrices_of(program.call(role, calls, other_unset).value_or(*answers))};
}

}  // namespace rastercheck::grader
