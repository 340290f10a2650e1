#include "grader/pictures/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace rastercheck::pictures {
namespace {

bool needs_no_quotes(unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-+./,:@").find(static_cast<char>(letter)) != std::string_view::npos;
}

}  // namespace

std::string shell_word(std::string_view text) {
    if (!text.empty() && std::ranges::all_of(text, needs_no_quotes)) return std::string(text);

    // Only the $'…' form can spell a control character without holding it.
    const bool plain = printable(text) == text;
    std::string quoted;
    for (const char letter : text) {
        if (letter == '\'') {
            quoted += plain ? R"('\'')" : R"(\')";
        } else if (letter == '\\' && !plain) {
            quoted += R"(\\)";
        } else {
            quoted += letter;
        }
    }
    return fmt::format("{}'{}'", plain ? "" : "$", printable(quoted));
}

Words::Words(const std::string& language)
    : catalogue_(language.empty() ? grader::language_of_locale() : language) {}

std::string Words::say(const std::string& key, const grader::Values& values) const {
    return catalogue_.say("pictures." + key, values);
}

std::string Words::counted(const std::string& key, std::size_t n, grader::Values values) const {
    values["n"] = std::to_string(n);
    return say(key + (n == 1 ? ".one" : ".many"), values);
}

std::string Words::line(const std::string& label, int width, const std::string& name,
                        const std::string& message) const {
    return fmt::format("{:{}}  {}\n", say(label), width,
                       say("line", {{"name", printable(name)}, {"message", message}}));
}

}  // namespace rastercheck::pictures
