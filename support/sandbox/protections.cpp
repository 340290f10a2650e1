// A protection counts only once a child process has shown that it works: kernels, containers and
// emulators each offer some that do not.

#include <fcntl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "support/containment.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/locations.hpp"
#include "support/process.hpp"
#include "support/sandbox/confinement.hpp"
#include "support/sandbox/landlock.hpp"
#include "support/sandbox/system_files.hpp"

namespace rastercheck::support {
namespace {

namespace fs = std::filesystem;

const char* name_of(FileFence fence) {
    if (fence == FileFence::none) return "none";
    return fence == FileFence::landlock ? "landlock" : "separate-user";
}

bool holds_inside(sandbox::Confinement& confinement, const std::function<bool()>& claim) {
    const pid_t child = fork();
    if (child < 0) sandbox::throw_errno("fork");
    if (child == 0) _exit(confinement.enter() && claim() ? 0 : 1);
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

bool filter_works() {
    sandbox::Confinement confinement({}, {.system_calls = true});
    return holds_inside(confinement, [] { return setsid() < 0 && errno == ENOSYS; });
}

bool can_open(const fs::path& path, int flags) {
    return sandbox::Descriptor(open(path.c_str(), flags | O_CLOEXEC, 0600)).is_open();
}

bool passes_trial(FileFence fence) {
    const ScratchFolder granted;
    const ScratchFolder withheld;
    // Landlock is reported to deny allowed paths on a host's mount, where rastercheck may be.
    const fs::path own = own_executable();
    std::optional<sandbox::Confinement> confinement;
    try {
        confinement.emplace(Containment{{own.parent_path()}, {granted.path()}},
                            Protections{.files = fence});
    } catch (const std::system_error& error) {
        // Root in a container may have no other ids to give, or no right to give them.
        if (error.code().value() == EINVAL || error.code().value() == EPERM) return false;
        throw;
    }
    const fs::path file = confinement->reachable(granted.path() / "file");
    return holds_inside(*confinement, [&] {
        return (can_open(file, O_WRONLY | O_CREAT) || errno == ENOSPC) &&
               !can_open(withheld.path(), O_RDONLY) &&
               (fence != FileFence::landlock || can_open(own, O_RDONLY));
    });
}

// Empty if the fence works.
std::string obstacle_to(FileFence fence) {
    if (fence == FileFence::landlock) {
        if (!sandbox::kernel_has_landlock()) return "The kernel offers no Landlock.";
        return passes_trial(fence) ? ""
                                   : "Landlock fails in rastercheck's folder or the temporary one.";
    }
    if (geteuid() != 0) return "A separate user needs root.";
    for (const fs::path& folder : sandbox::own_library_folders()) {
        if (!sandbox::is_open_to_others(fs::weakly_canonical(folder))) {
            return "A separate user cannot read the libraries in " + folder.string() + ".";
        }
    }
    return passes_trial(fence) ? "" : "Root cannot become a separate user here.";
}

Protections find_protections() {
    const char* variable = std::getenv("RASTERCHECK_FILE_FENCE");
    const std::string wanted = variable != nullptr ? variable : "";
    Protections found{.system_calls = filter_works()};
    if (!found.system_calls) found.obstacles.emplace_back("The kernel offers no seccomp filter.");
    if (wanted == name_of(FileFence::none)) {
        found.obstacles.emplace_back("RASTERCHECK_FILE_FENCE is none.");
        return found;
    }
    bool tried = false;
    for (const FileFence fence : {FileFence::landlock, FileFence::separate_user}) {
        if (!wanted.empty() && wanted != name_of(fence)) continue;
        tried = true;
        std::string obstacle = obstacle_to(fence);
        if (obstacle.empty()) {
            found.files = fence;
            break;
        }
        found.obstacles.push_back(std::move(obstacle));
    }
    if (!tried) throw InputError("RASTERCHECK_FILE_FENCE must be landlock, separate-user or none.");
    return found;
}

bool lies_in(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace

std::vector<std::string> Protections::names() const {
    std::vector<std::string> names{"rlimits", "clean-environment"};
    if (system_calls) names.emplace_back("seccomp");
    if (files != FileFence::none) names.emplace_back(name_of(files));
    return names;
}

const Protections& protections() {
    static const Protections found = find_protections();
    return found;
}

bool is_exposed(const fs::path& path) {
    if (protections().files == FileFence::none) return true;
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    if (protections().files == FileFence::separate_user) {
        // It is let into these wherever they are, and can walk on from there.
        const std::array<fs::path, 3> starts{"/", resource("candidate"),
                                             fs::canonical(fs::temp_directory_path())};
        return std::ranges::any_of(starts, [&](const fs::path& start) {
            return sandbox::is_open_to_others(target, start);
        });
    }
    return std::ranges::any_of(sandbox::system_files(), [&](const fs::path& allowed) {
        std::error_code missing;
        const fs::path folder = fs::canonical(allowed, missing);
        return !missing && lies_in(target, folder);
    });
}

}  // namespace rastercheck::support
