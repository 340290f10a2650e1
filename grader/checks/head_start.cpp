#include "grader/checks/head_start.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>

namespace rastercheck::grader {
namespace {

std::string key_of(const Request& request) {
    return fmt::format("{} {} {}", request.arguments, request.cpu_seconds,
                       request.records.serialise());
}

bool is_ready(const std::shared_future<Run>& result) {
    return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

HeadStart::HeadStart(std::function<Run(const Request&)> run, unsigned spare_cores)
    : run_(std::move(run)) {
    for (unsigned core = 0; core < spare_cores; ++core) {
        workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void HeadStart::expect(const std::vector<Request>& requests) {
    const Lock lock(mutex_);
    waiting_.clear();
    for (const Request& request : requests) {
        std::packaged_task<Run()> task([this, request] { return run_expected(request); });
        Job& job = jobs_.try_emplace(key_of(request), Job{std::move(task)}).first->second;
        if (!job.begun) waiting_.push_back(&job);
    }
    more_waiting_.notify_all();
}

Run HeadStart::run(const Request& request) {
    Lock lock(mutex_);
    const auto found = jobs_.find(key_of(request));
    if (found == jobs_.end()) {
        lock.unlock();
        return run_(request);
    }
    Job& job = found->second;
    if (!job.begun) carry_out(job, lock);
    // While another core makes this run, ours is the spare one.
    while (!is_ready(job.result) && !waiting_.empty()) carry_out(*waiting_.front(), lock);
    lock.unlock();
    return job.result.get();
}

void HeadStart::work(const std::stop_token& stop) {
    Lock lock(mutex_);
    const auto has_work = [&] { return !waiting_.empty(); };
    while (more_waiting_.wait(lock, stop, has_work) && !stop.stop_requested()) {
        carry_out(*waiting_.front(), lock);
    }
}

void HeadStart::carry_out(Job& job, Lock& lock) {
    job.begun = true;
    std::erase(waiting_, &job);
    lock.unlock();
    job.task();
    lock.lock();
}

// A program that loops would loop in the other scenes too, and each would be waited for.
Run HeadStart::run_expected(const Request& request) {
    Run made = run_(request);
    if (made.exit.kind == support::Exit::Kind::timed_out) expect({});
    return made;
}

}  // namespace rastercheck::grader
