#include "grader/catalogue/catalogue.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <utility>
#include <vector>

#include "grader/catalogue/finding_rules.hpp"
#include "grader/catalogue/traits.hpp"
#include "support/locations.hpp"

namespace rastercheck::grader {
namespace {

std::vector<toml::table> tables_in(const std::string& folder) {
    std::vector<toml::table> tables;
    for (const auto& file :
         std::filesystem::directory_iterator(support::resource("grader/catalogue/" + folder))) {
        if (file.path().extension() == ".toml")
            tables.push_back(toml::parse_file(file.path().string()));
    }
    return tables;
}

// A topic, such as "model", holds its findings. Each of them has a table for each language.
const toml::table& topics() {
    static const toml::table all = [] {
        toml::table merged;
        for (toml::table& file : tables_in("findings"))
            for (auto&& [topic, entry] : file) merged.insert(topic, std::move(*entry.as_table()));
        return merged;
    }();
    return all;
}

bool is_language(std::string_view key) {
    return key == "en" || key == "zh";
}

void flatten(const std::string& prefix, const toml::table& table,
             std::map<std::string, std::string>& texts) {
    for (const auto& [key, node] : table) {
        const std::string path = prefix + std::string(key.str());
        if (node.is_table()) {
            flatten(path + '.', *node.as_table(), texts);
        } else {
            texts[path] = node.value_or(std::string());
        }
    }
}

template <class Visit>
void for_each_finding(Visit visit) {
    for (const auto& [topic, findings] : topics()) {
        for (const auto& [name, entry] : *findings.as_table()) {
            if (is_language(name) || name == "place") continue;
            visit(std::string(topic.str()) + '.' + std::string(name.str()), *entry.as_table());
        }
    }
}

FindingRule rule_of(const std::string& id, const toml::table& entry) {
    const auto choice = [&](const char* key, const auto& names) {
        const auto name = std::ranges::find(names, entry[key].value_or(names[0]));
        if (name == names.end()) throw std::logic_error(id + " has an unknown " + key);
        return name - names.begin();
    };
    constexpr std::array<std::string_view, 3> kind_names{"", "item", "proportional"};
    return {static_cast<Severity>(choice("severity", severity_names)),
            {static_cast<Price::Kind>(choice("points", kind_names)), entry["points"].value_or(0.0)},
            static_cast<Basis>(choice("basis", basis_names))};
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

const std::map<std::string, FindingRule>& default_finding_rules() {
    static const auto rules = [] {
        std::map<std::string, FindingRule> read;
        for_each_finding([&](const std::string& id, const toml::table& entry) {
            read[id] = rule_of(id, entry);
        });
        return read;
    }();
    return rules;
}

std::vector<std::string> topics_in_order() {
    std::vector<std::string> names;
    for (const auto& [topic, entry] : topics()) names.emplace_back(topic.str());
    std::ranges::stable_sort(
        names, {}, [](const std::string& topic) { return topics()[topic]["place"].value_or(0); });
    return names;
}

std::vector<std::string> traits_of(const std::string& id, const std::string& variant) {
    const auto entry = topics().at_path(id);
    std::vector<std::string> traits;
    for (const auto& listed : {entry["traits"], entry["variant-traits"][variant]}) {
        if (!listed.is_array()) continue;
        for (const toml::node& trait : *listed.as_array()) {
            traits.push_back(trait.value_or(std::string()));
            if (std::ranges::count(trait_names, traits.back()) == 0)
                throw std::logic_error(id + " has an unknown trait");
        }
    }
    return traits;
}

bool has_trait(Trait trait, const std::string& id, const std::string& variant) {
    const std::string_view name = trait_names.at(static_cast<std::size_t>(trait));
    return std::ranges::count(traits_of(id, variant), name) > 0;
}

Catalogue::Catalogue(std::string language) : language_(std::move(language)) {
    for (const toml::table& file : tables_in(language_)) flatten("", file, texts_);
    const auto add = [&](const std::string& id, const toml::table& entry) {
        if (const toml::table* words = entry[language_].as_table())
            flatten(id + '.', *words, texts_);
    };
    for (const auto& [topic, entry] : topics()) add(std::string(topic.str()), *entry.as_table());
    for_each_finding(add);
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
