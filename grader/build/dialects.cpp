#include "grader/build/dialects.hpp"

#include <toml++/toml.h>

#include "support/locations.hpp"

namespace rastercheck::grader {
namespace {

using TomlNode = toml::node_view<const toml::node>;

std::string text(TomlNode node) {
    return node.value_or(std::string());
}

std::set<std::string> texts(TomlNode list) {
    std::set<std::string> all;
    for (std::size_t at = 0; list[at]; ++at) all.insert(text(list[at]));
    return all;
}

Dialects read_dialects() {
    const toml::table table =
        toml::parse_file((support::resource("grader/build") / "dialects.toml").string());
    Dialects read{texts(table["taken-names"]), texts(table["generated-headers"])};
    for (std::size_t at = 0; const TomlNode entry = table["spelling"][at]; ++at) {
        read.spellings.push_back({text(entry["what"]), std::regex(text(entry["error"])),
                                  std::regex(text(entry["find"])), text(entry["put"])});
    }
    for (std::size_t at = 0; const TomlNode entry = table["header"][at]; ++at) {
        read.headers.push_back({text(entry["header"]), texts(entry["names"]), text(entry["error"]),
                                text(entry["if-code-has"])});
    }
    for (const auto& [key, standard] : {std::pair{"standard-headers", 17}, {"cpp20-headers", 20}}) {
        for (const auto& [header, names] : table[key].ref<toml::table>()) {
            read.headers.push_back({.header = std::string(header.str()),
                                    .names = texts(TomlNode(names)),
                                    .standard = standard});
        }
    }
    return read;
}

}  // namespace

const Dialects& dialects() {
    static const Dialects read = read_dialects();
    return read;
}

}  // namespace rastercheck::grader
