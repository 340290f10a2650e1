#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// A light reading of C++: enough to find files, functions and calls. It never judges behaviour.
namespace rastercheck::grader {

struct Token {
    std::string text;  // A word, a number, `::`, `->` or one other character. A literal is `"`.
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Include {
    std::string name;       // With forward slashes.
    std::size_t begin = 0;  // Of the name with its quotes or angle brackets.
    std::size_t end = 0;
};

// From `first` up to, but without, `last`.
struct TokenRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

class Source {
public:
    explicit Source(std::string_view bytes);

    // The same lines with LF endings, no byte order mark, and no comments.
    const std::string& code() const { return code_; }
    const std::vector<Include>& includes() const { return includes_; }
    const std::vector<std::string>& macros() const { return macros_; }
    // Without directives, or what `#if 0` hides.
    const std::vector<Token>& tokens() const { return tokens_; }

    // Empty outside the file, so that a pattern can look past either end.
    std::string_view at(std::size_t token) const;
    int line_of(std::size_t token) const;
    bool mentions(std::string_view plain) const;

    // The bracket that closes the one at `open`, or the end of the file.
    std::size_t closing(std::size_t open) const;
    std::vector<TokenRange> arguments(std::size_t open) const;

private:
    std::string code_;
    std::vector<Include> includes_;
    std::vector<std::string> macros_;
    std::vector<Token> tokens_;
};

bool is_word(std::string_view token);

// Lower case without underscores, so that insideTriangle and inside_triangle are one name.
std::string plain_name(std::string_view name);

}  // namespace rastercheck::grader
