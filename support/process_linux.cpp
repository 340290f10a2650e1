// The child leads a process group of its own, under rlimits. The parent drains its output until
// it ends or passes a time limit, then kills the whole group.

#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <fstream>
#include <string_view>
#include <system_error>

#include "support/process.hpp"

namespace rastercheck::support {
namespace {

using Clock = std::chrono::steady_clock;

class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0) {
            throw std::system_error(errno, std::generic_category(), "pipe");
        }
    }
    ~Pipe() {
        for (const int end : ends_) close(end);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    int reader() const { return ends_[0]; }
    int writer() const { return ends_[1]; }
    void close_writer() {
        close(ends_[1]);
        ends_[1] = -1;
    }

private:
    std::array<int, 2> ends_{};
};

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environment_with(std::vector<std::string> variables) {
    for (char* const* entry = environ; *entry != nullptr; ++entry) {
        const std::string_view inherited = *entry;
        const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
        const auto same_name = [&](const std::string& set) { return set.starts_with(name); };
        if (std::ranges::none_of(variables, same_name)) variables.emplace_back(inherited);
    }
    return variables;
}

void lower_limit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit = {std::min(soft, limit.rlim_max), std::min(hard, limit.rlim_max)};
    setrlimit(resource, &limit);
}

// Runs between fork and exec, so it allocates nothing.
bool prepare_child(const Command& command, int output) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    personality(ADDR_NO_RANDOMIZE);  // A stray index then hits the same memory on every run.
    const Limits& limits = command.limits;
    // The second between the two limits lets a SIGXCPU handler say where the program was.
    lower_limit(RLIMIT_CPU, limits.cpu_seconds, limits.cpu_seconds + 1);
    lower_limit(RLIMIT_AS, limits.memory_bytes, limits.memory_bytes);
    lower_limit(RLIMIT_FSIZE, limits.file_bytes, limits.file_bytes);
    lower_limit(RLIMIT_CORE, 0, 0);
    const int input = open(command.input.c_str(), O_RDONLY | O_CLOEXEC);
    const int printed = command.keep_stdout ? output : open("/dev/null", O_WRONLY | O_CLOEXEC);
    return input >= 0 && printed >= 0 && dup2(input, STDIN_FILENO) >= 0 &&
           dup2(printed, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0 &&
           chdir(command.folder.c_str()) == 0;
}

pid_t start(const Command& command, Pipe& output) {
    const std::vector<std::string> variables = environment_with(command.environment);
    const std::vector<char*> arguments = c_strings(command.arguments);
    const std::vector<char*> environment = c_strings(variables);
    Pipe failure;
    const pid_t child = fork();
    if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (child == 0) {
        if (prepare_child(command, output.writer())) {
            execvpe(arguments[0], arguments.data(), environment.data());
        }
        const int error = errno;
        _exit(write(failure.writer(), &error, sizeof error) > 0 ? 127 : 126);
    }
    output.close_writer();
    failure.close_writer();
    if (int error = 0; read(failure.reader(), &error, sizeof error) > 0) {
        waitpid(child, nullptr, 0);
        throw std::system_error(error, std::generic_category(),
                                "cannot start " + command.arguments[0]);
    }
    return child;
}

bool has_ended(pid_t child) {
    siginfo_t info{};
    return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

bool is_asleep(pid_t child) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(child) + "/stat"), status);
    const std::size_t state = status.rfind(')') + 2;
    return state < status.size() && (status[state] == 'S' || status[state] == 'T');
}

enum class Drained { some, nothing, closed };

Drained drain(int pipe, int wait_ms, std::size_t most, std::string& kept) {
    pollfd readable{pipe, POLLIN, 0};
    if (poll(&readable, 1, wait_ms) <= 0) return Drained::nothing;
    std::array<char, 65536> block;
    const ssize_t count = read(pipe, block.data(), block.size());
    if (count <= 0) return Drained::closed;
    kept.append(block.data(), std::min(static_cast<std::size_t>(count), most - kept.size()));
    return Drained::some;
}

// False if the child passed a time limit that the kernel does not enforce.
bool wait_within_limits(pid_t child, int pipe, const Limits& limits, std::string& output) {
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(limits.wall_seconds);
    Clock::duration asleep{};
    while (!has_ended(child)) {
        const Clock::time_point before = Clock::now();
        const Drained drained = drain(pipe, 20, limits.output_bytes, output);
        if (drained == Drained::closed) usleep(500);
        if (limits.asleep_seconds > 0 && drained != Drained::some && is_asleep(child)) {
            asleep += Clock::now() - before;
        }
        if (before > deadline || asleep > std::chrono::seconds(limits.asleep_seconds)) return false;
    }
    return true;
}

double seconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Exit run(const Command& command) {
    Pipe output;
    const pid_t child = start(command, output);
    const Limits& limits = command.limits;
    Exit exit;
    const bool in_time = wait_within_limits(child, output.reader(), limits, exit.output);
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    while (exit.output.size() < limits.output_bytes &&
           drain(output.reader(), 0, limits.output_bytes, exit.output) == Drained::some) {
    }

    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    exit.cpu_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    exit.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    const bool out_of_cpu =
        WIFSIGNALED(status) && (exit.code == SIGXCPU || exit.cpu_seconds >= limits.cpu_seconds);
    if (!in_time || out_of_cpu) {
        exit.kind = Exit::Kind::timed_out;
    } else if (WIFSIGNALED(status)) {
        exit.kind = Exit::Kind::signalled;
    }
    return exit;
}

std::filesystem::path own_executable() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace rastercheck::support
