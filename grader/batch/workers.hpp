#pragma once

#include <cstddef>
#include <functional>

namespace rastercheck::batch {

struct Ending {
    std::size_t job = 0;
    int status = 0;  // What the work returned,
    int signal = 0;  // unless this killed it.
};

// Runs each job in a process of its own, so that a crash costs one job. No process outlives this
// one. If `ended` throws, the jobs that are running finish first.
void run_workers(std::size_t jobs, std::size_t at_once,
                 const std::function<int(std::size_t job)>& work,
                 const std::function<void(const Ending&)>& ended);

}  // namespace rastercheck::batch
