#include "support/text.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace rastercheck::support {
namespace {

bool is_utf8(std::string_view text) {
    try {
        return !nlohmann::json(text).dump().empty();
    } catch (const nlohmann::json::type_error&) {
        return false;
    }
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

}  // namespace rastercheck::support
