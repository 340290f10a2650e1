#include "grader/results/document.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "tests/results/samples.hpp"

namespace rastercheck::grader {
namespace {

using nlohmann::json;

Files files_of(const Verdict& verdict, const std::string& level = "everything") {
    return result_files(verdict, rubric_from("feedback = '" + level + "'"), Catalogue("en"));
}

json result_in(const Files& files) {
    return json::parse(files.at("result.json"));
}

TEST(Document, HoldsTheGradeTheChecksAndTheFindings) {
    const json result = result_in(files_of(inverted()));
    EXPECT_EQ(result["schema"], 1);
    EXPECT_EQ(result["assignment"], "a2");
    EXPECT_EQ(result["status"], "graded");
    EXPECT_EQ(result["needs_review"], false);
    EXPECT_EQ(result["score"].dump(),
              R"({"bonus":0,"bonus_possible":5,"earned":42,"possible":45,"unjudged":0})");
    EXPECT_EQ(result["checks"][0]["status"], "pass");
    EXPECT_EQ(result["checks"][2]["function"], "get_projection_matrix");
    EXPECT_EQ(result["checks"][2]["status"], "fail");
    EXPECT_EQ(result["checks"].back()["status"], "skip");

    const json& finding = result["findings"][0];
    EXPECT_EQ(finding["id"], "projection.inverted");
    EXPECT_EQ(finding["severity"], "fault");
    EXPECT_EQ(finding["points"], 3);
    EXPECT_EQ(finding["item"], "projection");
    EXPECT_EQ(finding["basis"], "policy");
    EXPECT_EQ(finding["location"]["line"], 2);
}

TEST(Document, DescribesEvidence) {
    const Files files = files_of(inverted());
    const json evidence = result_in(files)["findings"][0]["evidence"];
    EXPECT_EQ(evidence[0]["expected"][0][0], 2.4142);
    EXPECT_EQ(evidence[0]["actual"][3][3], "nan");
    EXPECT_EQ(evidence[1]["counts"]["missing"], 1);
    EXPECT_EQ(evidence[1]["region"].dump(), R"({"column":2,"height":3,"row":1,"width":4})");
    for (const char* picture : {"expected", "actual", "difference"}) {
        EXPECT_TRUE(files.at(evidence[1][picture]).starts_with("\x89PNG"));
    }
}

TEST(Document, CopiesOnlyTheSourcesThatItPointsAtAndHashesAll) {
    const Sample sample = inverted();
    const Files files = files_of(sample);
    const json result = result_in(files);
    EXPECT_EQ(files.at(result["findings"][0]["location"]["source"]), sample.sources.at("main.cpp"));
    EXPECT_EQ(files.size(), 5U);  // With three pictures and result.json.
    EXPECT_EQ(result["provenance"]["sources"]["other.cpp"], support::sha256(""));
}

TEST(Document, LowerFeedbackLevelsWithholdTheAnswers) {
    const std::string hint = Catalogue("en").say("projection.inverted.hint");
    for (const std::string level : {"verdict", "hints"}) {
        const Files files = files_of(inverted(), level);
        const std::string& text = files.at("result.json");
        EXPECT_EQ(text.find("2.4142"), std::string::npos);
        EXPECT_EQ(text.find(hint) != std::string::npos, level == "hints");
        EXPECT_NE(text.find("a line of the log"), std::string::npos);
        EXPECT_EQ(files.size(), 3U);  // With the student's own picture and source.
        EXPECT_EQ(result_in(files)["score"]["earned"], 42);
    }
}

TEST(Document, BytesThatAreNotUtf8DoNotCostTheResult) {
    const json result = result_in(files_of(failed_build("error: \xd7\xf7")));
    EXPECT_EQ(result["findings"][0]["evidence"][0]["text"], "error: \uFFFD\uFFFD");
    EXPECT_EQ(result["status"], "build-failed");
    EXPECT_EQ(result["needs_review"], true);
}

TEST(Document, OurOwnFailureLosesNoPoints) {
    const Summary summary = stored({.status = Verdict::Status::error});
    EXPECT_EQ(summary.problem, "the cause");
    EXPECT_EQ(summary.unjudged, summary.possible);
    EXPECT_FALSE(summary.has_grade());
}

TEST(ExitStatus, IsOneOnlyForAFaultOutsideTheBonuses) {
    EXPECT_EQ(stored(Sample()).exit_status(), 0);
    EXPECT_EQ(stored(Sample().set("depth", CheckRun::State::unjudged)).exit_status(), 0);
    EXPECT_EQ(stored(inverted()).exit_status(), 1);
    EXPECT_EQ(stored(failed_build()).exit_status(), 1);
    EXPECT_EQ(stored({.status = Verdict::Status::rejected}).exit_status(), 2);
    EXPECT_EQ(stored({.status = Verdict::Status::error}).exit_status(), 3);
}

TEST(ExitStatus, CountsAdviceAndBonusesOnlyWhenStrict) {
    for (const char* id : {"supersampling.dark-edge", "inside.one-winding"}) {
        EXPECT_EQ(stored(Sample().with(id)).exit_status(), 0) << id;
        EXPECT_EQ(stored(Sample().with(id), strict_rubric()).exit_status(), 1) << id;
    }
    EXPECT_EQ(stored(Sample(), strict_rubric()).exit_status(), 0);
}

}  // namespace
}  // namespace rastercheck::grader
