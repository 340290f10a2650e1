#include "support/cache.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <cstdlib>

#include "support/files.hpp"

namespace rastercheck::support {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

class Cache : public testing::Test {
protected:
    Cache() { setenv("XDG_CACHE_HOME", home_.path().c_str(), 1); }

    // The file is a hole, which takes no room on the disk.
    static fs::path add(std::string_view key, std::uintmax_t megabytes = 0) {
        return *cached_folder(key, [&](const fs::path& draft) {
            write_file(draft / "file", "");
            fs::resize_file(draft / "file", megabytes * 1'000'000);
            return true;
        });
    }

    void let_pass(std::chrono::minutes time) const {
        for (const auto& entry : fs::directory_iterator(home_.path() / "rastercheck/builds")) {
            fs::last_write_time(entry, entry.last_write_time() - time);
        }
    }

private:
    ScratchFolder home_;
};

TEST_F(Cache, DropsWhatWasUsedLongestAgoOnceItIsFull) {
    const fs::path used_again = add("first", 1000);
    const fs::path left_alone = add("second", 1000);
    let_pass(120min);
    add("first");
    let_pass(120min);
    add("third");
    EXPECT_TRUE(fs::exists(used_again));
    EXPECT_FALSE(fs::exists(left_alone));
}

TEST_F(Cache, KeepsWhatAnotherRunMayBeUsing) {
    const fs::path older = add("first", 1000);
    let_pass(10min);
    add("second", 1000);
    EXPECT_TRUE(fs::exists(older));
}

TEST_F(Cache, SweepsOnlyOnceAMinute) {
    const fs::path older = add("first", 1000);
    let_pass(120min);
    add("second");
    add("third", 1000);
    EXPECT_TRUE(fs::exists(older));
    let_pass(2min);
    add("fourth");
    EXPECT_FALSE(fs::exists(older));
}

}  // namespace
}  // namespace rastercheck::support
