#include "grader/checks/head_start.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>
#include <stdexcept>

namespace rastercheck::grader {
namespace {

Request named(const std::string& name) {
    return {.arguments = {name}};
}

Run echo(const Request& request) {
    return {.exit = {.output = request.arguments.at(0)}};
}

TEST(HeadStart, AnExpectedRunIsMadeOnceWithAnyNumberOfCores) {
    for (const unsigned spare_cores : {0U, 1U, 3U}) {
        std::atomic<int> made = 0;
        const auto run = [&](const Request& request) {
            ++made;
            return echo(request);
        };
        {
            HeadStart ahead(run, spare_cores);
            ahead.expect({named("one"), named("two")});
            ahead.expect({named("two"), named("one")});
            for (const char* name : {"one", "two", "one", "unexpected"}) {
                EXPECT_EQ(ahead.run(named(name)).exit.output, name);
            }
        }
        EXPECT_EQ(made, 3);
    }
}

TEST(HeadStart, ARunWithOtherRecordsIsAnotherRun) {
    const auto run = [](const Request& request) { return grader::Run{.seen = request.records}; };
    HeadStart ahead(run, 1);
    Request request;
    ahead.expect({request});
    request.records.add(Tag::flat_z, {3});
    EXPECT_EQ(ahead.run(request).seen.last_floats(Tag::flat_z), Floats{3});
}

TEST(HeadStart, WithNoSpareCoreNothingRunsUnasked) {
    int made = 0;
    const auto run = [&](const Request& request) {
        ++made;
        return echo(request);
    };
    HeadStart ahead(run, 0);
    ahead.expect({named("one"), named("two"), named("three")});
    ahead.run(named("two"));
    EXPECT_EQ(made, 1);
}

TEST(HeadStart, AFailureWaitsUntilItsRunIsAskedFor) {
    std::latch begun(1);
    const auto run = [&](const Request& request) {
        if (request.arguments.at(0) == "sound") return echo(request);
        begun.count_down();
        throw std::runtime_error("cannot start");
    };
    HeadStart ahead(run, 1);
    ahead.expect({named("fails"), named("sound")});
    begun.wait();
    EXPECT_EQ(ahead.run(named("sound")).exit.output, "sound");
    EXPECT_THROW(ahead.run(named("fails")), std::runtime_error);
}

TEST(HeadStart, NothingMoreIsBegunAfterATimeout) {
    std::atomic<int> made = 0;
    std::latch begun(1);
    const auto run = [&](const Request&) {
        if (++made == 1) begun.count_down();
        return grader::Run{.exit = {.kind = support::Exit::Kind::timed_out}};
    };
    HeadStart ahead(run, 1);
    ahead.expect({named("loops"), named("would loop")});
    begun.wait();
    std::this_thread::sleep_for(std::chrono::milliseconds(200));  // Time enough to begin another.
    EXPECT_EQ(made, 1);
}

}  // namespace
}  // namespace rastercheck::grader
