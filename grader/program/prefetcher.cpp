#include "grader/program/prefetcher.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>

namespace rastercheck::grader {
namespace {

std::string key_of(const Request& request) {
    return fmt::format("{} {} {}", request.arguments, request.cpu_seconds,
                       request.records.serialise());
}

bool is_ready(const std::shared_future<Observation>& result) {
    return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

Prefetcher::Prefetcher(Runner run, unsigned spare_cores) : run_(std::move(run)) {
    for (unsigned core = 0; core < spare_cores; ++core) {
        workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void Prefetcher::expect(const std::vector<Request>& requests) {
    const Lock lock(mutex_);
    waiting_.clear();
    for (const Request& request : requests) {
        Job& job = job_for(request);
        if (!job.begun) waiting_.push_back(&job);
    }
    more_waiting_.notify_all();
}

void Prefetcher::expect_next(const Request& request) {
    const Lock lock(mutex_);
    if (Job& job = job_for(request); !job.begun) waiting_.push_front(&job);
    more_waiting_.notify_all();
}

const Observation& Prefetcher::run(const Request& request) {
    Lock lock(mutex_);
    Job& job = job_for(request);
    if (!job.begun) carry_out(job, lock);
    // While another core makes this run, ours is the spare one.
    while (!is_ready(job.result) && !waiting_.empty()) carry_out(*waiting_.front(), lock);
    lock.unlock();
    return job.result.get();
}

void Prefetcher::work(const std::stop_token& stop) {
    Lock lock(mutex_);
    const auto has_work = [&] { return !waiting_.empty(); };
    while (more_waiting_.wait(lock, stop, has_work) && !stop.stop_requested()) {
        carry_out(*waiting_.front(), lock);
    }
}

void Prefetcher::carry_out(Job& job, Lock& lock) {
    job.begun = true;
    std::erase(waiting_, &job);
    lock.unlock();
    job.task();
    lock.lock();
}

Prefetcher::Job& Prefetcher::job_for(const Request& request) {
    std::packaged_task<Observation()> task([this, request] {
        Observation made = run_(request);
        // A program that loops would loop in the other scenes too, and each would be waited for.
        if (made.timed_out()) expect({});
        return made;
    });
    return jobs_.try_emplace(key_of(request), Job{std::move(task)}).first->second;
}

}  // namespace rastercheck::grader
