#pragma once

#include <string>
#include <vector>

#include "grader/source/source.hpp"

namespace rastercheck::grader {

struct Parameter {
    std::string type;  // Its tokens with no space between them.
    std::string name;  // Empty if it has none.
};

// A definition outside any other function. The numbers are indices of tokens.
struct Function {
    std::string name;
    std::string qualifier;  // As written before the name, such as "rst::rasterizer::".
    std::vector<Parameter> parameters;
    bool in_class = false;
    bool is_static = false;
    std::size_t first = 0;
    std::size_t name_at = 0;
    std::size_t open = 0;
    std::size_t close = 0;
};

std::vector<Function> functions_in(const Source& source);

// Found even where unbalanced braces hide it from functions_in.
bool has_main(const Source& source);

}  // namespace rastercheck::grader
