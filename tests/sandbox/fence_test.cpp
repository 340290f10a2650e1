#include <unistd.h>

#include "tests/sandbox/fixture.hpp"

namespace rastercheck::support {
namespace {

namespace fs = std::filesystem;

TEST_F(Sandbox, OnlyWhatIsGrantedCanBeRead) {
    Command command = contained("read", planted_);
    EXPECT_TRUE(denied(command));
    EXPECT_FALSE(is_exposed(planted_));
    command.containment->readable = {classmate_.path(), "/no/such/folder"};
    EXPECT_EQ(run(command).output, secret);
    EXPECT_TRUE(denied(contained("read", planted_))) << "A grant lasts for one command.";
    EXPECT_EQ(run(loose("read", planted_)).output, secret);
}

TEST_F(Sandbox, ALinkLeadsNoFurther) {
    fs::create_symlink(planted_, work_.path() / "link");
    EXPECT_TRUE(denied(contained("read", "link")));
    EXPECT_EQ(run(loose("read", "link")).output, secret);
}

TEST_F(Sandbox, WhatIsReadableCannotBeChanged) {
    for (const char* deed : {"write", "truncate", "empty", "chmod", "link", "take", "remove"}) {
        write_file(planted_, secret);
        Command command = contained(deed, planted_);
        command.containment->readable = {classmate_.path()};
        EXPECT_TRUE(denied(command)) << deed;
        EXPECT_EQ(read_file(planted_), secret) << deed;
        EXPECT_TRUE(run(loose(deed, planted_)).succeeded()) << deed;
    }
}

TEST_F(Sandbox, NothingCanBeWrittenOutside) {
    const fs::path result = classmate_.path() / "result.json";
    EXPECT_TRUE(denied(contained("write", result)));
    EXPECT_FALSE(fs::exists(result));
    EXPECT_TRUE(run(loose("write", result)).succeeded());
}

TEST_F(Sandbox, NothingIsLeftInTheSharedTemporaryFolder) {
    const fs::path stray = "/tmp/stray" + work_.path().filename().string();
    run(contained("write", stray));
    EXPECT_FALSE(fs::remove(stray));
    run(loose("write", stray));
    EXPECT_TRUE(fs::remove(stray));
}

TEST_F(Sandbox, TheScratchFolderCanBeWrittenRunAfterRun) {
    write_file(work_.path() / "given", "by the grader");
    for (const char* file : {"given", "new", "new", "/dev/null"}) {
        EXPECT_TRUE(run(contained("write", file)).succeeded()) << file;
    }
    EXPECT_EQ(read_file(work_.path() / "given"), "forged");
}

TEST_F(Sandbox, WhatTheGraderKeepsIsNoLongerTheCommands) {
    ASSERT_TRUE(run(contained("write", "program")).succeeded());
    const fs::path cached = classmate_.path() / "program";
    fs::rename(work_.path() / "program", cached);
    fs::permissions(classmate_.path(), fs::perms::others_exec, fs::perm_options::add);
    EXPECT_TRUE(denied(contained("write", cached)));
}

// The grader reads its answer from this folder, and then removes it.
TEST_F(Sandbox, NoTrapCanBeLeftForTheGrader) {
    for (const char* deed : {"symlink", "link", "fifo", "locked-folder"}) {
        EXPECT_TRUE(denied(contained(deed, planted_))) << deed;
        EXPECT_TRUE(run(loose(deed, planted_)).succeeded()) << deed;
        fs::remove(work_.path() / "answer");
    }
}

TEST_F(Sandbox, ExposureIsReportedTruly) {
    EXPECT_TRUE(is_exposed("/usr/include"));
    const fs::path open = fs::path("/tmp") / ("open" + work_.path().filename().string());
    fs::copy_file(planted_, open);
    fs::permissions(open, fs::perms::others_read, fs::perm_options::add);
    const bool was_read = run(contained("read", open)).succeeded();
    EXPECT_EQ(is_exposed(open), was_read);
    EXPECT_EQ(was_read, protections().files == FileFence::separate_user);
    fs::remove(open);
}

}  // namespace
}  // namespace rastercheck::support
