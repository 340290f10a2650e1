#include <csignal>

#include "tests/sandbox/fixture.hpp"

namespace rastercheck::support {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

bool filled_the_disk(const Exit& exit) {
    return exit.kind == Exit::Kind::signalled && exit.code == SIGXFSZ;
}

TEST_F(Sandbox, ALoopRunsOutOfTime) {
    EXPECT_EQ(run_with(contained("spin", "2"), {.cpu_seconds = 1}).kind, Exit::Kind::timed_out);
    EXPECT_TRUE(run(contained("spin", "2")).succeeded());
}

TEST_F(Sandbox, SleepRunsOutOfTime) {
    EXPECT_EQ(run_with(contained("sleep", "60"), {.asleep_seconds = 1}).kind,
              Exit::Kind::timed_out);
    EXPECT_TRUE(run(contained("sleep", "2")).succeeded());
}

TEST_F(Sandbox, SleepCountsBetweenPrints) {
    EXPECT_EQ(run_with(contained("doze", "60"), {.asleep_seconds = 1}).kind, Exit::Kind::timed_out);
}

TEST_F(Sandbox, WaitingForAWorkingThreadIsNotSleep) {
    EXPECT_TRUE(run_with(contained("work-in-thread", "2"), {.asleep_seconds = 1}).succeeded());
}

TEST_F(Sandbox, AToolSleepsOnlyWhileItsChildrenDo) {
    const auto waiting_for = [&](const char* deed, const char* seconds) {
        Command tool = contained(deed, seconds);
        tool.arguments.insert(tool.arguments.begin(), {"sh", "-c", "\"$@\" && true", "sh"});
        tool.containment->readable = {program_};
        tool.containment->child_processes = true;
        return run_with(tool, {.asleep_seconds = 1});
    };
    EXPECT_TRUE(waiting_for("spin", "2").succeeded());
    EXPECT_EQ(waiting_for("sleep", "60").kind, Exit::Kind::timed_out);
}

TEST_F(Sandbox, WallTimeIsTheBackstop) {
    EXPECT_EQ(run_with(contained("sleep", "60"), {.wall_seconds = 1}).kind, Exit::Kind::timed_out);
}

TEST_F(Sandbox, MemoryIsLimited) {
    EXPECT_EQ(run_with(contained("allocate", "256"), {.memory_bytes = 128 * mebibyte}).code, 1);
    EXPECT_TRUE(run(contained("allocate", "256")).succeeded());
}

TEST_F(Sandbox, ALimitCannotBeLifted) {
    EXPECT_TRUE(denied(contained("lift-limit")));
}

TEST_F(Sandbox, ExcessPrintingIsDroppedAndIsNoFailure) {
    const Exit exit = run_with(contained("print", "8"), {.output_bytes = 1000});
    EXPECT_TRUE(exit.succeeded());
    EXPECT_EQ(exit.output.size(), 1000);
    EXPECT_EQ(run_with(contained("print", "8"), {.output_bytes = 9 * mebibyte}).output.size(),
              8 * mebibyte);
}

TEST_F(Sandbox, OneFileIsLimited) {
    EXPECT_TRUE(filled_the_disk(run_with(contained("big-file", "8"), {.file_bytes = mebibyte})));
    EXPECT_EQ(std::filesystem::file_size(work_.path() / "0"), mebibyte);
    EXPECT_TRUE(run(contained("big-file", "8")).succeeded());
}

TEST_F(Sandbox, FilesAreLimitedTogether) {
    const Limits limits{.file_bytes = 4 * mebibyte};
    EXPECT_TRUE(filled_the_disk(run_with(contained("big-files", "8"), limits)));
    EXPECT_TRUE(run_with(loose("big-files", "8"), limits).succeeded());
}

TEST_F(Sandbox, WhatTheFolderHeldBeforeIsNotCharged) {
    write_file(work_.path() / "given", std::string(8 * mebibyte, 'x'));
    EXPECT_TRUE(run_with(contained("big-files", "2"), {.file_bytes = 4 * mebibyte}).succeeded());
}

TEST_F(Sandbox, RemovedFilesThatAreStillOpenCount) {
    const Limits limits{.file_bytes = 4 * mebibyte};
    EXPECT_TRUE(filled_the_disk(run_with(contained("removed-files", "8"), limits)));
    EXPECT_TRUE(run_with(loose("removed-files", "8"), limits).succeeded());
}

TEST_F(Sandbox, TheNumberOfFilesIsLimited) {
    EXPECT_TRUE(filled_the_disk(run(contained("empty-files", "2500"))));
    EXPECT_TRUE(run(loose("empty-files", "2500")).succeeded());
}

TEST_F(Sandbox, TheNumberOfThreadsIsLimited) {
    EXPECT_EQ(run(contained("threads", "600")).kind, Exit::Kind::signalled);
    EXPECT_TRUE(run(loose("threads", "600")).succeeded());
}

}  // namespace
}  // namespace rastercheck::support
