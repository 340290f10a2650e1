#include "grader/results/changes.hpp"

#include <gtest/gtest.h>

#include <array>

#include "tests/results/samples.hpp"

namespace rastercheck::grader {
namespace {

using Lines = std::vector<std::string>;
using State = CheckRun::State;

Lines changes(const Verdict& before, const Verdict& after,
              const Rubric& later_rubric = load_rubric()) {
    constexpr std::array kinds{"fixed ", "regressed ", "revealed ", "advised ", "hidden "};
    Lines lines;
    for (const Change& change : changes_between(stored(before), stored(after, later_rubric))) {
        lines.push_back(kinds.at(static_cast<std::size_t>(change.kind)) + change.id);
    }
    return lines;
}

TEST(Changes, NamesAFixAndARegressionTogether) {
    EXPECT_EQ(changes(inverted(), Sample().with("depth.reversed")),
              (Lines{"fixed projection.inverted", "regressed depth.reversed"}));
}

TEST(Changes, IgnoresNotesAndWhatStayed) {
    EXPECT_EQ(changes(inverted(), inverted().with("depth.convention")), Lines{});
}

TEST(Changes, NewAdviceIsNoRegression) {
    EXPECT_EQ(changes(Sample(), Sample().with("inside.one-winding")),
              Lines{"advised inside.one-winding"});
}

TEST(Changes, AFaultThatAFailedBuildHidIsNoRegression) {
    EXPECT_EQ(changes(failed_build(), inverted()),
              (Lines{"fixed build.failed", "revealed projection.inverted"}));
}

TEST(Changes, BreakingTheBuildFixesNothing) {
    EXPECT_EQ(changes(inverted(), failed_build()),
              (Lines{"regressed build.failed", "hidden projection.inverted"}));
}

TEST(Changes, AFirstAttemptIsProgress) {
    EXPECT_EQ(changes(Sample().with("projection.unimplemented"), inverted()),
              (Lines{"fixed projection.unimplemented", "revealed projection.inverted"}));
    EXPECT_EQ(changes(Sample(), Sample().with("supersampling.dark-edge")),
              Lines{"revealed supersampling.dark-edge"});
}

TEST(Changes, PointsLostWithNoNewFindingAreARegression) {
    EXPECT_EQ(changes(Sample().set("supersampling", State::judged), Sample()),
              Lines{"regressed supersampling"});

    Sample slightly;
    slightly.with("coverage.wrong").findings.back().failed_share = 0.1;
    EXPECT_EQ(changes(slightly, Sample().with("coverage.wrong")), Lines{"regressed coverage"});
}

TEST(Changes, AHarderRubricOrAnUnjudgedCheckIsNoRegression) {
    const Rubric harder = rubric_from("findings.projection.inverted.points = 5");
    EXPECT_EQ(changes(inverted(), inverted(), harder), Lines{});
    EXPECT_EQ(changes(Sample(), Sample().set("depth", State::unjudged)), Lines{});
}

}  // namespace
}  // namespace rastercheck::grader
