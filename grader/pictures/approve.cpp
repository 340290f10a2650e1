#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "grader/pictures/actions.hpp"
#include "grader/pictures/outcome.hpp"
#include "grader/pictures/text.hpp"
#include "support/errors.hpp"

namespace rastercheck::pictures {

namespace fs = std::filesystem;
using support::InputError;

namespace {

// A pair with no render is a golden to remove.
struct Step {
    ImagePair pair;
    std::string verb;
    std::string reason;
};

void print(const Step& step, const Words& words) {
    fmt::print("{}", words.line("update." + step.verb, 7, step.pair.name, step.reason));
}

std::optional<Step> plan(const ImageSet& set, const ImagePair& pair, const DiffOptions& options,
                         const Words& words) {
    if (!fs::exists(pair.actual)) {
        if (options.prune) return Step{pair, "remove", words.say("update.no-render")};
        print({pair, "keep", words.say("update.not-pruned")}, words);
        return std::nullopt;
    }
    const golden::Tolerance tolerance = tolerance_of(options);
    try {
        const Outcome outcome = examine(set, pair, tolerance, words);
        if (outcome.passed()) return std::nullopt;
        return Step{pair, outcome.status == Status::added ? "add" : "replace", outcome.message};
    } catch (const InputError&) {
        // A damaged golden may be replaced, but never by a damaged render.
        golden::read_picture(pair.actual);
        if (!fs::is_regular_file(pair.expected)) throw;
        return Step{pair, "replace", words.say("update.unreadable")};
    }
}

// Every new file is written in full before the first is renamed into place, so a bad render or a
// full disk changes nothing, and no golden is ever half written.
void carry_out(const ImageSet& set, const std::vector<Step>& steps) {
    const support::ScratchFolder stage(
        set.kind == ImageSet::Kind::files ? set.expected.parent_path() : set.expected);
    std::vector<std::pair<fs::path, fs::path>> renames;
    const auto next_staged = [&] { return stage.path() / std::to_string(renames.size()); };
    const auto stage_file = [&](const fs::path& target, const std::string& bytes) {
        support::write_file(next_staged(), bytes);
        fs::create_directories(target.parent_path());
        renames.emplace_back(next_staged(), target);
    };

    golden::Manifest manifest = set.manifest;
    for (const Step& step : steps) {
        if (fs::exists(step.pair.actual)) {
            const std::string bytes = support::read_file(step.pair.actual);
            stage_file(step.pair.expected, bytes);
            manifest[step.pair.name] = support::sha256(bytes);
        } else {
            renames.emplace_back(step.pair.expected, next_staged());
            manifest.erase(step.pair.name);
        }
    }
    if (set.kind == ImageSet::Kind::library) {
        stage_file(golden::manifest_file(set.expected), golden::manifest_text(manifest));
    }
    for (const auto& [from, to] : renames) fs::rename(from, to);
}

}  // namespace

int update_goldens(const DiffOptions& options) {
    const ImageSet set(options);
    if (!set.can_be_approved()) {
        throw InputError(fmt::format("{} cannot replace {}, whose name ends differently.",
                                     set.actual.string(), set.expected.string()));
    }
    // A renderer that crashed must not take every golden with it.
    const auto rendered = [](const ImagePair& pair) { return fs::exists(pair.actual); };
    if (options.only.empty() && std::ranges::none_of(set.pairs, rendered)) {
        throw InputError("There is no render to approve, so the goldens are left as they are.");
    }

    const Words words(options.language);
    std::vector<Step> steps;
    for (const ImagePair& pair : set.pairs) {
        if (std::optional<Step> step = plan(set, pair, options, words)) {
            steps.push_back(std::move(*step));
        }
    }
    for (const Step& step : steps) print(step, words);
    if (steps.empty()) {
        fmt::print("{}\n", words.say("update.nothing"));
        return 0;
    }
    if (!options.dry_run) carry_out(set, steps);
    fmt::print("{}\n", words.counted(options.dry_run ? "update.would-change" : "update.changed",
                                     steps.size()));
    return 0;
}

}  // namespace rastercheck::pictures
