#include <unistd.h>

#include "support/sandbox/separate_user.hpp"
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

// As the cache is, in root's home.
TEST_F(Sandbox, AGrantReachesIntoAClosedFolderAndOpensNoMoreOfIt) {
    const fs::path home =
        tools_.path().parent_path() / ("home" + tools_.path().filename().string());
    write_file(home / "cache/granted", "granted");
    write_file(home / "withheld", secret);
    fs::copy_file(program_, home / "program");
    for (const fs::path& path : fs::recursive_directory_iterator(home)) {
        fs::permissions(path, static_cast<fs::perms>(0755));
    }
    fs::permissions(home, fs::perms::owner_all);
    const auto reading = [&](const char* file) {
        Command command = contained("read", home / file);
        command.arguments[0] = home / "program";
        command.containment->readable = {home / "cache"};
        return command;
    };
    EXPECT_EQ(run(reading("cache/granted")).output, "granted");
    EXPECT_TRUE(denied(reading("withheld")));
    EXPECT_TRUE(denied(reading("cache/../withheld")));
    fs::remove_all(home);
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

TEST(OpenToOthers, DependsOnWhereTheWalkStarts) {
    const ScratchFolder closed;
    for (const char* folder : {"tool", "tool/headers", "tool/class", "class"}) {
        fs::create_directory(closed.path() / folder);
        fs::permissions(closed.path() / folder, static_cast<fs::perms>(0755));
    }
    const fs::path headers = closed.path() / "tool/headers";
    EXPECT_FALSE(sandbox::is_open_to_others(closed.path() / "tool/class"));
    EXPECT_TRUE(sandbox::is_open_to_others(closed.path() / "tool/class", headers));
    EXPECT_FALSE(sandbox::is_open_to_others(closed.path() / "class", headers));
}

}  // namespace
}  // namespace rastercheck::support
