#include "grader/pictures/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

namespace rastercheck::pictures {
namespace {

bool is_utf8(std::string_view text) {
    try {
        return !nlohmann::json(text).dump().empty();
    } catch (const nlohmann::json::type_error&) {
        return false;
    }
}

bool needs_no_quotes(unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-+./,:@").find(static_cast<char>(letter)) != std::string_view::npos;
}

}  // namespace

std::string printable(std::string_view text) {
    const bool utf8 = is_utf8(text);
    const auto byte = [&](std::size_t i) -> unsigned {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
    };
    // U+0080 to U+009F are controls too.
    const auto starts_control = [&](std::size_t i) {
        return byte(i) == 0xC2 && byte(i + 1) < 0xA0;
    };

    std::string shown;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool control = byte(i) < 0x20 || byte(i) == 0x7F || starts_control(i) ||
                             (i > 0 && starts_control(i - 1));
        if (control || (!utf8 && byte(i) >= 0x80)) {
            shown += fmt::format("\\x{:02x}", byte(i));
        } else {
            shown += text[i];
        }
    }
    return shown;
}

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

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace rastercheck::pictures
