#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "grader/cache/verdicts.hpp"
#include "grader/cli/commands.hpp"
#include "grader/cli/console.hpp"
#include "grader/cli/grading.hpp"
#include "grader/cli/opened_path.hpp"
#include "grader/cli/watch.hpp"
#include "grader/results/document.hpp"
#include "grader/results/folder.hpp"
#include "support/containment.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/host_path.hpp"
#include "support/locations.hpp"
#include "support/reports.hpp"
#include "support/shell.hpp"
#include "support/workers.hpp"

namespace rastercheck::cli {
namespace {

namespace fs = std::filesystem;

// A path keeps its folder from run to run, so a browser's reload shows the new report.
fs::path output_folder(const CheckRequest& request) {
    if (!request.out.empty()) return full_path(request.out);
    const fs::path path = full_path(request.path);
    return support::cache_folder() / "results" /
           fmt::format("{}-{}", grader::folder_names({path.stem().string()}).front(),
                       support::sha256(path.string()).substr(0, 8));
}

// An output folder that holds the submission, as `--out .` may, cannot be left out of it.
fs::path ignored_folder(const CheckRequest& request) {
    const fs::path out = output_folder(request);
    return *full_path(request.path).lexically_relative(out).begin() == ".." ? out : fs::path();
}

OpenedPath take_in(const CheckRequest& request) {
    return {request.path,
            {grader::assignment_named(request.assignment), ignored_folder(request)},
            request.own_files};
}

// Where each submission's result goes below the output folder: "" for a lone one.
std::vector<std::string> result_folders(const grader::Intake& intake) {
    if (intake.submissions.size() == 1 && intake.unsupported.empty()) return {""};
    std::vector<std::string> names;
    names.reserve(intake.submissions.size());
    for (const grader::Submission& submission : intake.submissions) {
        names.push_back(submission.name);
    }
    return grader::folder_names(names);
}

// A grading site's path means nothing to the student.
std::string run_command(const CheckRequest& request, const OpenedPath& opened,
                        const grader::Submission& submission) {
    const bool is_one_of_many = opened.intake().submissions.size() > 1;
    fs::path path = request.own_files ? "." : request.path;
    if (is_one_of_many && !opened.was_unpacked() && fs::exists(path / submission.name))
        path /= submission.name;
    if (path.string().starts_with('-')) path = "." / path;
    std::string command = "rastercheck run " + support::shell_word(path.string());
    if (request.assignment.empty() && !(is_one_of_many && opened.was_unpacked())) return command;
    return fmt::format("{} --assignment {}", command, name_of(submission.assignment));
}

grader::Summaries grade_all(const CheckRequest& request, const OpenedPath& opened,
                            Console& console) {
    const grader::Intake& intake = opened.intake();
    grader::Rubric rubric = grader::load_rubric(request.rubric);
    rubric.strict = request.strict;
    const fs::path out = output_folder(request);
    grader::require_writable(out);
    if (!support::protections().complete()) console.say("no-sandbox");
    constexpr unsigned most_cores = 4;  // Each holds a running program.
    const grader::GradeOptions options{
        .seed = request.seed,
        .on_step = [&](std::string_view step) { console.progress(step); },
        .spare_cores = std::min(support::worker_count(), most_cores) - 1,
        .on_locating = [&](const auto& faults) { console.progress(faults); },
        .on_lull = support::expect_reports};

    const std::vector<std::string> folders = result_folders(intake);
    grader::Summaries summaries;
    for (std::size_t i = 0; i < folders.size(); ++i) {
        const fs::path folder = out / folders[i];
        const std::string command = run_command(request, opened, intake.submissions[i]);
        const grader::Summary& summary = summaries[folders[i]] =
            grade_into(intake.submissions[i], options, rubric, console.words(), {folder, command},
                       request.regrade);
        console.print((i > 0 ? "\n" : "") + console.terminal().result(summary, command));
        console.say("report", {{"path", support::host_path(folder / "report.html")}});
        if (!summary.has_grade()) print_error(summary.problem);
    }
    if (folders.front().empty()) return summaries;

    const std::string name = full_path(request.path).filename().string();
    grader::publish_index(index_json(name, folders, intake.unsupported, console.words()), folders,
                          out);
    console.print("\n");
    for (const std::string& folder : folders) {
        console.print(console.terminal().total(summaries.at(folder)));
    }
    for (const std::string& other : intake.unsupported) {
        console.say("unsupported", {{"name", other}});
    }
    console.say("index", {{"path", support::host_path(out / "index.html")}});
    return summaries;
}

std::vector<fs::path> files_read(const CheckRequest& request, const OpenedPath& opened) {
    std::vector<fs::path> files{request.rubric};
    if (opened.was_unpacked()) return files;
    for (const grader::Submission& submission : opened.intake().submissions) {
        for (const fs::path& unit : submission.units) files.push_back(submission.root / unit);
        for (const fs::path& header : submission.headers) files.push_back(submission.root / header);
    }
    return files;
}

[[noreturn]] void watch(const CheckRequest& request, Console& console) {
    // Each look at the files comes before their grading, so a save during it is not missed.
    Watcher watcher(full_path(request.path), ignored_folder(request));
    const auto grade_again = [&] {
        const OpenedPath opened = take_in(request);
        watcher.follow(files_read(request, opened));
        return grade_all(request, opened, console);
    };
    grader::Summaries last = grade_again();
    while (true) {
        console.print("\n");
        console.say("watching");
        watcher.wait_for_change();
        console.print("\n");
        try {
            grader::Summaries now = grade_again();
            console.print("\n");
            console.print_changes(last, now);
            last = std::move(now);
        } catch (const support::InputError& error) {
            console.print("");
            print_error(error.what());  // The next save may put it right.
        }
    }
}

}  // namespace

fs::path full_path(const fs::path& path) {
    const fs::path full = fs::weakly_canonical(fs::absolute(path));
    return full.has_filename() ? full : full.parent_path();
}

int check(const CheckRequest& request) {
    support::protections();  // Its trials fork, which is cheap only while the heap is small.
    // It is ready by the time that the path has been read. If it fails, it fails again when asked.
    [[maybe_unused]] const auto ahead = std::async(std::launch::async, grader::grader_fingerprint);
    Console console(request.language);
    if (request.watch) watch(request, console);
    int status = 0;
    const OpenedPath opened = take_in(request);
    for (const auto& [folder, summary] : grade_all(request, opened, console)) {
        status = std::max(status, summary.exit_status());
    }
    return status;
}

int list_checks(const CheckRequest& request) {
    const grader::Intake intake = take_in(request).intake();
    const std::vector<std::string> folders = result_folders(intake);
    for (std::size_t i = 0; i < folders.size(); ++i) {
        for (const grader::CheckSpec& check : checks_of(intake.submissions[i].assignment)) {
            fmt::print("{}\n", (fs::path(folders[i]) / check.id).string());
        }
    }
    return 0;
}

}  // namespace rastercheck::cli
