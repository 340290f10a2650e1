// Writes the sites of a schema into a copy of its function.
#include "grader/locate/schema.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/locate/expressions.hpp"

namespace rastercheck::grader::locate {
namespace {

constexpr std::string_view probe = " ::rastercheck::probe::";

bool is_assigned(Node node) {
    return node.field_name() == "left" && node.parent().is("assignment_expression");
}

std::vector<Node> names_declared_by(Node declarator) {
    for (const Node node : declarator.descendants()) {
        if (node.field_name() == "value") break;
        if (node.is("structured_binding_declarator")) return node.children();
    }
    const Node name = name_in(declarator);
    return name && !declarator.is("function_declarator") ? std::vector{name} : std::vector<Node>();
}

// What the variables of a declaration, a parameter or a range's loop are visible in.
Node scope_of(Node declaration, Node body) {
    if (declaration.is("for_range_loop")) return declaration.field("body");
    if (!declaration.parent().is("parameter_list")) {
        return declaration.enclosing(
            {"compound_statement", "for_statement", "if_statement", "while_statement"});
    }
    const Node lambda = declaration.enclosing({"lambda_expression"});
    return lambda ? lambda.field("body") : body;
}

}  // namespace

class SchemaWriter {
public:
    SchemaWriter(Schema& schema, const Sources& sources, int first_site,
                 const std::set<int>& frozen_lines, Rewriter& rewriter)
        : schema_(schema),
          sources_(sources),
          first_site_(first_site),
          frozen_lines_(frozen_lines),
          rewriter_(rewriter),
          function_(*schema.suspect().function) {}

    void write() {
        find_variables();
        for (const Parameter& parameter : function_.parameters) widen_parameter(parameter.node);
        write_plain_copy();
        declare_at_top(function_.body, function_.body);
        declare_members();
        std::size_t frozen_until = 0;
        for (const Node node : function_.definition.descendants()) {
            if (node.begin() < frozen_until) continue;
            if (is_frozen(node) || is_on_frozen_line(node)) {
                frozen_until = node.end();
            } else if (function_.body.contains(node) ||
                       node.enclosing({"field_initializer_list"})) {
                write_statement(node);
                write_expression(node);
            }
        }
    }

private:
    bool is_on_frozen_line(Node node) const {
        const auto line = frozen_lines_.lower_bound(node.line());
        return line != frozen_lines_.end() && *line <= node.last_line() &&
               node.is_any({"declaration", "expression_statement", "return_statement",
                            "condition_clause", "binary_expression", "field_initializer"});
    }

    int add_site(Node node, Form form) {
        const int number = first_site_ + static_cast<int>(schema_.sites_.size());
        schema_.sites_.push_back({number, form, node});
        schema_.numbers_[{node.begin(), node.end(), form}] = number;
        return number;
    }

    void wrap(Node node, Form form, std::string_view call) {
        rewriter_.wrap(node, fmt::format("{}{}({}, ", probe, call, add_site(node, form)), ")");
    }

    std::string choice(Node node, Form form) {
        return fmt::format("{}number({}, 0)", probe, add_site(node, form));
    }

    // Sites make code several times slower, and a rasterizer's time goes mostly in functions other
    // than the edited one. So each first has its own body, which runs unless an edit is there.
    void write_plain_copy() {
        const Node body = function_.body;
        const Suspect& suspect = schema_.suspect();
        const auto is_main_suspect = [&](const CourseFunction& found) {
            return found.role == suspect.stage && found.function.body == body;
        };
        if (suspect.stage != Role::rasterize || !frozen_lines_.empty() ||
            std::ranges::any_of(sources_.course_functions, is_main_suspect) ||
            body.text().find('#') != std::string_view::npos ||
            function_.definition.field("type").is("placeholder_type_specifier"))
            return;
        const bool has_loop = std::ranges::any_of(
            body.descendants(), [](Node node) { return node.is_any(loop_kinds); });
        schema_.entry_ = add_site(body, Form::entry);
        rewriter_.insert(body.begin() + 1,
                         fmt::format(" if ({}runs_plainly({}, {})) {} else {{\n#line {}\n", probe,
                                     *schema_.entry_, has_loop, body.text(), body.line()));
        rewriter_.replace(body.end() - 1, body.end(), "}}");
    }

    void find_variables() {
        for (const Node node : function_.definition.descendants()) {
            if (!node.is_any({"declaration", "parameter_declaration", "for_range_loop",
                              "optional_parameter_declaration"}))
                continue;
            for (const Node declarator : node.fields("declarator")) {
                for (const Node name : names_declared_by(declarator)) {
                    const bool is_plain =
                        !name.parent().is_any({"array_declarator", "pointer_declarator"});
                    schema_.variables_.push_back({name, scope_of(node, function_.body),
                                                  is_plain && is_scalar_type(node.field("type"))});
                }
            }
        }
    }

    // The calls that let edits read the variables declared in `holder`, from `offset` on.
    std::string declarations(Node holder, std::size_t offset, std::string_view separator) {
        std::string calls;
        for (Variable& variable : schema_.variables_) {
            const bool is_parameter = variable.name.begin() < variable.scope.begin();
            const bool is_held = is_parameter ? variable.scope == holder
                                              : holder.contains(variable.name) &&
                                                    !holder.kind().ends_with("statement") &&
                                                    !holder.is("for_range_loop") &&
                                                    variable.scope.contains(holder);
            if (!is_held || variable.site >= 0 || frozen_lines_.contains(variable.name.line()))
                continue;
            variable.site = add_site(variable.name, Form::declaration);
            variable.from = offset;
            calls += fmt::format("{}declare({}, {}){}", probe, variable.site, variable.name.text(),
                                 separator);
        }
        return calls;
    }

    void declare_at_top(Node holder, Node body) {
        rewriter_.insert(body.begin() + 1, declarations(holder, body.begin(), ";"));
    }

    // Such as `width` and `height`: the operands that are not local.
    void declare_members() {
        if (frozen_lines_.contains(function_.body.line())) return;
        std::set<std::string_view> names;
        for (const Variable& variable : schema_.variables_) names.insert(variable.name.text());
        for (const Node node : function_.body.descendants()) {
            const bool is_side = node.text() == "width" || node.text() == "height";
            if (!is_use(node) || !(is_side || operator_of(node.parent())) ||
                !names.insert(node.text()).second)
                continue;
            const int site = add_site(node, Form::declaration);
            schema_.variables_.push_back(
                {node, function_.body, true, site, function_.body.begin()});
            rewriter_.insert(function_.body.begin() + 1,
                             fmt::format("{}declare({}, {});", probe, site, node.text()));
        }
    }

    // Whether an int can become a double with no change of meaning, once what it is given is cut.
    bool can_widen(Node name) const {
        const Variable* variable = schema_.variable_of(name);
        if (variable == nullptr || frozen_lines_.contains(name.line())) return false;
        return std::ranges::all_of(variable->scope.descendants(), [&](Node node) {
            if (!is_use(node) || node.text() != name.text()) return true;
            if (!is_assigned(node)) return accepts_real(node, sources_);
            const std::string_view op = node.parent().field("operator").text();
            return node.parent().parent().is("expression_statement") &&
                   !frozen_lines_.contains(node.line()) &&
                   (op == "=" || op == "+=" || op == "-=" || op == "*=");
        });
    }

    bool has_prototype() const {
        return std::ranges::any_of(sources_.files, [&](const SourceFile& file) {
            return std::ranges::any_of(file.source.root().descendants(), [&](Node node) {
                return node.is("function_declarator") && name_in(node).text() == function_.name &&
                       node.parent() != function_.definition;
            });
        });
    }

    void widen_parameter(Node parameter) {
        const Node type = parameter.field("type");
        const Node name = parameter.field("declarator");
        if (!is_int_type(type) || !name.is("identifier") || parameter.text().starts_with("const") ||
            !can_widen(name) || has_prototype())
            return;
        const int site = truncations_[name.begin()] = add_site(type, Form::truncation);
        rewriter_.replace(type, "double");
        rewriter_.insert(function_.body.begin() + 1,
                         fmt::format(" {0} ={1}truncated({2}, {0});", name.text(), probe, site));
    }

    void widen_locals(Node declaration) {
        const Node type = declaration.field("type");
        const std::vector<Node> declarators = declaration.fields("declarator");
        const auto is_suitable = [&](Node declarator) {
            const Node value = declarator.field("value");
            return declarator.field("declarator").is("identifier") &&
                   !value.is_any({"argument_list", "initializer_list", "number_literal"}) &&
                   can_widen(name_in(declarator));
        };
        if (!is_int_type(type) || !std::ranges::all_of(declarators, is_suitable)) return;
        const int site = add_site(type, Form::truncation);
        rewriter_.replace(type, "double");
        for (const Node declarator : declarators) {
            truncations_[name_in(declarator).begin()] = site;
            rewriter_.wrap(declarator.field("value"), fmt::format("{}truncated({}, ", probe, site),
                           ")");
        }
    }

    void write_declaration(Node declaration) {
        if (!declaration.parent().is("compound_statement")) return;
        const std::vector<Node> declarators = declaration.fields("declarator");
        for (std::size_t at = 1; at < declarators.size(); ++at) {
            const Node value = declarators[at].field("value");
            if (value && !value.is_any({"argument_list", "initializer_list"}))
                rewriter_.wrap(value, "(" + declarations(declarators[at - 1], value.begin(), ","),
                               ")");
        }
        widen_locals(declaration);
        const std::string calls = declarations(declaration, declaration.end(), ";");
        if (!calls.empty()) rewriter_.wrap(declaration, "", calls);
    }

    void write_loop(Node loop) {
        const Node body = loop.field("body");
        const Node holder = loop.is("for_statement") ? loop.field("initializer") : body;
        const std::string calls = holder ? declarations(holder, body.begin(), ";") : "";
        rewriter_.wrap(body, fmt::format("{{{}step();{} ", probe, calls), "}");
    }

    void write_else(Node statement) {
        const Node alternative = statement.field("alternative");
        if (!alternative || statement.field("condition").field("initializer") ||
            statement.field("condition").field("value").is("declaration") ||
            statement.tokens()[1].is("constexpr") || frozen_lines_.contains(alternative.line()))
            return;
        // As an `else` still, or the compiler could not tell that both branches return.
        const std::string label = fmt::format("rastercheck_else_{}", alternative.begin());
        rewriter_.wrap(
            statement.field("consequence"), "{",
            fmt::format(" if ({}) goto {}; }}", choice(alternative, Form::alternative), label));
        rewriter_.wrap(alternative.first_child(), fmt::format("{{ {}: ", label), "}");
    }

    // `if (...); { ... }` runs the block whatever the condition says.
    void write_stray_semicolon(Node statement) {
        const Node semicolon = statement.field("consequence");
        const std::vector<Node> siblings = statement.parent().children();
        const auto next = std::ranges::find(siblings, statement) + 1;
        if (semicolon.text() != ";" || statement.field("alternative") ||
            !statement.parent().is("compound_statement") || next == siblings.end() ||
            !next->is_any({"compound_statement", "expression_statement"}) ||
            frozen_lines_.contains(semicolon.line()))
            return;
        const std::string held = fmt::format("rastercheck_held_{}", semicolon.begin());
        rewriter_.insert(statement.begin(), fmt::format("bool {} = false; ", held));
        rewriter_.replace(semicolon, fmt::format(" {0} = true; if ({0} || !{1}) ", held,
                                                 choice(semicolon, Form::alternative)));
    }

    void write_simple_statement(Node statement) {
        const Node target = statement.first_child().field("left");
        const Variable* variable = is_assigned(target) ? schema_.variable_of(target) : nullptr;
        std::string after = "}";
        if (variable != nullptr && truncations_.contains(variable->name.begin())) {
            after.insert(0, fmt::format(" {0} ={1}truncated({2}, {0});", target.text(), probe,
                                        truncations_.at(variable->name.begin())));
        }
        std::string variant = variant_of(statement, schema_);
        std::ranges::replace(variant, '\n', ' ');
        rewriter_.wrap(statement,
                       fmt::format("{{ if (int rastercheck_way = {}) {{ if (rastercheck_way "
                                   "> 1) {{ {} }} }} else ",
                                   choice(statement, Form::statement), variant),
                       after);
    }

    void write_statement(Node node) {
        if (node.is("declaration")) write_declaration(node);
        if (node.is_any(loop_kinds)) write_loop(node);
        if (node.is("if_statement")) {
            write_else(node);
            write_stray_semicolon(node);
        }
        if (node.is("lambda_expression")) declare_at_top(node.field("body"), node.field("body"));
        if (node.is_any({"expression_statement", "break_statement", "continue_statement"}) &&
            node.text().ends_with(';') && node.text() != ";" &&
            !frozen_lines_.contains(node.line()))
            write_simple_statement(node);
    }

    void write_value(Node node, const Variable* variable) {
        const std::optional<Operator> own = operator_of(node);
        const bool is_position = is_value_position(node);
        if (!is_position && !(own && own->op == Op::divide)) return;
        const Node type = variable != nullptr ? type_of(*variable) : Node();
        if (type && !variable->is_scalar && !type.is("placeholder_type_specifier")) return;
        const Node parent = node.parent();
        const bool is_whole = parent.is("init_declarator") &&
                              (parent.parent().field("type").is("sized_type_specifier") ||
                               is_int_type(parent.parent().field("type")));
        const bool is_comparison = own && own->op >= Op::less;
        if (!is_comparison && !is_whole && accepts_real(node, sources_)) {
            wrap(node, Form::value, "real_value");
        } else if (!own) {
            wrap(node, Form::value, "value");
        }
    }

    static Node type_of(const Variable& variable) {
        return variable.name
            .enclosing({"declaration", "parameter_declaration", "optional_parameter_declaration",
                        "for_range_loop"})
            .field("type");
    }

    void write_expression(Node node) {
        if (node.text().find('#') != std::string_view::npos) return;
        const Variable* variable = is_use(node) ? schema_.variable_of(node) : nullptr;
        write_value(node, variable);
        if (variable != nullptr && (is_assigned(node) || !variable->is_scalar) &&
            node.field_name() != "function" && !node.enclosing({"field_initializer_list"}))
            wrap(node, Form::object, "object");
        if (const std::optional<Operator> own = operator_of(node)) {
            wrap(node, Form::binary, fmt::format("binary<::rastercheck::wire::Op::{}>", own->name));
            rewriter_.replace(node.field("operator"), ",");
        }
        const Node callee = node.field("function");
        if (node.is("call_expression") && callee.field("field").text() == "dot" &&
            callee.field("operator").is(".") && schema_.suspect().stage == Role::rasterize) {
            rewriter_.wrap(node, fmt::format("{}dot({}, ", probe, add_site(node, Form::dot)), "");
            rewriter_.replace(callee.field("operator").begin(), node.field("arguments").begin() + 1,
                              ",");
        }
        const std::size_t axis = std::string_view("xyz").find(callee.field("field").text());
        if (node.is("call_expression") && callee.field("field").text().size() == 1 && axis < 3 &&
            callee.field("operator").is(".") && node.field("arguments").children().empty()) {
            rewriter_.replace(
                callee.field("operator").begin(), node.end(),
                fmt::format("[{}number({}, {})]", probe, add_site(node, Form::component), axis));
        }
    }

    Schema& schema_;
    const Sources& sources_;
    int first_site_;
    const std::set<int>& frozen_lines_;
    Rewriter& rewriter_;
    const Function& function_;
    std::map<std::size_t, int> truncations_;  // Sites, by the offset of a variable's name.
};

Schema::Schema(const Sources& sources, const Suspect& suspect, int first_site,
               const std::set<int>& frozen_lines, Rewriter& rewriter)
    : suspect_(suspect) {
    SchemaWriter(*this, sources, first_site, frozen_lines, rewriter).write();
}

}  // namespace rastercheck::grader::locate
