#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "grader/program/observation.hpp"

namespace rastercheck::grader {

// Makes each run once, on a spare core if it was expected. A run that nobody asks for has no
// effect, so the verdict is the same with any number of cores.
class Prefetcher {
public:
    Prefetcher(Runner run, unsigned spare_cores);

    // In the order in which they are likely to be asked for. They replace those not yet begun.
    void expect(const std::vector<Request>& requests);

    // It goes before the others that are expected.
    void expect_next(const Request& request);

    // Throws what the runner threw.
    const Observation& run(const Request& request);

private:
    struct Job {
        std::packaged_task<Observation()> task;
        std::shared_future<Observation> result = task.get_future();
        bool begun = false;
    };
    using Lock = std::unique_lock<std::mutex>;

    void work(const std::stop_token& stop);
    void carry_out(Job& job, Lock& lock);
    Job& job_for(const Request& request);

    Runner run_;
    std::mutex mutex_;
    std::condition_variable_any more_waiting_;
    std::map<std::string, Job> jobs_;
    std::deque<Job*> waiting_;
    std::vector<std::jthread> workers_;  // Last, so that they end before the rest goes.
};

}  // namespace rastercheck::grader
