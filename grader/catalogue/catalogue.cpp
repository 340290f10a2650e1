#include "grader/catalogue/catalogue.hpp"

#include <toml++/toml.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/locations.hpp"

namespace rastercheck::grader {
namespace {

void flatten(const toml::table& file, std::map<std::string, std::string>& texts) {
    std::vector<std::pair<std::string, const toml::table*>> pending{{"", &file}};
    while (!pending.empty()) {
        const auto [prefix, table] = pending.back();
        pending.pop_back();
        for (const auto& [key, node] : *table) {
            const std::string path = prefix + std::string(key.str());
            if (node.is_table()) {
                pending.emplace_back(path + '.', node.as_table());
            } else {
                texts[path] = node.value_or(std::string());
            }
        }
    }
}

// Unlike fmt, this survives a missing value: a gap in a sentence must not cost a student the grade.
std::string fill(std::string text, const Values& values) {
    for (std::size_t open = text.find('{'); open != std::string::npos;) {
        const std::size_t length = text.find('}', open) - open + 1;
        const auto value = values.find(text.substr(open + 1, length - 2));
        const std::string filling = value != values.end() ? value->second : "?";
        text.replace(open, length, filling);
        open = text.find('{', open + filling.size());
    }
    return text;
}

}  // namespace

Catalogue::Catalogue(std::string language) : language_(std::move(language)) {
    const std::filesystem::path folder = support::resource("grader/catalogue/" + language_);
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        if (file.path().extension() != ".toml") continue;
        flatten(toml::parse_file(file.path().string()), texts_);
    }
}

std::string Catalogue::say(const std::string& key, const Values& values) const {
    if (!has(key)) throw std::logic_error("the " + language_ + " catalogue lacks " + key);
    return fill(texts_.at(key), values);
}

std::string Catalogue::about(const std::string& id, const std::string& variant,
                             const std::string& field, const Values& values) const {
    const std::string own = id + '.' + variant + '.' + field;
    const std::string usual = id + '.' + field;
    if (has(own)) return say(own, values);
    return has(usual) ? say(usual, values) : "";
}

std::string language_of_locale() {
    // POSIX's order. The variables are read directly, as the locale may not be installed.
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* locale = std::getenv(variable); locale != nullptr && *locale != '\0') {
            return std::string_view(locale).starts_with("zh") ? "zh" : "en";
        }
    }
    return "en";
}

}  // namespace rastercheck::grader
