#include "grader/source/syntax.hpp"

#include <tree_sitter/api.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

extern "C" const TSLanguage* tree_sitter_cpp();

namespace rastercheck::grader {
namespace {

using OwnedTree = std::unique_ptr<TSTree, decltype(&ts_tree_delete)>;

OwnedTree parse(std::string_view text) {
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(),
                                                                        ts_parser_delete);
    if (!ts_parser_set_language(parser.get(), tree_sitter_cpp())) {
        throw std::runtime_error("the C++ grammar needs libtree-sitter 0.20.3 or later");
    }
    return {ts_parser_parse_string(parser.get(), nullptr, text.data(), text.size()),
            ts_tree_delete};
}

}  // namespace

SyntaxTree::SyntaxTree(std::string text, std::string_view view) : text_(std::move(text)) {
    const OwnedTree tree = parse(view);
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
    std::size_t parent = 0;
    for (bool more = true; more;) {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        const char* field = ts_tree_cursor_current_field_name(&cursor);
        entries_.push_back({.kind = ts_node_type(node),
                            .field = field == nullptr ? "" : field,
                            .begin = ts_node_start_byte(node),
                            .end = ts_node_end_byte(node),
                            .line = static_cast<int>(ts_node_start_point(node).row) + 1,
                            .last_line = static_cast<int>(ts_node_end_point(node).row) + 1,
                            .parent = parent,
                            .after = entries_.size() + 1,
                            .is_named = ts_node_is_named(node)});
        if (ts_node_is_missing(node) || entries_.back().kind == "ERROR") ++errors_;
        if (ts_tree_cursor_goto_first_child(&cursor)) {
            parent = entries_.size() - 1;
            continue;
        }
        while (more && !ts_tree_cursor_goto_next_sibling(&cursor)) {
            more = ts_tree_cursor_goto_parent(&cursor);
            entries_[parent].after = entries_.size();
            parent = entries_[parent].parent;
        }
    }
    ts_tree_cursor_delete(&cursor);
}

std::string_view Node::kind() const {
    return *this ? tree_->entries_[index_].kind : "";
}

bool Node::is_any(std::initializer_list<std::string_view> kinds) const {
    return std::ranges::find(kinds, kind()) != kinds.end();
}

std::string_view Node::text() const {
    return *this ? std::string_view(tree_->text_).substr(begin(), end() - begin()) : "";
}

std::size_t Node::begin() const {
    return *this ? tree_->entries_[index_].begin : 0;
}

std::size_t Node::end() const {
    return *this ? tree_->entries_[index_].end : 0;
}

int Node::line() const {
    return *this ? tree_->entries_[index_].line : 0;
}

int Node::last_line() const {
    return *this ? tree_->entries_[index_].last_line : 0;
}

Node Node::parent() const {
    return index_ == 0 ? Node() : Node(tree_, tree_->entries_[index_].parent);
}

Node Node::enclosing(std::initializer_list<std::string_view> kinds) const {
    Node above = parent();
    while (above && !above.is_any(kinds)) above = above.parent();
    return above;
}

std::string_view Node::field_name() const {
    return *this ? tree_->entries_[index_].field : "";
}

Node Node::field(std::string_view name) const {
    const std::vector<Node> found = fields(name);
    return found.empty() ? Node() : found.front();
}

std::vector<Node> Node::fields(std::string_view name) const {
    std::vector<Node> found = all_children();
    std::erase_if(found, [&](Node child) { return child.field_name() != name; });
    return found;
}

std::vector<Node> Node::children() const {
    std::vector<Node> found = all_children();
    std::erase_if(found, [&](Node child) {
        return !tree_->entries_[child.index_].is_named || child.is("comment");
    });
    return found;
}

Node Node::first_child() const {
    const std::vector<Node> found = children();
    return found.empty() ? Node() : found.front();
}

std::vector<Node> Node::descendants() const {
    std::vector<Node> found;
    for (std::size_t at = index_; *this && at < tree_->entries_[index_].after; ++at) {
        found.emplace_back(tree_, at);
    }
    return found;
}

std::vector<Node> Node::tokens() const {
    std::vector<Node> found = descendants();
    std::erase_if(found, [&](Node node) {
        return tree_->entries_[node.index_].after > node.index_ + 1 || node.is("comment") ||
               node.text().empty();
    });
    return found;
}

std::vector<Node> Node::all_children() const {
    std::vector<Node> found;
    if (!*this) return found;
    const auto& entries = tree_->entries_;
    for (std::size_t at = index_ + 1; at < entries[index_].after; at = entries[at].after) {
        found.emplace_back(tree_, at);
    }
    return found;
}

}  // namespace rastercheck::grader
