#include "grader/source/source.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

namespace rastercheck::grader {
namespace {

bool is_ascii(char letter) {
    return static_cast<unsigned char>(letter) < 128;
}

bool in_word(char letter) {
    return !is_ascii(letter) || std::isalnum(letter) != 0 || letter == '_';
}

std::string with_line_feeds(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes.substr(at, 2) != "\r\n") text += bytes[at] == '\r' ? '\n' : bytes[at];
    }
    return text;
}

// The second byte of a GBK character can be a backslash, which then continues no line.
std::size_t end_of_line(std::string_view text, std::size_t at) {
    at = text.find('\n', at);
    while (at < text.size() && at >= 2 && text[at - 1] == '\\' && is_ascii(text[at - 2])) {
        at = text.find('\n', at + 1);
    }
    return std::min(at, text.size());
}

// The end of the word, number or literal that starts at `at`, or of that one character.
std::size_t end_of_token(std::string_view text, std::size_t at) {
    const char first = text[at];
    std::size_t end = at + 1;
    if (text.substr(at, 2) == "R\"") {
        const std::string mark(text.substr(at + 2, text.find('(', at) - at - 2));
        const std::size_t close = text.find(")" + mark + "\"", at);
        return close == std::string_view::npos ? at + 2 : close + mark.size() + 2;
    }
    if (first == '"' || first == '\'') {
        while (end < text.size() && text[end] != first && text[end] != '\n') {
            end += text[end] == '\\' ? 2 : 1;
        }
        return std::min(end + (end < text.size() && text[end] == first ? 1 : 0), text.size());
    }
    if (!in_word(first))
        return text.substr(at, 2) == "::" || text.substr(at, 2) == "->" ? at + 2 : end;
    const bool number = !is_word(text.substr(at, 1));
    while (end < text.size() && (in_word(text[end]) || (number && text[end] == '\''))) ++end;
    return end;
}

std::string without_comments(std::string_view text) {
    std::string code;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view start = text.substr(at, 2);
        std::size_t end = 0;
        if (start == "//") {
            end = end_of_line(text, at);
        } else if (start == "/*" && text.find("*/", at + 2) != std::string_view::npos) {
            end = text.find("*/", at + 2) + 2;
        } else {
            end = end_of_token(text, at);
            code += text.substr(at, end - at);
            at = end;
            continue;
        }
        code += ' ';
        code.append(std::count(text.begin() + at, text.begin() + end, '\n'), '\n');
        at = end;
    }
    return code;
}

// Which branches of #if are read. Both usually are, but not the second where the first leaves a
// brace open: the two would then open it twice.
class Branches {
public:
    void follow(const std::string& directive, const std::string& condition) {
        if (directive.starts_with("if")) {
            open_.push_back({directive == "if" && condition == "0", depth_});
        } else if (!open_.empty() && directive.starts_with("el")) {
            open_.back().hidden = depth_ != open_.back().depth;
        } else if (!open_.empty() && directive == "endif") {
            open_.pop_back();
        }
    }
    void count(std::string_view token) {
        depth_ += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
    }
    bool hidden() const { return std::ranges::any_of(open_, &Branch::hidden); }

private:
    struct Branch {
        bool hidden;
        int depth;
    };
    std::vector<Branch> open_;
    int depth_ = 0;
};

}  // namespace

Source::Source(std::string_view bytes) : code_(without_comments(with_line_feeds(bytes))) {
    Branches branches;
    for (std::size_t at = 0, end = 0; at < code_.size(); at = end) {
        if (code_[at] == '#') {
            end = end_of_line(code_, at);
            std::string directive;
            std::string condition;
            std::istringstream(code_.substr(at + 1, end - at - 1)) >> directive >> condition;
            branches.follow(directive, condition);
            if (directive == "define" && is_word(condition))
                macros_.push_back(condition.substr(0, end_of_token(condition, 0)));
            const std::size_t open = code_.find_first_of("<\"", at);
            const std::size_t close = open < end ? code_.find_first_of(">\"", open + 1) : end;
            if (directive.starts_with("include") && close < end) {
                std::string name = code_.substr(open + 1, close - open - 1);
                std::ranges::replace(name, '\\', '/');
                includes_.push_back({name, open, close + 1});
            }
            continue;
        }
        end = end_of_token(code_, at);
        if (branches.hidden() || (is_ascii(code_[at]) && std::isspace(code_[at]) != 0)) continue;
        const bool literal = code_[at] == '\'' || code_[end - 1] == '"';
        tokens_.push_back({literal ? "\"" : code_.substr(at, end - at), at, end});
        branches.count(tokens_.back().text);
    }
}

std::string_view Source::at(std::size_t token) const {
    return token < tokens_.size() ? std::string_view(tokens_[token].text) : std::string_view();
}

int Source::line_of(std::size_t token) const {
    const std::size_t offset = tokens_[std::min(token, tokens_.size() - 1)].begin;
    return 1 + static_cast<int>(std::count(code_.data(), code_.data() + offset, '\n'));
}

bool Source::mentions(std::string_view plain) const {
    return std::ranges::any_of(tokens_, [&](const Token& token) {
        return token.text.size() >= plain.size() && plain_name(token.text) == plain;
    });
}

std::size_t Source::closing(std::size_t open) const {
    const std::string_view opener = at(open);
    const std::string_view closer = opener == "(" ? ")" : opener == "[" ? "]" : "}";
    int depth = 0;
    for (std::size_t token = open; token < tokens_.size(); ++token) {
        if (at(token) == opener) ++depth;
        if (at(token) == closer && --depth == 0) return token;
    }
    return tokens_.size();
}

std::vector<TokenRange> Source::arguments(std::size_t open) const {
    std::vector<TokenRange> list;
    const std::size_t close = closing(open);
    if (close == tokens_.size()) return list;
    std::size_t first = open + 1;
    int templates = 0;
    for (std::size_t token = first; token <= close; ++token) {
        const std::string_view text = at(token);
        if (text == "<" && is_word(at(token - 1))) ++templates;
        if (text == ">" && templates > 0) --templates;
        if (text == "(" || text == "[" || text == "{") {
            token = closing(token);
        } else if ((token == close || (text == "," && templates == 0)) && token > first) {
            list.push_back({first, token});
            first = token + 1;
        }
    }
    return list;
}

bool is_word(std::string_view token) {
    return !token.empty() && in_word(token[0]) && (token[0] < '0' || token[0] > '9');
}

std::string plain_name(std::string_view name) {
    std::string plain;
    for (const unsigned char letter : name) {
        if (letter != '_') plain += static_cast<char>(std::tolower(letter));
    }
    return plain;
}

}  // namespace rastercheck::grader
