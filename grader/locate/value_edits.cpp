// Edits that give one expression another value, whatever it is made of.
#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <numbers>
#include <set>

#include "grader/locate/edit_maker.hpp"

namespace rastercheck::grader::locate {
namespace {

std::optional<float> literal_value(Node node) {
    if (!node.is("number_literal")) return std::nullopt;
    return std::strtof(std::string(node.text()).c_str(), nullptr);
}

bool is_index(const EditMaker& maker, Node node) {
    const Node list = node.parent();
    return list.is("subscript_argument_list") ||
           (list.is("argument_list") &&
            maker.schema.variable_of(list.parent().field("function")) != nullptr);
}

bool is_tested(Node node) {
    while (node.parent().is("parenthesized_expression")) node = node.parent();
    return is_logical(node.parent()) || node.parent().is("condition_clause");
}

bool is_factor(Node node) {
    const std::optional<Operator> above = operator_of(node.parent());
    return above && (above->op == Op::multiply || above->op == Op::divide);
}

bool is_term(Node node) {
    const std::optional<Operator> above = operator_of(node.parent());
    return above && (above->op == Op::add || above->op == Op::subtract);
}

class ValueEdits {
public:
    ValueEdits(EditMaker& maker, Node node)
        : maker_(maker),
          node_(node),
          own_(*maker.held(node)),
          is_real_(maker.type_of(node) == ValueType::real),
          is_matrix_stage_(maker.schema.suspect().stage != Role::rasterize &&
                           !is_sampler(maker.schema.suspect().stage)),
          is_whole_value_(!operator_of(node.parent()) && !node.parent().is("unary_expression")) {}

    void add() {
        if (maker_.type_of(node_) == ValueType::boolean) return add_truths();
        if (is_tested(node_)) add_comparisons();
        const std::optional<float> literal = literal_value(node_);
        if (literal && is_index(maker_, node_)) {
            add_indices(*literal);
        } else if (literal) {
            add_constants(*literal);
        } else {
            add_signs();
            // Something added to the framework would only make up for a slip elsewhere.
            if (!maker_.schema.suspect().is_framework) add_insertions();
        }
        add_variables();
    }

private:
    void edit(const Term& term, Slip slip, int cost, std::string action = "") {
        maker_.replace(node_, term, slip, cost, std::move(action));
    }

    // What a sign or a `!` applies to. Its formula undoes the operator, as that needs no site.
    std::optional<Term> operand_of(std::string_view sign, Op op) const {
        if (!node_.is("unary_expression") || !node_.field("operator").is(sign)) return std::nullopt;
        const Node operand = node_.field("argument");
        return Term{unary(op, own_).formula, std::string(operand.text()), precedence_of(operand)};
    }

    void add_truths() {
        if (node_.is_any({"true", "false"})) {
            const bool other = node_.is("false");
            edit(Term::constant(other ? 1 : 0, other ? "true" : "false"), Slip::logic, 2, "flip");
        } else if (const auto operand = operand_of("!", Op::logical_not)) {
            edit(*operand, Slip::logic, 1, "drop !");
        } else if (!operator_of(node_)) {
            edit(unary(Op::logical_not, own_), Slip::logic, 2, "add !");
        }
        if (is_tested(node_) && !is_logical(node_.parent())) {
            edit(Term::constant(1, "true"), Slip::logic, 4);
            edit(Term::constant(0, "false"), Slip::logic, 4);
        }
    }

    // A number that stands where a test of its sign was meant.
    void add_comparisons() {
        for (const Op op : {Op::greater_equal, Op::greater, Op::less}) {
            edit(binary(op, own_, Term::whole(0)), Slip::comparison, 3,
                 fmt::format("{} 0", operator_for(op).text));
        }
    }

    void add_indices(float own) {
        for (int index = 0; index < 4; ++index) {
            if (static_cast<float>(index) == own) continue;
            edit(Term::whole(index), Slip::index, index < 3 ? 1 : 2,
                 fmt::format("index {} for {}", index, own));
        }
    }

    void add_constants(float own) {
        std::set<float> done{own};
        const auto offer = [&](float value, int cost, Slip slip = Slip::constant) {
            if ((!is_real_ && value != std::trunc(value)) || !done.insert(value).second) return;
            std::string text = fmt::format("{}", value);
            if (std::isinf(value)) text = value > 0 ? "INFINITY" : "-INFINITY";
            if (node_.text().find('.') != std::string::npos &&
                text.find_first_of(".IN") > text.size())
                text += ".0";
            edit(Term::constant(value, text), slip, cost, fmt::format("{} for {}", value, own));
        };
        offer(-own, own < 0 ? 1 : 2, Slip::sign);
        for (const float value : {own - 1, own + 1, 0.0F, 1.0F}) offer(value, 2);
        if (is_matrix_stage_) {
            for (const float value : {-1.0F, 2 * own, own / 2, 2.0F, 0.5F, 180.0F, 360.0F})
                offer(value, 3);
            return;
        }
        offer(0.5F, own == 0 ? 2 : 3);
        for (const float value : {2 * own, own / 2, own + 0.5F, own - 0.5F, own + 0.25F, 4.0F})
            offer(value, 3);
        if (!is_whole_value_) return;
        constexpr float infinity = std::numeric_limits<float>::infinity();
        for (const float value : {infinity, -infinity}) {
            if (is_real_) offer(value, own == 0 ? 1 : 3, Slip::initial_value);
        }
    }

    void add_signs() {
        if (const auto operand = operand_of("-", Op::negate)) {
            edit(*operand, Slip::sign, 1, "negate");
        } else if (!node_.parent().is("unary_expression") && !is_index(maker_, node_) &&
                   !(is_factor(node_) && operator_of(node_))) {
            edit(unary(Op::negate, own_), Slip::sign, 2, "negate");
        }
    }

    void add_insertions() {
        const Term half = Term::constant(0.5F, "0.5");
        const bool is_name = node_.is("identifier");
        if (is_matrix_stage_) {
            if (is_real_ && (is_name || is_whole_value_)) add_scalings(half);
            return;
        }
        // A pixel's index, to which a sample's number is added.
        if (node_.is("call_expression") && !is_whole_value_ && !is_factor(node_))
            edit(binary(Op::multiply, own_, Term::whole(4)), Slip::factor, 4, "times 4");
        if (!is_name && !is_whole_value_ && !is_tested(node_.parent())) return;
        for (const Op op : {Op::add, Op::subtract}) {
            const std::string_view sign = operator_for(op).text;
            if (is_real_)
                edit(binary(op, own_, half), Slip::offset, 3, fmt::format("{} 0.5", sign));
            edit(binary(op, own_, Term::whole(1)), Slip::offset, 4, fmt::format("{} 1", sign));
        }
        if (!is_whole_value_) return;
        if (is_real_ && node_.parent().is_any({"init_declarator", "assignment_expression"})) {
            for (const Op op : {Op::floor, Op::ceil})
                edit(unary(op, own_), Slip::function, 4, op == Op::floor ? "floor" : "ceil");
        }
        for (const int factor : {2, 4})
            edit(binary(Op::multiply, own_, Term::whole(factor)), Slip::factor, 5,
                 fmt::format("times {}", factor));
    }

    void add_scalings(const Term& half) {
        const Term pi = Term::constant(std::numbers::pi_v<float>, "M_PI");
        const Term half_turn = Term::whole(180);
        edit(binary(Op::divide, binary(Op::multiply, own_, pi), half_turn), Slip::unit, 2,
             "radians");
        edit(binary(Op::divide, binary(Op::multiply, own_, half_turn), pi), Slip::unit, 4,
             "degrees");
        edit(binary(Op::multiply, own_, half), Slip::factor, 3, "halve");
        edit(binary(Op::multiply, own_, Term::whole(2)), Slip::factor, 3, "double");
        edit(binary(Op::multiply, own_, pi), Slip::unit, 4, "times pi");
        edit(binary(Op::divide, own_, Term::constant(180, "180.0")), Slip::unit, 4, "over 180");
        edit(binary(Op::divide, Term::constant(1, "1.0"), own_), Slip::arithmetic, 4, "invert");
        edit(unary(Op::abs, own_), Slip::sign, 3, "abs");
        if (is_whole_value_) edit(unary(Op::tan, own_), Slip::function, 4);
    }

    void add_variables() {
        const bool is_name = node_.is("identifier");
        const bool is_leaf = is_name || (node_.is("number_literal") && is_matrix_stage_) ||
                             (is_whole_value_ && node_.is("number_literal"));
        for (const Variable* variable : maker_.schema.variables_at(node_)) {
            const ValueType type = maker_.types.at(place_of(variable->site));
            const std::string_view name = variable->name.text();
            if ((type != ValueType::integer && type != ValueType::real) || name == node_.text() ||
                (type == ValueType::real && !is_real_ && is_index(maker_, node_)))
                continue;
            const Term other = Term::variable(variable->site, variable->name);
            if (is_leaf) {
                edit(other, Slip::variable, is_name ? 2 + 2 * name_distance(name, node_.text()) : 5,
                     is_name ? fmt::format("{} for {}", name, node_.text()) : "");
            }
            if (!is_matrix_stage_ || literal_value(node_) == 0) continue;
            if (!is_whole_value_) {
                // A term of a sum that has lost its factor.
                if (is_name && is_term(node_))
                    edit(binary(Op::multiply, own_, other), Slip::factor, 5);
                continue;
            }
            for (const Op op : {Op::multiply, Op::divide}) {
                edit(binary(op, own_, other), Slip::factor, 5,
                     fmt::format("{} {}", operator_for(op).text, name));
            }
        }
    }

    EditMaker& maker_;
    Node node_;
    Term own_;
    bool is_real_;
    bool is_matrix_stage_;
    bool is_whole_value_;  // It is no operand.
};

}  // namespace

void add_value_edits(EditMaker& maker, Node node) {
    if (node.is("parenthesized_expression")) return;
    if (maker.is_number(node) || maker.type_of(node) == ValueType::boolean)
        ValueEdits(maker, node).add();
}

}  // namespace rastercheck::grader::locate
