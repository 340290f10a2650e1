#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "grader/cli/commands.hpp"
#include "grader/cli/console.hpp"
#include "grader/results/text.hpp"
#include "grader/rubric/nearest.hpp"
#include "grader/rubric/rubric.hpp"
#include "support/errors.hpp"

namespace rastercheck::cli {
namespace {

using grader::Catalogue;
using grader::FindingRule;

std::string topic_of(const std::string& id) {
    return id.substr(0, id.find('.'));
}

std::vector<std::string> ids_in(std::string_view topic, const grader::Rubric& rubric) {
    std::vector<std::string> ids;
    for (const auto& [id, rule] : rubric.findings) {
        if (topic_of(id) == topic) ids.push_back(id);
    }
    std::ranges::stable_sort(ids, {},
                             [&](const auto& id) { return rubric.findings.at(id).severity; });
    return ids;
}

std::string price_text(const FindingRule& rule, const Catalogue& words) {
    // In the order of Price::Kind.
    constexpr std::array keys{"explain.fixed", "explain.item", "explain.proportional"};
    const std::string cost = words.say(keys.at(static_cast<std::size_t>(rule.price.kind)),
                                       {{"points", grader::points_text(rule.price.points)}});
    return words.say(
        fmt::format("explain.{}", name_of(rule.severity)),
        {{"cost", cost}, {"basis", words.say(fmt::format("basis.{}", name_of(rule.basis)))}});
}

std::string lesson_text(const std::string& id, const FindingRule& rule, const Catalogue& words) {
    std::string text =
        fmt::format("{}\n\n{}\n", price_text(rule, words), words.say(id + ".lesson"));
    if (words.has(id + ".hint")) {
        text += fmt::format("\n{}{}\n", words.say("terminal.hint"), words.say(id + ".hint"));
    }
    return text;
}

// Formulas are indented, and so are code blocks already. Prose must not be read as Markdown.
std::string markdown_of(const std::string& text) {
    std::istringstream lines(text);
    std::string escaped;
    for (std::string line; std::getline(lines, line);) {
        for (const char letter : line) {
            if (!line.starts_with("    ") && (letter == '<' || letter == '*')) escaped += '\\';
            escaped += letter;
        }
        escaped += '\n';
    }
    return escaped;
}

}  // namespace

int explain(const std::string& id, const std::string& language) {
    Console console(language);
    const Catalogue& words = console.words();
    const grader::Rubric rubric = grader::load_rubric();
    if (id.empty()) {
        for (const std::string& topic : grader::topics_in_order()) {
            for (const std::string& each : ids_in(topic, rubric)) {
                console.print(fmt::format("{:<31}{}\n", each, words.say(each + ".title")));
            }
        }
        return 0;
    }
    if (!rubric.findings.contains(id)) {
        throw support::InputError(
            fmt::format(R"(There is no finding "{}"; the nearest valid one is "{}".)", id,
                        grader::nearest_name(id, grader::names_in(rubric.findings))));
    }
    const std::string topic = topic_of(id);
    console.print(fmt::format("{}: {}\n", id, words.say(id + ".title")));
    console.print(console.terminal().prose(
        fmt::format("{}\n{}\n\n{}\n", lesson_text(id, rubric.findings.at(id), words),
                    words.say("explain.background", {{"topic", words.say(topic + ".title")}}),
                    words.say(topic + ".background"))));
    return 0;
}

int explain_all_in_markdown(const std::string& language) {
    Console console(language);
    const Catalogue& words = console.words();
    const grader::Rubric rubric = grader::load_rubric();
    std::string page = words.say("explain.page") + '\n';
    for (const std::string& topic : grader::topics_in_order()) {
        page += fmt::format("\n## {}\n\n{}", words.say(fmt::format("{}.title", topic)),
                            markdown_of(words.say(fmt::format("{}.background", topic))));
        for (const std::string& id : ids_in(topic, rubric)) {
            page += fmt::format("\n### {}\n\n**{}**\n\n{}", id, words.say(id + ".title"),
                                markdown_of(lesson_text(id, rubric.findings.at(id), words)));
        }
    }
    console.print(page);
    return 0;
}

}  // namespace rastercheck::cli
