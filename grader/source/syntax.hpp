#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace rastercheck::grader {

class SyntaxTree;

inline const std::initializer_list<std::string_view> loop_kinds{"for_statement", "for_range_loop",
                                                                "while_statement", "do_statement"};

// A handle on one node of a SyntaxTree, or on none. Any question may be put to none, so that a
// path of fields needs one test, at its end. Kinds and fields are those of tree-sitter's C++
// grammar, in its node-types.json.
class Node {
public:
    Node() = default;
    Node(const SyntaxTree* tree, std::size_t index) : tree_(tree), index_(index) {}

    explicit operator bool() const { return tree_ != nullptr; }
    bool operator==(const Node&) const = default;

    std::string_view kind() const;  // A keyword or an operator is its own kind.
    bool is(std::string_view kind) const { return this->kind() == kind; }
    bool is_any(std::initializer_list<std::string_view> kinds) const;
    std::string_view text() const;
    std::size_t begin() const;
    std::size_t end() const;
    int line() const;
    int last_line() const;
    bool contains(Node other) const { return begin() <= other.begin() && other.end() <= end(); }

    Node parent() const;
    Node enclosing(std::initializer_list<std::string_view> kinds) const;  // The nearest above.
    std::string_view field_name() const;                                  // In its parent.
    Node field(std::string_view name) const;
    std::vector<Node> fields(std::string_view name) const;
    std::vector<Node> children() const;  // Without punctuation, keywords and comments.
    Node first_child() const;
    std::vector<Node> descendants() const;  // Itself first, then in the order of the text.
    std::vector<Node> tokens() const;       // Its leaves, without comments.

private:
    std::vector<Node> all_children() const;

    const SyntaxTree* tree_ = nullptr;
    std::size_t index_ = 0;
};

// What tree-sitter makes of one file, with no header read and no macro expanded. Code that does
// not parse lies under nodes of the kind ERROR.
class SyntaxTree {
public:
    // `view` is what the parser reads: `text`, with some characters replaced.
    SyntaxTree(std::string text, std::string_view view);

    const std::string& text() const { return text_; }
    Node root() const { return {this, 0}; }
    int errors() const { return errors_; }

private:
    friend class Node;
    // In preorder, so that no walk needs recursion, however deep a file nests.
    struct Entry {
        std::string_view kind;
        std::string_view field;
        std::size_t begin = 0;
        std::size_t end = 0;
        int line = 0;
        int last_line = 0;
        std::size_t parent = 0;
        std::size_t after = 0;  // The index past its last descendant.
        bool is_named = false;
    };

    std::string text_;
    std::vector<Entry> entries_;
    int errors_ = 0;
};

}  // namespace rastercheck::grader
