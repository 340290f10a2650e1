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

#include "grader/probe/runner.hpp"

namespace rastercheck::grader {

// Makes runs on spare cores before they are asked for. A run that nobody asks for has no effect,
// so the verdict is the same with any number of cores.
class HeadStart {
public:
    HeadStart(std::function<Run(const Request&)> run, unsigned spare_cores);

    // In the order in which they are likely to be asked for. They replace those not yet begun.
    void expect(const std::vector<Request>& requests);

    // An expected run is made only once. Throws what `run` threw.
    Run run(const Request& request);

private:
    struct Job {
        std::packaged_task<Run()> task;
        std::shared_future<Run> result = task.get_future();
        bool begun = false;
    };
    using Lock = std::unique_lock<std::mutex>;

    void work(const std::stop_token& stop);
    void carry_out(Job& job, Lock& lock);
    Run run_expected(const Request& request);

    std::function<Run(const Request&)> run_;
    std::mutex mutex_;
    std::condition_variable_any more_waiting_;
    std::map<std::string, Job> jobs_;
    std::deque<Job*> waiting_;
    std::vector<std::jthread> workers_;  // Last, so that they end before the rest goes.
};

}  // namespace rastercheck::grader
