#include "grader/locate/expressions.hpp"

#include <algorithm>
#include <utility>

namespace rastercheck::grader::locate {
namespace {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> texts) {
    return std::ranges::find(texts, text) != texts.end();
}

std::string_view operator_text(Node node) {
    return node.field("operator").text();
}

std::string_view callee_of(Node call) {
    return name_in(call.field("function")).text();
}

bool is_real_vector(std::string_view type) {
    return type.starts_with("Vector") && (type.ends_with('f') || type.ends_with('d'));
}

bool is_real_literal(Node node) {
    return node.is("number_literal") && node.text().find('.') != std::string_view::npos;
}

bool has_reference(const Parameter& parameter) {
    return parameter.type.find('&') != std::string::npos &&
           parameter.type.find("const") == std::string::npos;
}

// The one function of that name converts each argument to a type of its own.
bool converts_arguments(std::string_view name, const Sources& sources) {
    if (is_real_vector(name) || is_one_of(name, {"computeBarycentric2D", "sin", "cos", "tan"}))
        return true;
    int count = 0;
    for (const SourceFile& file : sources.files) {
        for (const Function& function : file.functions) {
            if (function.name != name) continue;
            if (function.definition.parent().is("template_declaration") ||
                std::ranges::any_of(function.parameters, has_reference))
                return false;
            ++count;
        }
    }
    return count == 1;
}

bool list_accepts_real(Node list, Node argument, const Sources& sources) {
    const Node owner = list.parent();
    // What a buffer is filled with.
    if (is_one_of(callee_of(owner), {"assign", "fill", "resize"}))
        return argument.is("number_literal") && argument != list.first_child();
    if (owner.is("call_expression")) return converts_arguments(callee_of(owner), sources);
    const Node typed = owner.is("init_declarator") ? owner.parent() : owner;
    return is_real_vector(name_in(typed.field("type")).text());
}

bool declares_scalar(Node declarator) {
    const Node type = declarator.parent().field("type");
    return declarator.field("declarator").is("identifier") && is_scalar_type(type);
}

}  // namespace

const std::vector<Operator>& operators() {
    static const std::vector<Operator> all{{"*", "multiply", Op::multiply, 7},
                                           {"/", "divide", Op::divide, 7},
                                           {"%", "remainder", Op::remainder, 7},
                                           {"+", "add", Op::add, 6},
                                           {"-", "subtract", Op::subtract, 6},
                                           {"<", "less", Op::less, 4},
                                           {"<=", "less_equal", Op::less_equal, 4},
                                           {">", "greater", Op::greater, 4},
                                           {">=", "greater_equal", Op::greater_equal, 4},
                                           {"==", "equal", Op::equal, 3},
                                           {"!=", "unequal", Op::unequal, 3}};
    return all;
}

const Operator& operator_for(Op op) {
    return *std::ranges::find(operators(), op, &Operator::op);
}

std::optional<Operator> operator_of(Node node) {
    if (!node.is("binary_expression")) return std::nullopt;
    const auto found = std::ranges::find(operators(), operator_text(node), &Operator::text);
    return found == operators().end() ? std::nullopt : std::optional(*found);
}

bool is_logical(Node node) {
    return node.is("binary_expression") &&
           is_one_of(operator_text(node), {"&&", "||", "and", "or"});
}

int precedence_of(Node node) {
    if (const std::optional<Operator> found = operator_of(node)) return found->precedence;
    if (is_logical(node)) return is_one_of(operator_text(node), {"&&", "and"}) ? 2 : 1;
    if (node.is_any({"binary_expression", "conditional_expression", "assignment_expression"}))
        return 0;
    const bool is_unary =
        node.is_any({"unary_expression", "cast_expression"}) || node.text().starts_with('-');
    return is_unary ? unary_precedence : primary_precedence;
}

Node without_brackets(Node node) {
    while (node.is("parenthesized_expression")) node = node.first_child();
    return node;
}

bool is_use(Node identifier) {
    return identifier.is("identifier") && identifier.field_name() != "declarator" &&
           !identifier.parent().is_any({"qualified_identifier", "template_function",
                                        "reference_declarator", "structured_binding_declarator",
                                        "parenthesized_declarator"});
}

bool is_cell(Node node) {
    const auto starts_list = [](Node first) {
        return first.is("binary_expression") && operator_text(first) == "<<";
    };
    Node list = node.parent();
    if (starts_list(list))
        return node.field_name() == "right" && list.parent().is("comma_expression");
    if (!list.is("comma_expression")) return false;
    while (list.parent().is("comma_expression")) list = list.parent();
    return starts_list(list.field("left")) && node != list.field("left");
}

bool is_value_position(Node node) {
    const bool may_be_number =
        node.is_any({"number_literal", "identifier", "call_expression", "subscript_expression",
                     "field_expression", "unary_expression", "cast_expression", "true", "false",
                     "parenthesized_expression", "conditional_expression"}) ||
        operator_of(node) || is_logical(node);
    if (!may_be_number || (node.is("call_expression") && is_real_vector(callee_of(node))))
        return false;
    const Node parent = node.parent();
    const std::string_view field = node.field_name();
    if (parent.is("init_declarator")) {
        const Node type = parent.parent().field("type");
        // A reference would not keep alive a temporary that has passed through a site.
        return field == "value" && !parent.field("declarator").is("reference_declarator") &&
               (is_scalar_type(type) || type.is("placeholder_type_specifier"));
    }
    if (parent.is("assignment_expression")) return field == "right";
    // The branches of ?: may be of any two types, or of none.
    if (parent.is_any({"conditional_expression", "for_statement"}))
        return field == "condition" || node.is("number_literal");
    if (parent.is("return_statement"))
        return is_scalar_type(parent.enclosing({"function_definition"}).field("type")) ||
               !node.is("identifier");
    return parent.is_any({"argument_list", "initializer_list", "subscript_argument_list",
                          "unary_expression", "cast_expression", "condition_clause"}) ||
           is_logical(parent) || is_cell(node);
}

bool is_frozen(Node node) {
    if (node.is_any({"template_argument_list", "sizeof_expression", "decltype", "array_declarator",
                     "static_assert_declaration", "throw_statement", "struct_specifier",
                     "class_specifier", "enum_specifier", "lambda_capture_specifier",
                     "parameter_list", "new_expression", "delete_expression"}) ||
        (node.field_name() == "value" && node.parent().is("case_statement")))
        return true;
    if (node.is("declaration")) {
        return std::ranges::any_of(node.children(), [](Node child) {
            return is_one_of(child.text(), {"constexpr", "static", "thread_local"});
        });
    }
    if (!node.is("expression_statement")) return false;
    return std::ranges::any_of(node.tokens(), [](Node token) {
        return is_one_of(token.text(), {"cout", "cerr", "clog", "cin", "printf", "assert"});
    });
}

bool accepts_real(Node node, const Sources& sources) {
    for (Node parent = node.parent();; node = std::exchange(parent, parent.parent())) {
        const std::optional<Operator> found = operator_of(parent);
        if (found && found->op >= Op::less) return true;
        if (found && found->op == Op::divide &&
            (is_real_literal(parent.field("left")) || is_real_literal(parent.field("right"))))
            continue;
        if ((found && found->op <= Op::multiply) || parent.is("parenthesized_expression") ||
            (parent.is("unary_expression") && operator_text(parent) == "-"))
            continue;
        if (parent.is_any({"argument_list", "initializer_list"}))
            return list_accepts_real(parent, node, sources);
        if (parent.is("init_declarator")) return declares_scalar(parent);
        if (parent.is("assignment_expression")) {
            return node.field_name() == "right" &&
                   is_one_of(operator_text(parent), {"=", "+=", "-=", "*="});
        }
        if (parent.is("return_statement")) {
            const Node function = parent.enclosing({"function_definition", "lambda_expression"});
            return is_scalar_type(function.field("type"));
        }
        return parent.is("cast_expression") || is_cell(node);
    }
}

bool is_scalar_type(Node type) {
    return type.is_any({"primitive_type", "sized_type_specifier"});
}

bool is_int_type(Node type) {
    return type.text() == "int";
}

}  // namespace rastercheck::grader::locate
