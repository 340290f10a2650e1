#include "grader/source/functions.hpp"

#include <algorithm>
#include <optional>

namespace rastercheck::grader {
namespace {

Parameter parameter_in(const Source& source, TokenRange range) {
    Parameter parameter;
    std::vector<std::string_view> parts;
    for (std::size_t token = range.first; token < range.last && source.at(token) != "="; ++token) {
        if (source.at(token) == "[") {
            token = source.closing(token);
        } else {
            parts.push_back(source.at(token));
        }
    }
    const std::size_t count = parts.size();
    const bool only_const_before = count == 2 && parts[0] == "const";
    if (count > 1 && is_word(parts.back()) && parts[count - 2] != "::" && !only_const_before) {
        parameter.name = parts.back();
        parts.pop_back();
    }
    for (const std::string_view part : parts) parameter.type += part;
    return parameter;
}

// The opening brace of the body that follows a parameter list, past any member initialisers.
std::optional<std::size_t> body_after(const Source& source, std::size_t parameters_close) {
    bool initialisers = false;
    for (std::size_t token = parameters_close + 1; token < source.tokens().size(); ++token) {
        const std::string_view text = source.at(token);
        if (text == ";" || text == "=" || text == "}" || text == "namespace") break;
        if (text == ":") initialisers = true;
        if (text == "{" && !(initialisers && is_word(source.at(token - 1)))) return token;
        if (text == "(" && !initialisers && source.at(token - 1) != "noexcept") break;
        if (text == "(" || text == "{") token = source.closing(token);
    }
    return std::nullopt;
}

bool has_token(const Source& source, TokenRange range, std::string_view wanted) {
    for (std::size_t token = range.first; token < range.last; ++token) {
        if (source.at(token) == wanted) return true;
    }
    return false;
}

Function describe(const Source& source, std::size_t first, std::size_t name, std::size_t open) {
    Function function{.name = std::string(source.at(name)),
                      .is_static = has_token(source, {first, name}, "static"),
                      .first = first,
                      .name_at = name,
                      .open = open,
                      .close = source.closing(open)};
    for (std::size_t token = name; source.at(token - 1) == "::"; token -= 2) {
        function.qualifier.insert(0, std::string(source.at(token - 2)) + "::");
    }
    for (const TokenRange range : source.arguments(name + 1)) {
        function.parameters.push_back(parameter_in(source, range));
    }
    return function;
}

}  // namespace

std::vector<Function> functions_in(const Source& source) {
    std::vector<Function> functions;
    std::vector<bool> scope_is_class;
    std::size_t first = 0;  // Of the declaration being read.
    for (std::size_t token = 0; token < source.tokens().size(); ++token) {
        const std::string_view text = source.at(token);
        const auto declares = [&](std::string_view word) {
            return has_token(source, {first, token}, word);
        };
        if (text == "(") {
            const std::optional<std::size_t> open = body_after(source, source.closing(token));
            if (!open || !is_word(source.at(token - 1)) || declares("=")) {
                token = source.closing(token);
                continue;
            }
            functions.push_back(describe(source, first, token - 1, *open));
            functions.back().in_class = !scope_is_class.empty() && scope_is_class.back();
            token = functions.back().close;
        } else if (text == "{") {
            const bool is_class = (declares("class") || declares("struct")) && !declares("enum");
            if (is_class || declares("namespace") || declares("extern")) {
                scope_is_class.push_back(is_class);
            } else {
                token = source.closing(token);
            }
        } else if (text == "}") {
            if (!scope_is_class.empty()) scope_is_class.pop_back();
        } else if (text != ";") {
            continue;
        }
        first = token + 1;
    }
    return functions;
}

bool has_main(const Source& source) {
    for (std::size_t token = 1; token < source.tokens().size(); ++token) {
        if (source.at(token) == "main" && source.at(token + 1) == "(" &&
            is_word(source.at(token - 1))) {
            return true;
        }
    }
    return false;
}

}  // namespace rastercheck::grader
