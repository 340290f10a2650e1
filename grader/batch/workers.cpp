#include "grader/batch/workers.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <map>
#include <system_error>

#include "support/process.hpp"

namespace rastercheck::batch {
namespace {

class Pool {
public:
    Pool() = default;
    ~Pool() {
        for (const auto& [process, job] : running_) waitpid(process, nullptr, 0);
    }
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    std::size_t size() const { return running_.size(); }

    void start(std::size_t job, const std::function<int(std::size_t)>& work) {
        const pid_t parent = getpid();
        const pid_t process = fork();
        if (process < 0) throw std::system_error(errno, std::generic_category(), "fork");
        if (process == 0) run_and_exit(job, work, parent);
        running_[process] = job;
    }

    Ending wait_for_one() {
        while (true) {
            int status = 0;
            const pid_t process = wait(&status);
            if (process < 0 && errno != EINTR) {
                throw std::system_error(errno, std::generic_category(), "wait");
            }
            if (const auto ended = running_.extract(process)) {
                if (WIFSIGNALED(status)) return {.job = ended.mapped(), .signal = WTERMSIG(status)};
                return {.job = ended.mapped(), .status = WEXITSTATUS(status)};
            }
        }
    }

private:
    // An exception must not unwind into the parent's objects, which would remove its files.
    [[noreturn]] static void run_and_exit(std::size_t job,
                                          const std::function<int(std::size_t)>& work,
                                          pid_t parent) noexcept {
        support::die_with_parent();
        _exit(getppid() == parent ? work(job) : 0);
    }

    std::map<pid_t, std::size_t> running_;
};

}  // namespace

void run_workers(std::size_t jobs, std::size_t at_once, const std::function<int(std::size_t)>& work,
                 const std::function<void(const Ending&)>& ended) {
    Pool pool;
    for (std::size_t next = 0; next < jobs || pool.size() > 0;) {
        if (next < jobs && pool.size() < at_once) {
            pool.start(next++, work);
        } else {
            ended(pool.wait_for_one());
        }
    }
}

}  // namespace rastercheck::batch
