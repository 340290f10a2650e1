#include "grader/results/text.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace rastercheck::grader {
namespace {

std::string valid_utf8(std::string_view bytes) {
    using nlohmann::json;
    return json::parse(json(bytes).dump(-1, ' ', false, json::error_handler_t::replace));
}

}  // namespace

std::string harmless(std::string_view text) {
    const std::string valid = valid_utf8(text);
    std::string shown;
    for (std::size_t i = 0; i < valid.size(); ++i) {
        const auto byte = static_cast<unsigned char>(valid[i]);
        // U+0080 to U+009F are controls too.
        if (byte == 0xC2 && static_cast<unsigned char>(valid[i + 1]) < 0xA0) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(valid[++i]));
        } else if (byte == '\t') {
            shown += "    ";
        } else if (byte < 0x20 || byte == 0x7F) {
            shown += fmt::format("\\x{:02x}", byte);
        } else {
            shown += valid[i];
        }
    }
    return shown;
}

std::string points_text(double points) {
    return fmt::format("{:.10g}", points);
}

}  // namespace rastercheck::grader
