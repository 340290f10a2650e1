#include "support/sandbox/child.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "support/sandbox/system_files.hpp"

namespace rastercheck::support::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr rlim_t most_open_files = 256;  // Each can be a pipe, whose memory no rlimit counts.

struct Channel {
    Descriptor reader;
    Descriptor writer;
};

Channel new_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> default_variables(const Command& command) {
    std::vector<std::string> variables;
    if (!command.containment) {
        for (char* const* entry = environ; *entry != nullptr; ++entry) {
            variables.emplace_back(*entry);
        }
        return variables;
    }
    variables = inherited_variables();
    variables.emplace_back("CCACHE_DISABLE=1");  // Its cache is out of reach, and shared.
    if (const auto& writable = command.containment->writable; !writable.empty()) {
        for (const char* name : {"HOME=", "TMPDIR="}) {
            variables.push_back(name + fs::absolute(writable.front()).string());
        }
    }
    return variables;
}

std::vector<std::string> environment_of(const Command& command) {
    std::vector<std::string> variables = command.environment;
    for (const std::string& usual : default_variables(command)) {
        const std::string name = usual.substr(0, usual.find('=') + 1);
        const auto same_name = [&](const std::string& set) { return set.starts_with(name); };
        if (std::ranges::none_of(command.environment, same_name)) variables.push_back(usual);
    }
    return variables;
}

fs::path program_of(const Command& command) {
    const std::string& name = command.arguments.at(0);
    if (name.find('/') != std::string::npos) return fs::absolute(command.folder / name);
    if (const std::optional<fs::path> found = on_search_path(name)) return *found;
    throw std::system_error(ENOENT, std::generic_category(), "cannot start " + name);
}

Containment with_program(Containment granted, const fs::path& program) {
    granted.readable.push_back(program);
    if (granted.child_processes) {
        for (const fs::path& folder : installation_of(program)) granted.readable.push_back(folder);
    }
    return granted;
}

// The functions from here to `execute` run between fork and exec, so they allocate nothing.

void lower_limit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit = {std::min(soft, limit.rlim_max), std::min(hard, limit.rlim_max)};
    setrlimit(resource, &limit);
}

void set_limits(const Command& command) {
    const Limits& limits = command.limits;
    // The second between the two limits lets a SIGXCPU handler say where the program was.
    lower_limit(RLIMIT_CPU, limits.cpu_seconds, limits.cpu_seconds + 1);
    lower_limit(RLIMIT_AS, limits.memory_bytes, limits.memory_bytes);
    lower_limit(RLIMIT_FSIZE, limits.file_bytes, limits.file_bytes);
    lower_limit(RLIMIT_CORE, 0, 0);
    if (command.containment && !command.containment->child_processes) {
        lower_limit(RLIMIT_NOFILE, most_open_files, most_open_files);
    }
}

// Whatever started the grader may have ignored or blocked some.
void restore_signals() {
    for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

// A new session would do this too, but Linux schedules each session apart, which defeats `nice`.
void leave_terminal() {
    const Descriptor terminal(open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (terminal.is_open()) ioctl(terminal.get(), TIOCNOTTY);
}

bool prepare(const Command& command, int output) {
    setpgid(0, 0);
    leave_terminal();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    personality(ADDR_NO_RANDOMIZE);  // A stray index then hits the same memory on every run.
    restore_signals();
    const int input = open(command.input.c_str(), O_RDONLY | O_CLOEXEC);
    const int printed = command.keep_stdout ? output : open("/dev/null", O_WRONLY | O_CLOEXEC);
    return input >= 0 && printed >= 0 && dup2(input, STDIN_FILENO) >= 0 &&
           dup2(printed, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0 &&
           chdir(command.folder.c_str()) == 0;
}

// A program that was just written is busy until another thread's fork has closed it.
void execute(const char* program, char* const* arguments, char* const* environment) {
    for (int attempt = 0; attempt < 1000; ++attempt) {
        execve(program, arguments, environment);
        if (errno != ETXTBSY) return;
        usleep(5000);
    }
}

// Copying the grader's page tables costs as much as a short run. So the child borrows our memory
// until it executes, as posix_spawn's does, unless it will be another user by then.
template <class Action>
[[gnu::noinline]] pid_t start(const Action& become_program, bool changes_user) {
    // NOLINTNEXTLINE(bugprone-unsafe-functions): posix_spawn cannot confine its child.
    const pid_t id = changes_user ? fork() : vfork();
    if (id == 0) become_program();
    return id;
}

double seconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Child::Child(const Command& command) {
    std::string program = program_of(command);
    std::vector<std::string> words = command.arguments;
    std::vector<std::string> variables = environment_of(command);
    const std::optional<Containment>& granted = command.containment;
    if (granted) {
        confinement_.emplace(with_program(*granted, program), protections());
        program = confinement_->reachable(program);
        for (std::string& word : words) word = confinement_->reachable(word);
        for (std::string& variable : variables) variable = confinement_->reachable(variable);
    }
    const std::vector<char*> arguments = c_strings(words);
    const std::vector<char*> environment = c_strings(variables);
    Channel output = new_pipe();
    Channel failure = new_pipe();

    const auto become_program = [&] {
        if (prepare(command, output.writer.get()) && (!confinement_ || confinement_->enter())) {
            set_limits(command);
            execute(program.c_str(), arguments.data(), environment.data());
        }
        const int error = errno;
        _exit(write(failure.writer.get(), &error, sizeof error) > 0 ? 127 : 126);
    };
    id_ = start(become_program, confinement_ && confinement_->changes_user());
    if (id_ < 0) throw_errno("fork");
    output_ = std::move(output.reader);
    failure.writer = Descriptor();
    if (int error = 0; TEMP_FAILURE_RETRY(read(failure.reader.get(), &error, sizeof error)) > 0) {
        finish();
        throw std::system_error(error, std::generic_category(),
                                "cannot start " + command.arguments[0]);
    }
}

Child::~Child() {
    if (id_ > 0) finish();
}

std::vector<fs::path> Child::written() const {
    return confinement_ ? confinement_->written() : std::vector<fs::path>();
}

bool Child::has_ended() const {
    siginfo_t info{};
    return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Child::Ending Child::finish() {
    // The leader is reaped last, so its id cannot have passed to another process.
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    int status = 0;
    rusage usage{};
    TEMP_FAILURE_RETRY(wait4(id_, &status, 0, &usage));
    id_ = 0;
    return {status, seconds(usage.ru_utime) + seconds(usage.ru_stime)};
}

}  // namespace rastercheck::support::sandbox
