#include "grader/results/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "grader/results/text.hpp"
#include "support/text.hpp"

namespace rastercheck::grader {
namespace {

using support::printable;

constexpr std::size_t finding_indent = 8;
constexpr std::size_t detail_indent = 10;

}  // namespace

std::string Terminal::say(const std::string& key, const Values& values) const {
    return printable(words_.say("terminal." + key, values));
}

std::string Terminal::line(const std::string& key, const Values& values) const {
    return say(key, values) + '\n';
}

std::string Terminal::prose(const std::string& text) const {
    constexpr std::size_t easy_to_read = 100;
    return reflowed(text, std::min(screen_.columns, easy_to_read));
}

std::string Terminal::paint(const std::string& text, Style style) const {
    if (!screen_.coloured || style == Style::plain) return text;
    return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text);
}

std::string Terminal::paragraph(std::size_t indent, std::size_t hang, const std::string& label,
                                Style style, const std::string& text) const {
    std::string shown;
    for (std::string one : wrapped(label + text, screen_.columns - indent - hang)) {
        if (shown.empty() && one.starts_with(label)) {
            one.replace(0, label.size(), paint(label, style));
        }
        shown += std::string(shown.empty() ? indent : indent + hang, ' ') + one + '\n';
    }
    return shown;
}

std::string Terminal::score(const Summary& summary) const {
    return say(summary.bonus > 0 ? "points-and-bonus" : "points",
               {{"earned", points_text(summary.earned)},
                {"possible", points_text(summary.possible)},
                {"bonus", points_text(summary.bonus)}});
}

std::string Terminal::log(const std::string& text) const {
    constexpr int most_lines = 12;
    constexpr std::size_t longest_line = 240;
    std::istringstream lines(text);
    std::string shown;
    int count = 0;
    for (std::string one; std::getline(lines, one);) {
        if (one.ends_with('\r')) one.pop_back();
        std::ranges::replace(one, '\t', ' ');
        if (one.size() > longest_line) {
            one = fmt::format("{}...", first_bytes(one, longest_line));
        }
        const bool rest = ++count > most_lines;
        shown += fmt::format("{:{}}{} {}\n", "", detail_indent, paint("|", Style::dim),
                             rest ? say("rest-of-log") : printable(one));
        if (rest) break;
    }
    return shown;
}

std::string Terminal::finding(const Summary& summary, const Summary::Finding& finding) const {
    const bool fault = finding.severity == "fault";
    const bool note = finding.severity == "note";
    const std::string label = fmt::format("{}[{}]", say(finding.severity), printable(finding.id));
    const Style style = fault ? Style::red : Style::yellow;
    std::string text = paragraph(finding_indent, detail_indent - finding_indent, label,
                                 note ? Style::dim : style, ": " + printable(finding.message));
    const auto add = [&](const std::string& lead, Style lead_style, const std::string& rest) {
        text += paragraph(detail_indent, 0, lead, lead_style, printable(rest));
    };
    if (!note) {
        if (!finding.place.empty()) add("--> ", Style::plain, finding.place);
        if (!finding.related.empty()) {
            add("--> ", Style::plain, say("related", {{"place", finding.related}}));
        }
    }
    text += log(finding.log);
    if (const Summary::Item* item = summary.item(finding.item); fault && item != nullptr) {
        const bool took_other_items = finding.points > item->possible - item->earned + 0.001;
        add("", Style::plain,
            say(took_other_items ? "cost-and-blocked" : "cost",
                {{"points", points_text(finding.points)},
                 {"possible", points_text(item->possible)},
                 {"item", item->title},
                 {"basis", words_.say("basis." + finding.basis)}}));
    }
    if (!finding.hint.empty()) {
        add(say("hint"), Style::bold, finding.hint);
        add(say("more", {{"id", finding.id}}), Style::dim, "");
    }
    return text;
}

std::string Terminal::check(const Summary& summary, const Summary::Check& check) const {
    constexpr std::size_t indent = 2;
    const Style ran = check.status == "pass" ? Style::green : Style::red;
    std::string text =
        paragraph(indent, finding_indent - indent, say(check.status),
                  check.status == "skip" ? Style::yellow : ran,
                  "  " + say("check", {{"title", check.title}, {"reason", check.reason}}));
    for (const Summary::Finding& one : summary.findings) {
        if (one.check == check.id) text += finding(summary, one);
    }
    return text;
}

std::string Terminal::result(const Summary& summary) const {
    const std::string key = "assignments." + summary.assignment;
    const Values heading{{"name", summary.submission},
                         {"assignment", words_.has(key) ? words_.say(key) : summary.assignment}};
    std::string text = paint(say("heading", heading), Style::bold) + "\n\n";
    if (!summary.has_grade()) return text + line(summary.status, {{"problem", summary.problem}});

    for (const Summary::Check& one : summary.checks) text += check(summary, one);
    text += '\n' + paint(say("score") + score(summary), Style::bold) + '\n';
    if (summary.unjudged > 0) text += line("unjudged", {{"points", points_text(summary.unjudged)}});
    if (!summary.findings.empty() && summary.findings.front().severity == "fault") {
        const Summary::Finding& first = summary.findings.front();
        text += line("first", {{"title", first.title}, {"id", first.id}});
    }
    return text;
}

std::string Terminal::total(const Summary& summary) const {
    return line("total", {{"name", summary.submission},
                          {"score", summary.has_grade() ? score(summary) : say("no-score")}});
}

// A stored title is in its result's language, which need not be ours.
std::string Terminal::title_of(const Change& change) const {
    if (words_.has("items." + change.id)) return words_.say("items." + change.id);
    const std::string own = words_.about(change.id, change.variant, "title");
    return own.empty() ? change.title : own;
}

std::string Terminal::changes(const Summary& before, const Summary& after,
                              const std::vector<Change>& changes) const {
    // In the order of Change::Kind.
    constexpr std::array keys{"fixed", "regressed", "revealed", "advised", "hidden"};
    constexpr std::array styles{Style::green, Style::red, Style::yellow, Style::yellow, Style::dim};
    std::string text =
        line("score-change",
             {{"name", after.submission}, {"before", score(before)}, {"after", score(after)}});
    if (before.rubric_hash != after.rubric_hash) text += "  " + line("other-rubric");
    for (const Change& change : changes) {
        const auto kind = static_cast<std::size_t>(change.kind);
        text += fmt::format("  {}{} [{}]\n", paint(say(keys.at(kind)), styles.at(kind)),
                            printable(title_of(change)), printable(change.id));
    }
    if (changes.empty()) text += "  " + line("no-change");
    return text;
}

}  // namespace rastercheck::grader
