// The single edits, and the groups of them that are one slip: it was copied from x to y, or to each
// edge, or two things changed places.
#include "grader/locate/candidates.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <span>

#include "grader/locate/edit_maker.hpp"

namespace rastercheck::grader::locate {
namespace {

using Group = std::vector<std::size_t>;  // Indices of single edits, in the order of the text.

constexpr int most_lines_apart = 8;

Node node_of(const Edit& edit) {
    return edit.changes[0].node;
}

Node statement_of(const Edit& edit) {
    return node_of(edit).enclosing({"expression_statement", "declaration", "return_statement",
                                    "condition_clause", "for_statement", "function_definition"});
}

// Alike for code that differs only in its names and numbers.
std::string shape_of(Node node) {
    // An operator or a name is seen with what it belongs to.
    if (node.is_any({"identifier", "field_identifier"}) || node.kind() == node.text())
        node = node.parent();
    std::string shape(node.parent().kind());
    for (const Node token : node.tokens()) shape += token.kind().substr(0, 2);
    return shape;
}

// The name of a variable's twin along the other axis.
std::string for_y(std::string_view name) {
    std::string other(name);
    std::ranges::replace(other, 'x', 'y');
    std::ranges::replace(other, 'i', name.size() == 1 ? 'j' : 'i');
    return other;
}

class Grouper {
public:
    explicit Grouper(const Edits& singles) : singles_(singles) {}

    Edits groups() && {
        std::map<std::string, Group> by_action;
        std::map<std::size_t, Group> by_statement;
        for (std::size_t at = 0; at < singles_.size(); ++at) {
            if (singles_[at].action.empty()) continue;
            by_action[singles_[at].action].push_back(at);
            by_statement[statement_of(singles_[at]).begin()].push_back(at);
        }
        for (const auto& [action, alike] : by_action) add_repetitions(alike);
        for (const auto& [offset, near] : by_statement) add_exchanges(near);
        return std::move(groups_);
    }

private:
    template <class Key>
    auto split(const Group& group, Key key) const {
        std::map<decltype(key(singles_[0])), Group> parts;
        for (const std::size_t at : group) parts[key(singles_[at])].push_back(at);
        return parts;
    }

    void add(Group group, std::optional<Slip> slip = std::nullopt) {
        std::ranges::sort(group);
        if (group.size() < 2 || !seen_.insert(group).second) return;
        Edit joined = singles_[group[0]];
        for (const std::size_t at : std::span(group).subspan(1)) {
            const Edit& next = singles_[at];
            if (overlap(joined, next)) return;
            joined.cost = std::max(joined.cost, next.cost);
            joined.changes.push_back(next.changes[0]);
            joined.settings.insert(joined.settings.end(), next.settings.begin(),
                                   next.settings.end());
            joined.places.insert(joined.places.end(), next.places.begin(), next.places.end());
        }
        joined.slip = slip.value_or(joined.slip);
        joined.cost += group.size() == 2 ? 1 : 2;
        groups_.push_back(std::move(joined));
    }

    void add_repetitions(const Group& alike) {
        const auto offset = [](const Edit& edit) { return statement_of(edit).begin(); };
        const auto shape = [](const Edit& edit) { return shape_of(node_of(edit)); };
        for (const auto& [statement, group] : split(alike, offset)) add(group);
        for (const auto& [key, group] : split(alike, shape)) {
            add(group);
            for (const auto& [statement, part] : split(group, offset)) add(part);
            // The twin comes next, or after the code for the other end of the same axis.
            for (std::size_t at = 0; at < group.size(); ++at) {
                for (std::size_t twin = at + 1; twin < std::min(at + 3, group.size()); ++twin) {
                    const int lines =
                        node_of(singles_[group[twin]]).line() - node_of(singles_[group[at]]).line();
                    if (lines <= most_lines_apart) add({group[at], group[twin]});
                }
            }
        }
        // To negate each use of `s` is also to take the sign from each `-s`.
        const auto uses = split(alike, [](const Edit& edit) {
            const Node node = node_of(edit);
            return std::string(
                (node.is("unary_expression") ? node.field("argument") : node).text());
        });
        for (auto [text, group] : uses) {
            add(group);
            if (const auto twins = uses.find(for_y(text));
                twins != uses.end() && twins->first != text) {
                group.insert(group.end(), twins->second.begin(), twins->second.end());
                add(group);
            }
        }
    }

    void add_exchanges(const Group& near) {
        const auto by_swap = split(near, [](const Edit& edit) {
            return std::pair{std::string(node_of(edit).text()), edit.changes[0].text};
        });
        for (const auto& [swap, group] : by_swap) {
            const auto reverse = by_swap.find({swap.second, swap.first});
            if (reverse == by_swap.end()) continue;
            for (const std::size_t one : group) {
                // Only with the nearest that follows, or a long statement would have hundreds.
                const auto other = std::ranges::find_if(reverse->second, [&](std::size_t at) {
                    return node_of(singles_[at]).begin() > node_of(singles_[one]).begin();
                });
                if (other != reverse->second.end()) add({one, *other}, Slip::order);
            }
        }
        // `low.x()` for `high.y()`.
        for (const std::size_t component : near) {
            const Node field = node_of(singles_[component]);
            if (!field.is("field_identifier")) continue;
            for (const std::size_t object : near) {
                if (node_of(singles_[object]) == field.parent().field("argument"))
                    add({object, component}, Slip::variable);
            }
        }
    }

    const Edits& singles_;
    std::set<Group> seen_;
    Edits groups_;
};

}  // namespace

Edits candidates_in(const Schema& schema, const SiteTypes& types) {
    EditMaker maker(schema, types);
    for (const Node node : schema.suspect().function->definition.descendants()) {
        if (node.kind() == node.text() && !node.is_any({"true", "false"})) continue;
        add_value_edits(maker, node);
        add_operator_edits(maker, node);
        if (is_shader(schema.suspect().stage)) add_shading_edits(maker, node);
    }
    for (const Site& site : schema.sites()) add_statement_edits(maker, site);

    Edits edits = std::move(maker.edits);
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return node_of(edit).begin(); });
    std::ranges::move(Grouper(edits).groups(), std::back_inserter(edits));
    return edits;
}

}  // namespace rastercheck::grader::locate
