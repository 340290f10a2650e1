// What no real submission can be made to do. test_batch.py has the rest.

#include "grader/batch/batch.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <csignal>

#include "grader/results/document.hpp"
#include "grader/verdict/store.hpp"
#include "support/files.hpp"
#include "tests/results/samples.hpp"

namespace rastercheck::batch {
namespace {

namespace fs = std::filesystem;

TEST(VerdictStore, GivesBackAVerdictWithTheSameResult) {
    grader::Verdict verdict = grader::inverted();
    verdict.sources.begin()->second += std::string("// \xd7\xf7\xd2\xb5\0", 8);
    verdict.findings[0].evidence.emplace_back(
        grader::MatrixEvidence{.expected = {}, .actual = {{{NAN, -INFINITY, 0.1, 1e-320}}}});
    const support::ScratchFolder folder;
    grader::store_verdict(verdict, folder.path() / "verdict");

    const auto files_of = [](const grader::Verdict& one) {
        return result_files(one, grader::load_rubric(), grader::Catalogue("en"));
    };
    EXPECT_TRUE(files_of(grader::stored_verdict(folder.path() / "verdict").value()) ==
                files_of(verdict));
}

TEST(VerdictStore, TakesOneThatIsCutShortForNone) {
    const support::ScratchFolder folder;
    const fs::path file = folder.path() / "verdict";
    grader::store_verdict(grader::inverted(), file);
    fs::resize_file(file, fs::file_size(file) - 1);
    EXPECT_FALSE(grader::stored_verdict(file));
}

TEST(Batch, AWorkerThatIsKilledCostsOneSubmissionUntilTheNextRun) {
    const support::ScratchFolder folder;
    const Batch batch{.path = folder.path() / "work", .out = folder.path() / "out"};
    for (const std::string name : {"ada", "bo", "cy"}) {
        support::write_file(batch.path / name / "a.cpp", "void get_model_matrix() {} //" + name);
    }
    const auto outcomes_with_victim = [&](const std::string& victim) {
        const auto grade = [&](const grader::Submission& submission) -> grader::Verdict {
            if (submission.root.filename() == victim) std::raise(SIGKILL);
            return grader::Sample(submission.assignment);
        };
        const Grading grading{
            .grade = grade, .rubric = grader::load_rubric(), .words = grader::Catalogue("en")};
        return run_batch(batch, grading, [](const Progress&) {}).outcomes;
    };

    using enum Outcome;
    EXPECT_EQ(outcomes_with_victim("bo"), (std::vector{built, failed, built}));
    EXPECT_EQ(grader::read_summary(batch.out / "bo").status, "error");
    EXPECT_EQ(outcomes_with_victim("nobody"), (std::vector{unchanged, built, unchanged}));
    EXPECT_EQ(grader::read_summary(batch.out / "bo").status, "graded");
}

}  // namespace
}  // namespace rastercheck::batch
