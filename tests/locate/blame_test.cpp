#include "grader/locate/blame.hpp"

#include <gtest/gtest.h>

namespace rastercheck::grader::locate {
namespace {

using State = CheckRun::State;
using Lines = std::vector<std::string>;

// Each id's check is its topic.
CheckReport report_of(const Lines& ids, State depth = State::judged) {
    CheckReport report{{{"projection", State::judged},
                        {"inside", State::judged},
                        {"coverage", State::judged},
                        {"depth", depth}}};
    for (const std::string& id : ids)
        report.findings.push_back({.id = id, .check = id.substr(0, id.find('.'))});
    return report;
}

Suspicion slip_at(int line, const CheckReport& alone, const std::string& kind = "sign") {
    return {{kind, {{{.file = "main.cpp", .line = line, .exact = true}}}}, alone};
}

Lines lines_of(const CheckReport& report) {
    Lines lines;
    for (const Finding& finding : report.findings)
        lines.push_back(finding.id + " " +
                        std::to_string(finding.location.value_or(Location()).line));
    return lines;
}

TEST(Blame, ARepairRemovesAFaultAndBringsNone) {
    const CheckReport before = report_of({"coverage.pixel-corner"});
    EXPECT_TRUE(is_repaired(before, report_of({}), 1));
    EXPECT_FALSE(is_repaired(before, before, 1));
    EXPECT_FALSE(is_repaired(before, report_of({"depth.reversed"}), 1));
    EXPECT_FALSE(is_repaired(before, report_of({}, State::unjudged), 1));
    EXPECT_FALSE(is_repaired(report_of({"coverage.wrong"}), report_of({"coverage.box-short"}), 1));
}

TEST(Blame, BesideAFaultThatStaysANamelessOneNeedsASingleEdit) {
    const CheckReport after = report_of({"depth.last-wins"});
    EXPECT_TRUE(is_repaired(report_of({"coverage.wrong", "depth.last-wins"}), after, 1));
    EXPECT_FALSE(is_repaired(report_of({"coverage.wrong", "depth.last-wins"}), after, 2));
    EXPECT_TRUE(is_repaired(report_of({"coverage.box-short", "depth.last-wins"}), after, 2));
}

TEST(Blame, WhatWasBlockedIsJudged) {
    const CheckReport before = report_of({"inside.wrong"}, State::blocked);
    const CheckReport after = report_of({"depth.reversed"});
    ASSERT_TRUE(is_repaired(before, after, 1));
    const CheckReport blamed = blame(before, after, {slip_at(7, before)});
    EXPECT_EQ(lines_of(blamed), (Lines{"inside.slip 7", "depth.reversed 0"}));
    EXPECT_EQ(blamed.checks[3].state, State::judged);
    EXPECT_EQ(blamed.checks[3].once_mended, "inside.slip");
}

TEST(Blame, WhatAnEditSpoilsAndAnotherMakesUpForIsNotCharged) {
    const CheckReport before = report_of({"inside.integer-vertices"});
    const CheckReport blamed = blame(
        before, report_of({}), {slip_at(3, before), slip_at(9, report_of({"coverage.wrong"}))});
    EXPECT_EQ(lines_of(blamed), Lines{"inside.integer-vertices 3"});
}

TEST(Blame, OneSlipIsChargedOnce) {
    const CheckReport before = report_of({"inside.wrong", "depth.wrong"});
    EXPECT_EQ(lines_of(blame(before, report_of({}), {slip_at(7, before)})), Lines{"inside.slip 7"});
}

TEST(Blame, TwoSlipsAreEachNamedWithTheOtherUndone) {
    const CheckReport blamed = blame(report_of({"coverage.wrong"}), report_of({}),
                                     {slip_at(3, report_of({"coverage.pixel-corner"})),
                                      slip_at(9, report_of({"coverage.box-short"}))});
    EXPECT_EQ(lines_of(blamed), (Lines{"coverage.pixel-corner 3", "coverage.box-short 9"}));
}

TEST(Blame, TwoHalvesOfANamedMistakeAreThatMistake) {
    const CheckReport half = report_of({"projection.mirrored"});
    const CheckReport blamed = blame(report_of({"projection.inverted"}), report_of({}),
                                     {slip_at(3, half), slip_at(9, half, "order")});
    ASSERT_EQ(lines_of(blamed), Lines{"projection.inverted 3"});
    EXPECT_EQ(blamed.findings[0].related->line, 9);
}

}  // namespace
}  // namespace rastercheck::grader::locate
