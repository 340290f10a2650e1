#include "grader/checks/head_start.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <stdexcept>

namespace rastercheck::grader {
namespace {

TEST(HeadStart, EachSceneIsDrawnOnceWithAnyNumberOfCores) {
    for (const unsigned spare_cores : {0U, 1U, 3U}) {
        std::atomic<int> drawn = 0;
        const auto draw = [&](const Scene& scene) {
            ++drawn;
            return Frame{scene};
        };
        {
            const HeadStart ahead({{"one"}, {"two"}}, draw, spare_cores);
            for (const char* name : {"one", "two", "one"}) {
                EXPECT_EQ(ahead.frame(name)->scene.name, name);
            }
            EXPECT_EQ(ahead.frame("three"), nullptr);
        }
        EXPECT_EQ(drawn, 2);
    }
}

TEST(HeadStart, AFailureWaitsUntilItsSceneIsAskedFor) {
    std::latch begun(1);
    const auto draw = [&](const Scene& scene) {
        if (scene.name == "sound") return Frame{scene};
        begun.count_down();
        throw std::runtime_error("crash");
    };
    const HeadStart ahead({{"sound"}, {"crashes"}}, draw, 1);
    begun.wait();
    EXPECT_EQ(ahead.frame("sound")->scene.name, "sound");
    EXPECT_THROW(ahead.frame("crashes"), std::runtime_error);
}

}  // namespace
}  // namespace rastercheck::grader
