#include "grader/cli/grading.hpp"

#include "grader/results/document.hpp"
#include "grader/results/folder.hpp"
#include "support/errors.hpp"
#include "support/reports.hpp"

namespace rastercheck::cli {

using grader::Verdict;

grader::Summary grade_into(const grader::Submission& submission,
                           const grader::GradeOptions& options, const grader::Rubric& rubric,
                           const grader::Catalogue& catalogue,
                           const std::filesystem::path& folder) {
    const auto files_for = [&](Verdict verdict, const std::string& problem) {
        verdict.provenance.versions.try_emplace("rastercheck", RASTERCHECK_VERSION);
        return result_files(verdict, rubric, catalogue, problem);
    };
    const auto ungraded = [&](Verdict::Status status, const std::exception& cause) {
        return files_for({.submission = submission.name,
                          .assignment = submission.assignment,
                          .status = status,
                          .provenance = {.seed = options.seed}},
                         cause.what());
    };

    support::expect_reports();
    grader::Files files;
    try {
        files = files_for(grade(submission, options), "");
    } catch (const support::InputError& cause) {
        files = ungraded(Verdict::Status::rejected, cause);
    } catch (const std::exception& cause) {
        files = ungraded(Verdict::Status::error, cause);
    }
    options.on_step("report");
    grader::publish_result(files, folder);
    return grader::read_summary(folder);
}

}  // namespace rastercheck::cli
