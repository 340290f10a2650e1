// The child leads a process group of its own, under rlimits and any containment. The parent drains
// its output and measures what rlimits cannot, until it ends or passes a limit. Then the whole
// group is killed.

#include <malloc.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>

#include "support/process.hpp"
#include "support/sandbox/child.hpp"
#include "support/sandbox/usage.hpp"

namespace rastercheck::support {
namespace {

using Clock = std::chrono::steady_clock;
using sandbox::Child;

constexpr std::chrono::milliseconds look_interval{20};
constexpr std::chrono::milliseconds group_look_interval{250};  // Such a look costs more.
constexpr int most_threads = 512;
constexpr std::uintmax_t most_new_files = 2000;

enum class Drained { some, nothing, closed };

bool can_read(int pipe, std::chrono::milliseconds wait) {
    pollfd readable{pipe, POLLIN, 0};
    return poll(&readable, 1, static_cast<int>(wait.count())) > 0;
}

Drained drain(int pipe, std::chrono::milliseconds wait, std::size_t most, std::string& kept) {
    if (!can_read(pipe, wait)) return Drained::nothing;
    std::array<char, 65536> block;
    const ssize_t count = read(pipe, block.data(), block.size());
    if (count <= 0) return Drained::closed;
    kept.append(block.data(), std::min(static_cast<std::size_t>(count), most - kept.size()));
    return Drained::some;
}

enum class Excess { none, time, disk, threads };

// Holds a child to the limits that the kernel does not enforce.
class Warden {
public:
    explicit Warden(const Command& command)
        : limits_(command.limits),
          contained_(command.containment.has_value()),
          has_children_(!contained_ || command.containment->child_processes) {
        if (contained_) allowed_ = sandbox::disk_use(command.containment->writable, UINT32_MAX);
        allowed_.bytes += limits_.file_bytes;
        allowed_.files += most_new_files;
    }

    Excess look_at(const Child& child, bool output_closed) {
        const Clock::time_point now = Clock::now();
        const Clock::duration interval = has_children_ ? group_look_interval : look_interval;
        if (now - last_look_ < interval) return Excess::none;
        // A long gap says that the grader was kept waiting, and nothing about the child.
        const Clock::duration gap = std::min(now - last_look_, 2 * interval);
        last_look_ = now;

        const sandbox::Threads threads =
            has_children_ ? sandbox::threads_of_group(child.id()) : sandbox::threads_of(child.id());
        const bool waits_for_us = !output_closed && can_read(child.output(), {});
        if (limits_.asleep_seconds > 0 && threads.all_asleep && !waits_for_us) asleep_ += gap;
        if (now - start_ > std::chrono::seconds(limits_.wall_seconds) ||
            asleep_ > std::chrono::seconds(limits_.asleep_seconds)) {
            return Excess::time;
        }
        if (!contained_) return Excess::none;
        if (threads.count > most_threads) return Excess::threads;
        return fills_disk(child) ? Excess::disk : Excess::none;
    }

    bool fills_disk(const Child& child) const {
        if (!contained_) return false;
        const sandbox::DiskUse use = sandbox::disk_use(child.written(), allowed_.files);
        return use.files > allowed_.files ||
               use.bytes + sandbox::removed_bytes(child.id()) > allowed_.bytes;
    }

private:
    Limits limits_;
    bool contained_;
    bool has_children_;
    sandbox::DiskUse allowed_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_look_ = start_;
    Clock::duration asleep_{};
};

Excess wait_for(const Child& child, Warden& warden, std::size_t most, std::string& output) {
    while (!child.has_ended()) {
        const bool closed = drain(child.output(), look_interval, most, output) == Drained::closed;
        if (closed) usleep(500);
        if (const Excess excess = warden.look_at(child, closed); excess != Excess::none) {
            return excess;
        }
    }
    // A quick machine must not let a flood end between two looks.
    return warden.fills_disk(child) ? Excess::disk : Excess::none;
}

}  // namespace

Exit run(const Command& command) {
    const Limits& limits = command.limits;
    Warden warden(command);
    Child child(command);
    Exit exit;
    const Excess excess = wait_for(child, warden, limits.output_bytes, exit.output);
    const auto [status, cpu_seconds] = child.finish();
    while (exit.output.size() < limits.output_bytes &&
           drain(child.output(), {}, limits.output_bytes, exit.output) == Drained::some) {
    }

    exit.cpu_seconds = cpu_seconds;
    exit.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    const bool out_of_cpu =
        WIFSIGNALED(status) && (exit.code == SIGXCPU || cpu_seconds >= limits.cpu_seconds);
    if (excess == Excess::disk) {
        exit.kind = Exit::Kind::signalled;
        exit.code = SIGXFSZ;
    } else if (excess == Excess::time || out_of_cpu) {
        exit.kind = Exit::Kind::timed_out;
    } else if (WIFSIGNALED(status)) {
        exit.kind = Exit::Kind::signalled;
    }
    return exit;
}

std::filesystem::path own_executable() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

void die_with_parent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void keep_freed_memory() {
    constexpr int most_that_glibc_allows = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, most_that_glibc_allows);
    mallopt(M_TRIM_THRESHOLD, 8 * most_that_glibc_allows);
    mallopt(M_ARENA_MAX, 1);
#ifdef MADV_HUGEPAGE
    // The heap is grown once, untouched, so that the pictures to come get large pages.
    constexpr int room = 4 * most_that_glibc_allows;
    mallopt(M_TOP_PAD, room);
    void* const old_end = sbrk(0);
    void* volatile block = std::malloc(most_that_glibc_allows / 2);
    std::free(block);
    madvise(old_end, static_cast<char*>(sbrk(0)) - static_cast<char*>(old_end), MADV_HUGEPAGE);
#endif
}

}  // namespace rastercheck::support
