#include <sys/stat.h>

#include "tests/archive/packing.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;
using Kind = Packed::Kind;

TEST_F(Archive, EachFormatGivesTheSameFiles) {
    for (const char* name :
         {"a.zip", "a.7z", "a.rar", "a.tar", "a.tar.gz", "a.tgz", "a.tar.bz2", "a.tar.xz"}) {
        EXPECT_EQ(unpacked(name, {{"hw/main.cpp", "one\r\n"}, {"hw/src/empty.hpp", ""}}),
                  (Files{{"hw/main.cpp", "one\r\n"}, {"hw/src/empty.hpp", ""}}))
            << name;
        EXPECT_TRUE(is_archive(scratch_.path() / name));
    }
}

TEST_F(Archive, TheNameSaysWhetherAndTheContentsSayWhich) {
    EXPECT_EQ(refusal("renamed.ZIP", pack("a.rar", {{"main.cpp", "one"}})), "");
    EXPECT_EQ(files_out(), (Files{{"main.cpp", "one"}}));
    EXPECT_TRUE(is_archive(scratch_.path() / "renamed.ZIP"));
    EXPECT_FALSE(is_archive(saved("report.docx", pack("a.zip", {{"word", "one"}}))));
    EXPECT_FALSE(is_archive(saved("folder.zip/main.cpp", "").parent_path()));
    EXPECT_FALSE(is_archive(scratch_.path() / "missing.zip"));
}

TEST_F(Archive, ChineseNamesSurvive) {
    const Files expected{{"README", "zero"}, {"作业/main.cpp", "one"}};
    const std::string in_gbk = "\xD7\xF7\xD2\xB5/main.cpp";
    for (const char* name : {"a.zip", "a.rar", "a.tar"}) {
        EXPECT_EQ(unpacked(name, {{"README", "zero"}, {in_gbk, "one"}}), expected) << name;
    }
    for (const char* name : {"a.zip", "a.7z", "a.tar"}) {
        EXPECT_EQ(unpacked(name, {{"README", "zero"}, {"作业/main.cpp", "one"}}), expected) << name;
    }
}

TEST_F(Archive, ABackslashSeparatesFoldersUnlessItIsHalfOfACharacter) {
    EXPECT_EQ(unpacked("a.zip", {{"hw\\", ""}, {"hw\\\x95\x5C\\main.cpp", "one"}}),
              (Files{{"hw/昞/main.cpp", "one"}}));
}

TEST_F(Archive, ANameInAnyOtherCharsetIsStillUnpacked) {
    EXPECT_EQ(unpacked("a.zip", {{"caf\x82/main.cpp", "one"}}), (Files{{"café/main.cpp", "one"}}));
}

TEST_F(Archive, LitterIsLeftOut) {
    EXPECT_EQ(unpacked("a.zip", {{"__MACOSX/hw/._main.cpp", "x"},
                                 {"hw/._main.cpp", "x"},
                                 {"hw/._old.zip", "x"},
                                 {"hw/.DS_Store", "x"},
                                 {"hw/.vs/index", "x"},
                                 {"hw/.git/link", "elsewhere", Kind::symlink},
                                 {"hw/main.cpp", "one"}}),
              (Files{{"hw/main.cpp", "one"}}));
}

TEST_F(Archive, TheLaterOfTwoEntriesWins) {
    EXPECT_EQ(unpacked("a.tar", {{"./", "", Kind::folder}, {"./a", "older"}, {"a", "new"}}),
              (Files{{"a", "new"}}));
}

TEST_F(Archive, NestedArchivesBecomeFolders) {
    const std::string inner = pack("a.rar", {{"\xD7\xF7\xD2\xB5.cpp", "one"}});
    EXPECT_EQ(unpacked("a.zip", {{"hw/b.7z", pack("b.7z", {{"c.rar", inner}})}, {"README", "two"}}),
              (Files{{"README", "two"}, {"hw/b.7z/c.rar/作业.cpp", "one"}}));
}

TEST_F(Archive, AFolderIsCopiedAndLeftAsItWas) {
    const fs::path zip = saved("given/hw.zip", pack("a.zip", {{"main.cpp", "one"}}));
    saved("given/README", "two");
    fs::create_symlink(saved("outside", "three"), scratch_.path() / "given/link");
    unpack(zip.parent_path(), out_);
    EXPECT_EQ(files_out(), (Files{{"README", "two"}, {"hw.zip/main.cpp", "one"}}));
    EXPECT_TRUE(fs::is_regular_file(zip));
}

TEST_F(Archive, AClassKeepsItsArchivesAndTimesAndLosesOnlyBadEntries) {
    const std::string bytes = pack("a.zip", {{"a/link", "elsewhere", Kind::symlink},
                                             {"b/../../escaped", "x"},
                                             {"\xD7\xF7.zip", "damaged"}});
    const std::vector<RefusedEntry> refused = unpack_class(saved("class.zip", bytes), out_);
    EXPECT_EQ(files_out(), (Files{{"作.zip", "damaged"}}));
    ASSERT_EQ(refused.size(), 2);
    EXPECT_EQ(refused[0].name, "a/link");
    EXPECT_EQ(refused[1].problem, "In class.zip, b/../../escaped points outside the archive.");
    struct stat status{};
    stat((out_ / "作.zip").c_str(), &status);
    EXPECT_EQ(status.st_mtime, packed_time);
}

}  // namespace
}  // namespace rastercheck::grader
