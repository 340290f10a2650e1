#include <sys/resource.h>

#include <csignal>
#include <random>

#include "tests/archive/packing.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;
using Kind = Packed::Kind;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

TEST_F(Archive, AnEntryThatPointsOutsideIsRefused) {
    const fs::path escaped = scratch_.path() / "escaped";
    for (const std::string name : {"a.zip", "a.7z", "a.rar", "a.tar"}) {
        for (const std::string entry : {"../escaped", "a/../../escaped", "..\\escaped",
                                        ".git/../../escaped", escaped.c_str()}) {
            EXPECT_TRUE(refusal(name, pack(name, {{entry, "x"}})).ends_with("outside the archive."))
                << name << ": " << entry;
            EXPECT_FALSE(fs::exists(escaped));
        }
    }
}

TEST_F(Archive, LinksAndSpecialFilesAreRefused) {
    const std::string advice = ", b is a link; put the file itself in its place.";
    for (const std::string name : {"a.zip", "a.7z", "a.tar"}) {
        EXPECT_EQ(refusal(name, pack(name, {{"b", "..", Kind::symlink}, {"b/escaped", "x"}})),
                  "In " + name + advice);
    }
    EXPECT_EQ(refusal("a.tar", pack("a.tar", {{"a", "x"}, {"b", "a", Kind::hard_link}})),
              "In a.tar" + advice);
    EXPECT_EQ(refusal("a.tar", pack("a.tar", {{"b", "", Kind::pipe}})),
              "In a.tar, b is neither a file nor a folder.");
}

TEST_F(Archive, ARefusalNamesTheInnerArchiveAndSpellsOutControls) {
    EXPECT_EQ(refusal("a.zip", pack("a.zip", {{"hw/b.tar", pack("b.tar", {{"../\x1b", "x"}})}})),
              "In a.zip/hw/b.tar, ../\\x1b points outside the archive.");
}

TEST_F(Archive, NamesThatNoFolderCanHoldAreRefused) {
    EXPECT_EQ(refusal("a.tar", pack("a.tar", {{"a", "x"}, {"a/b", "x"}})),
              "In a.tar, a/b is both a file and a folder.");
    EXPECT_EQ(refusal("a.tar", pack("a.tar", {{"a/b", "x"}, {"a", "x"}})),
              "In a.tar, a is both a file and a folder.");
    EXPECT_TRUE(refusal("a.zip", pack("a.zip", {{std::string(256, 'n'), "x"}}))
                    .ends_with("has too long a name."));
    EXPECT_EQ(refusal("a.zip", pack("a.zip", {{std::string(255, 'n'), "x"}})), "");
}

TEST_F(Archive, SizeIsLimitedBeforeItIsWritten) {
    const ArchiveLimits limits{.bytes = mebibyte};
    EXPECT_EQ(refusal("a.zip", pack("a.zip", {{"a", std::string(mebibyte, 0)}}), limits), "");
    EXPECT_EQ(refusal("a.zip", pack("a.zip", {{"a", std::string(mebibyte + 1, 0)}}), limits),
              "a.zip unpacks to more than 1 MiB. Leave out build folders.");
    EXPECT_EQ(files_out(), Files());
}

TEST_F(Archive, SizeIsLimitedWhenItIsUnstated) {
    // Without its directory, a zip that was written as a stream states no sizes.
    std::string zip = pack("a.zip", {{"a", std::string(8 * mebibyte, 0)}});
    zip.resize(zip.rfind("PK\x01\x02"));
    zip.replace(22, 4, 4, '\0');
    EXPECT_TRUE(refusal("a.zip", zip, {.bytes = mebibyte}).starts_with("a.zip unpacks to more"));
    EXPECT_LE(fs::file_size(out_ / "a"), mebibyte);
}

TEST_F(Archive, LimitsHoldForNestedArchivesTogether) {
    const std::string half = pack("a.zip", {{"a", std::string(mebibyte / 2, 0)}, {"b", ""}});
    const std::string both = pack("a.zip", {{"1.zip", half}, {"2.zip", half}});
    EXPECT_NE(refusal("a.zip", both, {.bytes = mebibyte}), "");
    EXPECT_EQ(refusal("a.zip", both, {.entries = 5}), "a.zip holds more than 5 files and folders.");
    EXPECT_EQ(refusal("a.zip", both, {.bytes = 2 * mebibyte, .entries = 6}), "");
}

TEST_F(Archive, LitterHasALargerLimit) {
    const auto with_litter = [&](std::size_t bytes) {
        return refusal("a.tgz", pack("a.tgz", {{".vs/a", std::string(bytes, 0)}}),
                       {.bytes = mebibyte});
    };
    EXPECT_EQ(with_litter(4 * mebibyte), "");
    EXPECT_NE(with_litter(4 * mebibyte + 1), "");
}

TEST_F(Archive, DepthIsLimited) {
    std::string nested = pack("a.zip", {{"main.cpp", "one"}});
    for (int depth = 1; depth < 4; ++depth) nested = pack("a.zip", {{"a.zip", nested}});
    EXPECT_EQ(refusal("a.zip", nested), "");
    EXPECT_EQ(refusal("a.zip", pack("a.zip", {{"a.zip", nested}})),
              "a.zip has archives nested more than 4 deep.");
    EXPECT_EQ(refusal("a.zip", pack("a.zip", {{"a/b/c", ""}}), {.folder_depth = 2}),
              "In a.zip, a/b/c is more than 2 folders deep.");
}

TEST_F(Archive, APasswordIsNamed) {
    EXPECT_EQ(refusal("a.zip", pack("a.zip", {{"main.cpp", "one"}}, "word")),
              "In a.zip, main.cpp has a password.");
}

TEST_F(Archive, DamageIsRefused) {
    const std::string text(5000, 'x');
    for (const std::string name : {"a.zip", "a.7z", "a.rar", "a.tar", "a.tgz"}) {
        const std::string whole = pack(name, {{"main.cpp", text}});
        for (const std::string& bytes : {whole.substr(0, 70), text, std::string()}) {
            EXPECT_TRUE(refusal(name, bytes).starts_with(name + " cannot be unpacked: "))
                << name << " of " << bytes.size() << " bytes";
        }
    }
}

TEST_F(Archive, AnyChangedByteIsRefusedOrUnpacked) {
    std::mt19937 random(101);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
    for (const std::string name : {"a.zip", "a.7z", "a.rar", "a.tgz"}) {
        const std::string whole = pack(name, {{"hw/main.cpp", "one"}, {"hw/b.hpp", "two"}});
        for (int trial = 0; trial < 200; ++trial) {
            std::string bytes = whole;
            bytes[random() % bytes.size()] = static_cast<char>(random());
            EXPECT_NO_THROW(refusal(name, bytes)) << name << ", trial " << trial;
        }
    }
}

TEST_F(Archive, AFailedWriteIsNotBlamedOnTheArchive) {
    const fs::path zip = saved("a.zip", pack("a.zip", {{"a", std::string(2 * mebibyte, 0)}}));
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{mebibyte, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    EXPECT_THROW(unpack(zip, out_), std::system_error);
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
}

}  // namespace
}  // namespace rastercheck::grader
