#pragma once

#include <optional>
#include <string_view>

#include "grader/build/sources.hpp"
#include "grader/program/records.hpp"

// What can be told about an expression from its syntax alone.
namespace rastercheck::grader::locate {

using wire::Op;

struct Operator {
    std::string_view text;
    std::string_view name;  // Its enumerator.
    Op op;
    int precedence;  // Higher binds tighter.
};

constexpr int unary_precedence = 8;
constexpr int primary_precedence = 9;

// The arithmetic operators and the comparisons.
const std::vector<Operator>& operators();
const Operator& operator_for(Op op);
std::optional<Operator> operator_of(Node node);

bool is_logical(Node node);  // && or ||.
int precedence_of(Node node);
Node without_brackets(Node node);

// One of the values after `matrix <<`.
bool is_cell(Node node);

// It may be a number, and is passed, stored, returned or tested, not an operator's operand.
bool is_value_position(Node node);

// It names a variable that was declared elsewhere.
bool is_use(Node identifier);

// Nothing under it is to be edited: it is printed, or is not evaluated when the program runs.
bool is_frozen(Node node);

// Whether the program means the same if the whole number that `node` gives is made a double.
bool accepts_real(Node node, const Sources& sources);

bool is_scalar_type(Node type);
bool is_int_type(Node type);

}  // namespace rastercheck::grader::locate
