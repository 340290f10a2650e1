#include "grader/engine/precedence.hpp"
#include <toml++/toml.h>
#include <algorithm>
#include <stdexcept>
#include "support/files.hpp"
#include "support/locations.hpp"

namespace rastercheck::grader {
namespace {

using TomlNode = toml::node_view<const toml::node>;
using RuleTable = std::map<std::string, FindingRule>;

std::vector<std::string> names_in(TomlNode list) {
    std::vector<std::string> names;
    for (std::size_t at = 0; list[at]; ++at) names.push_back(list[at].value_or(std::string()));
    return names;
}

std::set<std::string> ids_in(TomlNode list, const RuleTable& findings) {
    std::set<std::string> ids;
    for (const std::string& name : names_in(list)) {
        const std::string topic = name.substr(0, name.find('*'));
        bool is_known = false;
        for (const auto& [id, rule] : findings) {
            if (id != name &&
                (topic == name || !id.starts_with(topic) || rule.severity != Severity::fault))
                continue;
            ids.insert(id);
            is_known = true;
        }
        if (!is_known) throw std::logic_error("the precedence names an unknown finding: " + name);
    }
    return ids;
}

Premise premise_in(TomlNode table, const RuleTable& findings) {
    Premise premise{.broken_by = ids_in(table["broken-by"], findings),
                    .checks = names_in(table["checks"]),
                    .blocks = names_in(table["blocks"]),
                    .explains_unjudged = names_in(table["explains-unjudged"])};
    for (const std::string& id : ids_in(table["except"], findings)) premise.broken_by.erase(id);
    if (const toml::table* effects = table["explains"].as_table()) {
        for (const auto& [check, ids] : *effects)
            premise.explains.emplace(check.str(), ids_in(TomlNode(ids), findings));
    }
    return premise;
}

}  // namespace

std::optional<std::string> Precedence::breach(const Premise& premise,
                                              const CheckResults& results) const {
    for (const auto& [check, result] : results) {
        if (!premise.checks.empty() && std::ranges::count(premise.checks, check) == 0) continue;
        std::vector<std::string> raised;
        raised.reserve(result.findings.size() + 1);
        for (const Finding& finding : result.findings) raised.push_back(finding.id);
        if (result.state == CheckResult::State::blocked) raised.push_back(result.blocked_by);
        if (result.state == CheckResult::State::unjudged) raised.push_back(note_for_unjudged);
        const auto id = std::ranges::find_first_of(raised, premise.broken_by);
        if (id != raised.end()) return *id;
    }
    return std::nullopt;
}

Precedence parse_precedence(std::string_view text, const RuleTable& findings) {
    const toml::table table = toml::parse(text);
    Precedence precedence{table["note-for-unjudged"].value_or(std::string())};
    for (const auto& [name, premise] : table["premise"].ref<toml::table>())
        precedence.premises.emplace(name.str(), premise_in(TomlNode(premise), findings));
    return precedence;
}

const Precedence& shipped_precedence() {
    static const Precedence precedence =
        parse_precedence(support::read_file(support::resource("grader/catalogue/precedence.toml")),
                         default_finding_rules());
    return precedence;
}

}  // namespace rastercheck::grader
