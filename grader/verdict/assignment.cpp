#include "grader/verdict/assignment.hpp"

namespace rastercheck::grader {

std::string_view name_of(Assignment assignment) {
    return assignment_names.at(static_cast<std::size_t>(assignment));
}

std::optional<Assignment> assignment_named(std::string_view name) {
    for (const Assignment assignment : assignments) {
        if (name_of(assignment) == name) return assignment;
    }
    return std::nullopt;
}

std::vector<CheckSpec> checks_of(Assignment assignment) {
    constexpr CheckSpec build{"build", "main", "runs"};
    constexpr CheckSpec run{"run", "main", "runs"};
    constexpr CheckSpec wireframe{"wireframe", "draw", "runs"};
    constexpr CheckSpec turn{"turn", "main", "turns"};
    constexpr CheckSpec model{"model", "get_model_matrix", "model"};
    constexpr CheckSpec projection{"projection", "get_projection_matrix", "projection"};
    constexpr CheckSpec inside{"inside", "insideTriangle", "inside"};
    constexpr CheckSpec coverage{"coverage", "rasterize_triangle", "coverage"};
    constexpr CheckSpec depth{"depth", "rasterize_triangle", "depth"};
    constexpr CheckSpec edge_cases{"edge-cases", "rasterize_triangle", "coverage", false};
    constexpr CheckSpec rotation{"rotation", "get_rotation", "rotation"};
    constexpr CheckSpec supersampling{"supersampling", "rasterize_triangle", "supersampling"};
    switch (assignment) {
        case Assignment::a1:
            return {build, run, model, projection, wireframe, turn, rotation};
        case Assignment::a2:
            return {build, run, projection, inside, coverage, depth, edge_cases, supersampling};
        case Assignment::all:
            break;
    }
    return {build,    run,   model,      projection, inside,
            coverage, depth, edge_cases, rotation,   supersampling};
}

}  // namespace rastercheck::grader
