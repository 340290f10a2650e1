#include "grader/results/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "grader/catalogue/traits.hpp"
#include "grader/results/evidence_json.hpp"
#include "grader/rubric/score.hpp"
#include "support/files.hpp"

namespace rastercheck::grader {
namespace {

using Status = CheckScore::Status;

// In the order of their enumerators.
constexpr std::array status_names{"graded", "build-failed", "rejected", "error"};
constexpr std::array check_status_names{"pass",     "fail",          "blocked",
                                        "unjudged", "not-attempted", "off"};

std::string text_of(const Json& document) {
    return document.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

class ResultWriter {
public:
    ResultWriter(const Verdict& verdict, const Rubric& rubric, const Catalogue& catalogue)
        : verdict_(verdict), rubric_(rubric), words_(catalogue), score_(score(verdict, rubric)) {}

    Files write(const std::string& problem) && {
        Json result{{"schema", result_schema},
                    {"submission", verdict_.submission},
                    {"assignment", name_of(verdict_.assignment)},
                    {"status", status_names.at(static_cast<std::size_t>(verdict_.status))}};
        if (verdict_.status == Verdict::Status::rejected ||
            verdict_.status == Verdict::Status::error) {
            result["problem"] = problem;
        }
        result["language"] = words_.language();
        result["feedback"] = name_of(rubric_.feedback);
        result["score"] = {{"earned", number_json(score_.earned)},
                           {"possible", number_json(score_.possible)},
                           {"bonus", number_json(score_.bonus)},
                           {"bonus_possible", number_json(score_.bonus_possible)},
                           {"unjudged", number_json(score_.unjudged)}};
        result["needs_review"] = score_.needs_review || verdict_.status != Verdict::Status::graded;
        result["items"] = list(score_.items);
        result["checks"] = list(score_.checks);
        result["findings"] = list(score_.findings);
        result["pictures"] = {
            {"own", describe(verdict_.own_picture)},
            {"golden", shows_answers() ? describe(verdict_.golden_picture) : Json()}};
        if (!verdict_.gallery.plates.empty()) result["gallery"] = describe(verdict_.gallery);
        result["printed"] = verdict_.printed;
        result["provenance"] = provenance();
        files_["result.json"] = text_of(result);
        return std::move(files_);
    }

private:
    bool shows_answers() const { return rubric_.feedback >= Feedback::everything; }

    template <class Entry>
    Json list(const std::vector<Entry>& entries) {
        Json described = Json::array();
        for (const Entry& entry : entries) described.push_back(describe(entry));
        return described;
    }

    std::string text(const FindingScore& scored, const std::string& field) const {
        const Finding& finding = verdict_.findings[scored.index];
        Values values = finding.values;
        values.try_emplace("function", finding.function);
        if (const std::string key = "checks." + values["check"] + ".title"; words_.has(key)) {
            values["check"] = words_.say(key);
        }
        return words_.about(finding.id, finding.variant, field, values);
    }

    Json describe(const ItemScore& item) const {
        return {{"id", item.id},
                {"title", words_.say("items." + item.id)},
                {"bonus", item.bonus},
                {"possible", number_json(item.possible)},
                {"earned", number_json(item.earned)},
                {"unjudged", number_json(item.unjudged)}};
    }

    std::string titles(const CheckScore& check, Severity severity) const {
        std::vector<std::string> found;
        for (const FindingScore& finding : score_.findings) {
            if (finding.severity != severity) continue;
            if (verdict_.findings[finding.index].check != check.spec.id) continue;
            const std::string title = text(finding, "title");
            if (std::ranges::count(found, title) == 0) found.push_back(title);
        }
        return fmt::format("{}", fmt::join(found, words_.say("reasons.separator")));
    }

    std::string title_of(const std::string& id) const {
        const auto finding = std::ranges::find(verdict_.findings, id, &Finding::id);
        return finding == verdict_.findings.end() ? id
                                                  : words_.about(id, finding->variant, "title");
    }

    std::string reason(const CheckScore& check, const std::string& status) const {
        if (check.status == Status::fail) return titles(check, Severity::fault);
        // Only a bonus is the student's to attempt.
        if (check.status == Status::not_attempted && !check.spec.carries_item) {
            return words_.say("reasons.not-tested");
        }
        if (check.status != Status::pass) {
            return words_.say("reasons." + status, {{"title", title_of(check.blocked_by)}});
        }
        if (!check.once_mended.empty())
            return words_.say("reasons.once-mended", {{"title", title_of(check.once_mended)}});
        // The usual reason would be untrue of a mistake that the rubric forgives.
        if (!titles(check, Severity::advice).empty()) return words_.say("reasons.advice");
        return words_.say(fmt::format("checks.{}.pass", check.spec.id));
    }

    Json describe(const CheckScore& check) const {
        const std::string status = check_status_names.at(static_cast<std::size_t>(check.status));
        const bool ran = check.status == Status::pass || check.status == Status::fail;
        Json described{{"id", check.spec.id},
                       {"function", check.spec.function},
                       {"item", check.spec.item},
                       {"status", ran ? status : "skip"}};
        if (!ran) described["skipped"] = status;
        if (check.status == Status::blocked) described["blocked_by"] = check.blocked_by;
        described["title"] = words_.say(fmt::format("checks.{}.title", check.spec.id));
        described["reason"] = reason(check, status);
        return described;
    }

    Json describe(const std::optional<Location>& place) {
        if (!place) return nullptr;
        const auto source = verdict_.sources.find(place->file);
        const bool copied = source != verdict_.sources.end();
        return {{"file", place->file},
                {"line", place->line},
                {"column", place->column},
                {"exact", place->exact},
                {"first_line", place->first_line},
                {"last_line", place->last_line},
                {"source", copied ? Json(attach_source(source->second, files_)) : Json()}};
    }

    Json describe(const std::optional<reference::Image>& picture) {
        return picture ? Json(attach_image(*picture, files_)) : Json();
    }

    Json describe(const Gallery& gallery) {
        Json plates = Json::array();
        for (const auto& [shader, expected, actual] : gallery.plates) {
            plates.push_back(
                {{"shader", shader},
                 {"expected", shows_answers() ? Json(attach_image(expected, files_)) : Json()},
                 {"actual", describe(actual)}});
        }
        return {{"course_model", gallery.has_course_model}, {"plates", plates}};
    }

    Json describe(const Repair& repair) const {
        Json described{{"slip", repair.slip}, {"hint", words_.say("slips." + repair.slip)}};
        if (rubric_.feedback != Feedback::edit) return described;
        for (const auto& [place, before, after] : repair.changes) {
            described["edits"].push_back({{"file", place.file},
                                          {"line", place.line},
                                          {"column", place.column},
                                          {"before", before},
                                          {"after", after}});
        }
        return described;
    }

    Json describe(const FindingScore& scored) {
        const Finding& finding = verdict_.findings[scored.index];
        Json described{{"id", finding.id},
                       {"variant", finding.variant},
                       {"severity", name_of(scored.severity)},
                       {"points", number_json(scored.points)},
                       {"price", number_json(scored.price)},
                       {"traits", traits_of(finding.id, finding.variant)},
                       {"check", finding.check},
                       {"function", finding.function},
                       {"item", scored.item},
                       {"basis", name_of(scored.basis)},
                       {"title", text(scored, "title")},
                       {"message", text(scored, "message")}};
        const std::string hint = text(scored, "hint");
        if (rubric_.feedback != Feedback::verdict && !hint.empty()) described["hint"] = hint;
        described["location"] = describe(finding.location);
        described["related"] = describe(finding.related);
        described["repeat"] = finding.repeat ? Json(*finding.repeat) : Json();
        if (finding.repair && rubric_.feedback != Feedback::verdict)
            described["repair"] = describe(*finding.repair);
        described["evidence"] = Json::array();
        for (const Evidence& evidence : finding.evidence) {
            // A log is about the student's own program, and holds no expected value.
            if (shows_answers() || std::holds_alternative<LogEvidence>(evidence)) {
                described["evidence"].push_back(evidence_json(evidence, files_));
            }
        }
        return described;
    }

    Json provenance() const {
        Json hashes = Json::object();
        for (const auto& [file, bytes] : verdict_.sources) hashes[file] = support::sha256(bytes);
        return {{"seed", verdict_.provenance.seed},
                {"versions", verdict_.provenance.versions},
                {"flags", verdict_.provenance.flags},
                {"accommodations", verdict_.provenance.accommodations},
                {"protections", verdict_.provenance.protections},
                {"sources", hashes},
                {"rubric",
                 {{"name", rubric_.name},
                  {"strict", rubric_.strict},
                  {"sha256", fingerprint(rubric_)}}}};
    }

    const Verdict& verdict_;
    const Rubric& rubric_;
    const Catalogue& words_;
    Score score_;
    Files files_;
};

}  // namespace

Files result_files(const Verdict& verdict, const Rubric& rubric, const Catalogue& catalogue,
                   const std::string& problem) {
    return ResultWriter(verdict, rubric, catalogue).write(problem);
}

std::string index_json(const std::string& name, const std::vector<std::string>& results,
                       const std::vector<std::string>& unsupported, const Catalogue& catalogue) {
    Json folders = Json::array();
    for (const std::string& folder : results) folders.push_back({{"folder", folder}});
    return text_of({{"schema", result_schema},
                    {"language", catalogue.language()},
                    {"name", name},
                    {"results", folders},
                    {"unsupported", unsupported}});
}

}  // namespace rastercheck::grader
