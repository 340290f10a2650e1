#include "grader/batch/batch.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>

#include "grader/archive/archive.hpp"
#include "grader/batch/workers.hpp"
#include "grader/intake/tree.hpp"
#include "grader/results/folder.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace rastercheck::batch {
namespace {

namespace fs = std::filesystem;

constexpr int cannot_write = 100;  // A worker's status that is no Outcome.

std::vector<std::string> result_folders(const std::vector<Entry>& entries, const Batch& batch) {
    std::vector<std::string> names{"grades.csv", "overrides.csv", "canvas.csv",
                                   "moodle.csv", "feedback",      "shards"};
    if (grader::is_within(batch.path, batch.out)) {
        names.push_back(*batch.path.lexically_relative(batch.out).begin());
    }
    const auto reserved = static_cast<std::ptrdiff_t>(names.size());
    for (const Entry& entry : entries) {
        std::error_code unreadable;
        fs::path name = entry.name;
        if (entry.parts.empty() || !fs::is_directory(entry.parts.front().path, unreadable)) {
            name = name.stem().extension() == ".tar" ? name.stem().stem() : name.stem();
        }
        names.push_back(name);
    }
    names = grader::folder_names(names);
    return {names.begin() + reserved, names.end()};
}

std::map<std::string, std::string> settings_of(const Batch& batch, const Grading& grading,
                                               const std::vector<Entry>& entries,
                                               const std::string& roster) {
    std::string names;
    for (const Entry& entry : entries) names += entry.name + '/';
    return {{"rubric", fingerprint(grading.rubric)},
            {"seed", std::to_string(grading.seed)},
            {"assignment", grading.assignment ? std::string(name_of(*grading.assignment)) : ""},
            {"language", grading.words.language()},
            {"version", grading.version},
            {"roster", roster.empty() ? "" : support::sha256(roster)},
            {"pattern", batch.pattern},
            {"due", batch.due},
            {"submissions", support::sha256(names)}};
}

// A worker that cannot write its result leaves the cause in `note`.
int work_on(const Entry& entry, const std::string& folder, const Grading& grading,
            const ClassFolder& out, const fs::path& note) {
    try {
        return static_cast<int>(grade_entry(entry, folder, grading, out, note.parent_path()));
    } catch (const std::exception& cause) {
        std::ofstream(note) << cause.what();
        return cannot_write;
    }
}

}  // namespace

void require_usable(const Batch& batch) {
    if (!fs::is_directory(batch.path) && !grader::is_archive(batch.path)) {
        throw support::InputError(batch.path.string() +
                                  " is not a folder or an archive of submissions.");
    }
    if (grader::is_within(batch.out, batch.path) && batch.out.parent_path() != batch.path) {
        throw support::InputError("--out would write among the submissions: name another folder.");
    }
}

Progress run_batch(const Batch& batch, const Grading& grading,
                   const std::function<void(const Progress&)>& on_progress) {
    const std::string roster = batch.roster.empty() ? "" : support::read_file(batch.roster);
    const ClassFolder out(batch.out);
    const support::ScratchFolder scratch;
    out.replace_scratch(scratch.path());
    const std::vector<Entry> all = list_class(batch.path, batch.ignored, scratch.path() / "class");
    const std::vector<std::string> all_folders = result_folders(all, batch);

    std::vector<Entry> entries;
    std::vector<std::string> folders;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!batch.shard.holds(all[i])) continue;
        entries.push_back(all[i]);
        folders.push_back(all_folders[i]);
    }
    out.begin(folders);
    if (!roster.empty()) support::write_file(roster_file(batch.out), roster);

    Progress progress{entries.size()};
    on_progress(progress);
    const auto note = [&](std::size_t job) {
        return scratch.path() / fmt::format("cause-{}", job);
    };
    const auto work = [&](std::size_t job) {
        return work_on(entries[job], folders[job], grading, out, note(job));
    };
    run_workers(entries.size(), batch.jobs, work, [&](const Ending& ending) {
        const Entry& entry = entries[ending.job];
        if (ending.status == cannot_write) {
            const fs::path cause = note(ending.job);
            const bool noted = fs::exists(cause) && !fs::is_empty(cause);
            throw std::runtime_error(fmt::format(
                "the batch stopped at {}, and the same command resumes it: {}", entry.name,
                noted ? support::read_file(cause) : "the temporary folder is full"));
        }
        if (ending.signal != 0) {
            fail_entry(entry, folders[ending.job], grading, out,
                       fmt::format("The grader was stopped: {}.", strsignal(ending.signal)));
        }
        progress.outcomes.push_back(ending.signal != 0 ? Outcome::failed
                                                       : static_cast<Outcome>(ending.status));
        progress.last_name = entry.name;
        on_progress(progress);
    });

    ClassIndex index{batch.path.filename(), settings_of(batch, grading, all, roster), batch.shard};
    for (const std::string& folder : folders)
        index.submissions.push_back(out.record(folder).value());
    out.finish(index);
    return progress;
}

}  // namespace rastercheck::batch
