#include "support/sandbox/system_calls.hpp"

#include <fcntl.h>
#include <linux/memfd.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdint>
#include <memory>
#include <sstream>

#include "support/sandbox/descriptor.hpp"

namespace rastercheck::support::sandbox {
namespace {

// The filter is made before the fork, so this stands in for the child's id until then.
constexpr std::uint32_t own_id = 0x7E57'AB1E;

// Some names exist on only one architecture.
constexpr const char* harmless_calls =
    "brk mmap mmap2 munmap mremap mprotect madvise msync mincore membarrier "
    "read readv pread64 preadv write writev pwrite64 pwritev lseek _llseek close close_range "
    "dup dup2 dup3 pipe pipe2 eventfd2 poll ppoll select pselect6 fsync fdatasync fadvise64 "
    "stat lstat fstat newfstatat statx stat64 lstat64 fstat64 fstatat64 statfs fstatfs "
    "access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir "
    "creat ftruncate ftruncate64 unlink unlinkat rmdir rename renameat renameat2 "
    "sendfile copy_file_range "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigpending rt_sigsuspend "
    "rt_sigtimedwait sigaltstack restart_syscall pause alarm getitimer setitimer "
    "timer_create timer_settime timer_gettime timer_delete "
    "time times gettimeofday clock_gettime clock_gettime64 clock_getres nanosleep clock_nanosleep "
    "futex futex_time64 set_robust_list set_tid_address rseq arch_prctl set_thread_area "
    "sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min getpriority getcpu "
    "getpid gettid getppid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups "
    "getrlimit ugetrlimit setrlimit getrusage uname sysinfo getrandom "
    "execve wait4 waitid exit exit_group";

// A linker makes its output executable. No process can leave its group, so all die with it.
constexpr const char* build_tool_calls = "fork vfork clone umask chmod fchmod fchmodat fallocate";

scmp_arg_cmp bits_are(unsigned argument, std::uint32_t mask, std::uint32_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// The kernel ignores the upper half of an int, so the filter must too.
scmp_arg_cmp is(unsigned argument, std::uint32_t value) {
    return bits_are(argument, UINT32_MAX, value);
}

class Rules {
public:
    void allow(const char* call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        const int number = seccomp_syscall_resolve_name(call);
        if (number < 0) return;
        require(seccomp_rule_add_array(context_.get(), SCMP_ACT_ALLOW, number, conditions.size(),
                                       conditions.begin()));
    }

    void allow_each(const char* calls) {
        std::istringstream names(calls);
        for (std::string name; names >> name;) allow(name.c_str());
    }

    std::vector<sock_filter> compiled() const {
        const Descriptor file(static_cast<int>(syscall(SYS_memfd_create, "filter", MFD_CLOEXEC)));
        if (!file.is_open()) throw_errno("seccomp");
        require(seccomp_export_bpf(context_.get(), file.get()));
        const off_t bytes = lseek(file.get(), 0, SEEK_CUR);
        std::vector<sock_filter> instructions(bytes / sizeof(sock_filter));
        if (pread(file.get(), instructions.data(), bytes, 0) != bytes) throw_errno("seccomp");
        return instructions;
    }

private:
    static void require(int result) {
        if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
    }

    std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                    seccomp_release};
};

void allow_files(Rules& rules) {
    // Before Linux 6.2, Landlock lets a file be emptied by an open that does not ask to write.
    // A file with no name would escape the count of disk use.
    constexpr std::uint32_t nameless = O_TMPFILE & ~O_DIRECTORY;
    for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
        rules.allow(call, {bits_are(flags, nameless | O_TRUNC, 0)});
        rules.allow(call, {bits_are(flags, nameless | O_ACCMODE, O_WRONLY)});
        rules.allow(call, {bits_are(flags, nameless | O_ACCMODE, O_RDWR)});
    }
    // The grader must be able to measure and remove each folder.
    rules.allow("mkdir", {bits_are(1, S_IRWXU, S_IRWXU)});
    rules.allow("mkdirat", {bits_are(2, S_IRWXU, S_IRWXU)});
    // Not F_SETOWN, which aims signals, nor locks and leases, which stall other processes.
    for (const int request : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
        for (const char* call : {"fcntl", "fcntl64"}) rules.allow(call, {is(1, request)});
    }
    for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIOCLEX}) {
        rules.allow("ioctl", {is(1, request)});
    }
}

void allow_acting_on_itself(Rules& rules) {
    for (const char* call : {"kill", "tkill", "tgkill"}) rules.allow(call, {is(0, own_id)});
    for (const char* call : {"prlimit64", "sched_setaffinity"}) rules.allow(call, {is(0, 0)});
    for (const int option : {PR_SET_NAME, PR_GET_NAME}) rules.allow("prctl", {is(0, option)});
}

std::vector<sock_filter> compile(bool child_processes) {
    Rules rules;
    rules.allow_each(harmless_calls);
    allow_files(rules);
    allow_acting_on_itself(rules);
    if (child_processes) {
        rules.allow_each(build_tool_calls);
    } else {
        // A filter cannot read clone3's flags. Refused that, the C library uses clone.
        rules.allow("clone", {bits_are(0, CLONE_THREAD, CLONE_THREAD)});
    }
    return rules.compiled();
}

}  // namespace

SystemCallFilter::SystemCallFilter(bool child_processes) {
    // One initialiser, as libseccomp is not to be used from two threads at once.
    static const std::pair filters{compile(false), compile(true)};
    instructions_ = child_processes ? filters.second : filters.first;
}

bool SystemCallFilter::enforce() {
    for (sock_filter& instruction : instructions_) {
        if (instruction.k == own_id) instruction.k = getpid();
    }
    const sock_fprog program{static_cast<unsigned short>(instructions_.size()),
                             instructions_.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace rastercheck::support::sandbox
