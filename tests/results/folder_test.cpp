#include "grader/results/folder.hpp"

#include <gtest/gtest.h>

#include "grader/results/document.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "tests/results/samples.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

Files contents(const fs::path& folder) {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        files[entry.path().lexically_relative(folder).string()] =
            entry.is_directory() ? "" : support::read_file(entry.path());
    }
    return files;
}

void publish(const Verdict& verdict, const fs::path& folder) {
    publish_result(result_files(verdict, load_rubric(), Catalogue("en")), folder);
}

void publish_several(const Names& names, const fs::path& folder) {
    for (const std::string& name : names) publish(Sample(), folder / name);
    publish_index(index_json("course", names, {"hw3"}, Catalogue("en")), names, folder);
}

class Folder : public testing::Test {
protected:
    support::ScratchFolder scratch;
    const fs::path out = scratch.path() / "out";
    const fs::path fresh = scratch.path() / "fresh";
};

TEST_F(Folder, ANewResultReplacesOursAndLeavesOtherFiles) {
    publish(inverted(), out);
    support::write_file(out / "images/mine.png", "mine");
    publish(Sample(), out);

    support::write_file(fresh / "images/mine.png", "mine");
    publish(Sample(), fresh);
    EXPECT_EQ(contents(out), contents(fresh));
    EXPECT_TRUE(contents(out).contains("report.html"));
}

TEST_F(Folder, AFailureWhileDraftingLeavesTheOldResultWhole) {
    publish(inverted(), out);
    const Files before = contents(out);
    EXPECT_THROW(publish_result({{"images/new.png", "new"}, {"result.json", "{"}}, out),
                 std::runtime_error);
    EXPECT_EQ(contents(out), before);
}

TEST_F(Folder, TheDraftOfAKilledRunIsCleared) {
    support::write_file(out / ".rastercheck-draft/images/half.png", "half");
    publish(Sample(), out);
    EXPECT_FALSE(fs::exists(out / ".rastercheck-draft"));
}

TEST_F(Folder, AnIndexAndASingleResultReplaceEachOther) {
    publish(inverted(), out);
    publish_several({"hw1", "作业 2"}, out);
    EXPECT_FALSE(fs::exists(out / "result.json"));
    EXPECT_TRUE(fs::exists(out / "index.html"));
    EXPECT_EQ(read_summaries(out).at("作业 2").earned, 45);

    publish(Sample(), out);
    publish(Sample(), fresh);
    EXPECT_EQ(contents(out), contents(fresh));
}

TEST_F(Folder, AnEditedListRemovesNothingOutside) {
    publish(Sample(), out);
    support::write_file(scratch.path() / "precious", "mine");
    const fs::path list = out / ".rastercheck-files";
    support::write_file(list, support::read_file(list) + "../precious\n");
    publish(Sample(), out);
    EXPECT_TRUE(fs::exists(scratch.path() / "precious"));
}

TEST_F(Folder, AFileInItsPlaceIsRefused) {
    support::write_file(out, "a file");
    EXPECT_THROW(require_writable(out), support::InputError);
}

TEST(FolderNames, AreDistinctAndStayBelowTheOutputFolder) {
    EXPECT_EQ(folder_names({"a/b", "a-b", "..", "index.html", "作业 2", "x\ny"}),
              (Names{"a-b", "a-b-2", "submission", "index.html-2", "作业 2", "x-x0ay"}));
}

}  // namespace
}  // namespace rastercheck::grader
