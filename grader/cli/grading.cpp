#include "grader/cli/grading.hpp"

#include "grader/cache/verdicts.hpp"
#include "grader/results/document.hpp"
#include "grader/results/folder.hpp"
#include "support/errors.hpp"

namespace rastercheck::cli {

using grader::Verdict;

grader::Summary grade_into(const grader::Submission& submission,
                           const grader::GradeOptions& options, const grader::Rubric& rubric,
                           const grader::Catalogue& catalogue, const Destination& destination,
                           bool regrade) {
    const auto files_for = [&](Verdict verdict, const std::string& problem) {
        verdict.submission = submission.name;
        verdict.provenance.versions.try_emplace("rastercheck", RASTERCHECK_VERSION);
        return result_files(verdict, rubric, catalogue, problem);
    };
    const auto ungraded = [&](Verdict::Status status, const std::exception& cause) {
        return files_for({.assignment = submission.assignment,
                          .status = status,
                          .provenance = {.seed = options.seed}},
                         cause.what());
    };

    grader::Files files;
    try {
        const std::string key = verdict_key(grader::grader_fingerprint(), options.seed, submission);
        const auto afresh = [&] { return grade(submission, options); };
        files = files_for(
            grader::recall_or_grade(grader::in_user_cache(key), {.regrade = regrade}, afresh)
                .verdict,
            "");
    } catch (const support::InputError& cause) {
        files = ungraded(Verdict::Status::rejected, cause);
    } catch (const std::exception& cause) {
        files = ungraded(Verdict::Status::error, cause);
    }
    options.on_step("report");
    if (!destination.run_command.empty()) files[run_command_file] = destination.run_command;
    grader::publish_result(files, destination.folder);
    return grader::read_summary(destination.folder);
}

}  // namespace rastercheck::cli
