// Thousands of edits are tried in one process, as a submission may not fork. A try is left by a
// long jump, from wherever it ends or fails. One that spoils the process can hide a later repair,
// but cannot fake one: the grader confirms each in new processes.
#include "tries.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csetjmp>
#include <csignal>
#include <cstring>

#include "edits.hpp"
#include "memory.hpp"
#include "switchboard.hpp"

namespace rastercheck::probe {
namespace {

enum Ending : int { finished = 1, failed };

// What a try leaves behind is never freed, so the grader goes on in a new process.
constexpr long most_kilobytes = 400'000;

sigjmp_buf try_start;
Floats record;

[[noreturn]] void end_try(Ending ending) {
    siglongjmp(try_start, ending);
}

void on_signal(int signal) {
    if (signal == SIGABRT || signal == SIGFPE) end_try(failed);
    // The stack may be overwritten, so there is nothing to jump back to.
    const std::array<float, wire::try_header_size> failure{};
    divert_observations(nullptr);
    observe(wire::Tag::tried, failure.data(), sizeof failure);
    _exit(0);
}

void on_observation(wire::Tag tag, const void* data, std::size_t bytes) {
    if (tag == wire::Tag::answer || tag == wire::Tag::picture) {
        const std::size_t size = record.size();
        record.resize(size + (bytes + sizeof(float) - 1) / sizeof(float));
        std::memcpy(record.data() + size, data, bytes);
    }
    if (tag == wire::Tag::picture) end_try(finished);
    if (tag >= wire::Tag::out_of_range && tag <= wire::Tag::out_of_memory) end_try(failed);
}

int ending_of(const std::function<void()>& work) {
    if (const int ending = sigsetjmp(try_start, 0)) return ending;
    try {
        work();
        return finished;
    } catch (...) {
        return failed;
    }
}

bool is_bloated() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss > most_kilobytes;
}

}  // namespace

void out_of_steps() noexcept {
    end_try(failed);
}

void run_tries(const std::function<void()>& work) {
    const Floats* limits = requested(wire::Tag::try_limits);
    if (limits == nullptr) return;
    struct sigaction action{};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT})
        sigaction(signal, &action, nullptr);

    counts_steps = true;
    const auto steps = static_cast<long>((*limits)[0]);
    const bool watches = (*limits)[1] != 0;
    for (const Floats& settings : all_requested(wire::Tag::try_edits)) {
        switch_on(settings);
        if (watches) watch_all_sites();
        steps_left = steps;
        record.assign(wire::try_header_size, 0);
        const std::size_t mapped_before = large_block_bytes();
        divert_observations(on_observation);
        const int ending = ending_of(work);
        divert_observations(nullptr);

        record[0] = ending == finished ? 1 : 0;
        record[1] = static_cast<float>(steps - steps_left);
        record[2] = static_cast<float>(large_block_bytes() - mapped_before);
        observe(wire::Tag::tried, record);
        if (watches) observe(wire::Tag::site_types, site_types());
        if (is_bloated()) break;
    }
    _exit(0);
}

}  // namespace rastercheck::probe
