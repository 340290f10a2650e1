#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/source/functions.hpp"

namespace rastercheck::grader {

// The parts that the course gives to functions.
enum class Role { model, projection, rotation, inside, rasterize, draw, main };

struct SourceFile {
    std::string name;  // Relative to the submission.
    Source source;
    std::vector<Function> functions;

    SourceFile(std::string file_name, std::string_view bytes);
};

struct Player {
    Role role;
    std::size_t file = 0;
    Function function;
};

// The functions that play each role: those with the course's name, in any spelling of it, or
// failing that the ones used in its place. A role can have several, as under #ifdef.
std::vector<Player> cast_roles(const std::vector<SourceFile>& files);

// 3 or 4 for a parameter of such Eigen vectors.
std::optional<int> vector_size(const Parameter& parameter);

}  // namespace rastercheck::grader
