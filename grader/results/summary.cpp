#include "grader/results/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "grader/results/document.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

template <class Reader>
auto read_document(const fs::path& file, Reader read) {
    if (!fs::exists(file)) {
        throw support::InputError(
            fmt::format("There is no {}: give the folder that check wrote.", file.string()));
    }
    try {
        const json document = json::parse(support::read_file(file));
        if (const int schema = document.at("schema"); schema > result_schema) {
            throw support::InputError(fmt::format(
                "{} has schema {}, and needs a newer rastercheck.", file.string(), schema));
        }
        return read(document);
    } catch (const json::exception& error) {
        throw support::InputError(
            fmt::format("{} is not a whole result: {}.", file.string(), error.what()));
    }
}

std::string place_text(const json& place) {
    if (place.is_null()) return "";
    const std::string file = place.at("file");
    const int line = place.at("line");
    return line > 0 ? fmt::format("{}:{}", file, line) : file;
}

Summary::Finding finding_in(const json& entry) {
    Summary::Finding finding{entry.at("id"),     entry.at("severity"), entry.at("points"),
                             entry.at("check"),  entry.at("item"),     entry.at("basis"),
                             entry.at("title"),  entry.at("message"),  entry.value("hint", ""),
                             entry.at("variant")};
    finding.place = place_text(entry.at("location"));
    finding.related = place_text(entry.at("related"));
    for (const json& evidence : entry.at("evidence")) {
        if (evidence.at("kind") == "log" && finding.log.empty()) finding.log = evidence.at("text");
    }
    return finding;
}

Summary summary_in(const json& result) {
    const json& rubric = result.at("provenance").at("rubric");
    const json& score = result.at("score");
    Summary summary{.submission = result.at("submission"),
                    .assignment = result.at("assignment"),
                    .status = result.at("status"),
                    .problem = result.value("problem", ""),
                    .language = result.at("language"),
                    .rubric_hash = rubric.at("sha256"),
                    .strict = rubric.at("strict"),
                    .earned = score.at("earned"),
                    .possible = score.at("possible"),
                    .bonus = score.at("bonus"),
                    .unjudged = score.at("unjudged")};
    for (const json& item : result.at("items")) {
        summary.items.push_back({item.at("id"), item.at("title"), item.at("bonus"),
                                 item.at("possible"), item.at("earned"), item.at("unjudged")});
    }
    for (const json& check : result.at("checks")) {
        summary.checks.push_back(
            {check.at("id"), check.at("status"), check.at("title"), check.at("reason")});
    }
    for (const json& finding : result.at("findings")) {
        summary.findings.push_back(finding_in(finding));
    }
    return summary;
}

}  // namespace

const Summary::Item* Summary::item(const std::string& id) const {
    const auto found = std::ranges::find(items, id, &Item::id);
    return found != items.end() ? &*found : nullptr;
}

bool Summary::fails(const Finding& finding) const {
    const Item* own = item(finding.item);
    return finding.severity == "fault" && (strict || own == nullptr || !own->bonus);
}

int Summary::exit_status() const {
    if (!has_grade()) return status == "rejected" ? 2 : 3;
    const bool faulty = std::ranges::any_of(findings, [&](const auto& one) { return fails(one); });
    return faulty || status == "build-failed" ? 1 : 0;
}

Summary read_summary(const fs::path& folder) {
    return read_document(folder / "result.json", summary_in);
}

Summaries read_summaries(const fs::path& folder) {
    if (fs::exists(folder / "result.json") || !fs::exists(folder / "index.json")) {
        return {{"", read_summary(folder)}};
    }
    return read_document(folder / "index.json", [&](const json& index) {
        Summaries summaries;
        for (const json& result : index.at("results")) {
            const std::string name = result.at("folder");
            summaries[name] = read_summary(folder / name);
        }
        return summaries;
    });
}

}  // namespace rastercheck::grader
