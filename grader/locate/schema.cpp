#include "grader/locate/schema.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/locate/expressions.hpp"

namespace rastercheck::grader::locate {

std::optional<int> Schema::site_at(Node node, Form form) const {
    const auto found = numbers_.find({node.begin(), node.end(), form});
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

const Variable* Schema::variable_of(Node identifier) const {
    const Variable* innermost = nullptr;
    for (const Variable& variable : variables_) {
        const bool is_visible =
            variable.name.begin() <= identifier.begin() &&
            (variable.scope.contains(identifier) || variable.name == identifier);
        if (is_visible && !is_use(variable.name) && variable.name.text() == identifier.text())
            innermost = &variable;
    }
    return innermost;
}

std::vector<const Variable*> Schema::variables_at(Node node) const {
    std::vector<const Variable*> found;
    for (const Variable& variable : variables_) {
        if (!variable.scope.contains(node) ||
            (variable.name.begin() > node.begin() && !is_use(variable.name)))
            continue;
        std::erase_if(found, [&](const Variable* outer) {
            return outer->name.text() == variable.name.text();
        });
        if (variable.site >= 0 && variable.from <= node.begin()) found.push_back(&variable);
    }
    return found;
}

std::string variant_of(Node statement, const Schema& schema) {
    const Node loop = statement.enclosing(loop_kinds);
    if (!loop || statement.enclosing({"switch_statement"})) return "";
    if (statement.is("break_statement")) return "continue;";
    if (statement.is("continue_statement")) return "break;";

    // A sum that a loop adds to.
    const Node assignment = statement.first_child();
    const Node op = assignment.field("operator");
    const Node value = assignment.field("right");
    const Variable* sum = schema.variable_of(assignment.field("left"));
    if (!assignment.is("assignment_expression") || sum == nullptr || loop.contains(sum->name) ||
        value.is("initializer_list") || value.text().find("//") != std::string_view::npos)
        return "";
    const std::string_view type = sum->name.enclosing({"declaration"}).field("type").text();
    const bool can_add = sum->is_scalar || type.ends_with("Vector3f");
    if (!op.is("+=") && !(op.is("=") && can_add)) return "";
    return fmt::format("{} {} {};", sum->name.text(), op.is("=") ? "+=" : "=", value.text());
}

}  // namespace rastercheck::grader::locate
