#include "support/sandbox/confinement.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <charconv>
#include <csignal>
#include <cstring>

#include "support/sandbox/landlock.hpp"
#include "support/sandbox/system_files.hpp"

namespace rastercheck::support::sandbox {
namespace {

// Another thread may have a classmate's result open. close_range needs Linux 5.11.
bool close_inherited_files_on_exec() {
    const Descriptor folder(open("/proc/self/fd", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    alignas(dirent64) std::array<char, 4096> block;
    ssize_t bytes = 0;
    while ((bytes = syscall(SYS_getdents64, folder.get(), block.data(), block.size())) > 0) {
        for (ssize_t at = 0; at < bytes;) {
            const auto* entry = reinterpret_cast<const dirent64*>(block.data() + at);
            int file = 0;
            std::from_chars(entry->d_name, entry->d_name + std::strlen(entry->d_name), file);
            if (file > STDERR_FILENO) fcntl(file, F_SETFD, FD_CLOEXEC);
            at += entry->d_reclen;
        }
    }
    return bytes == 0;
}

// Root keeps only its way past file modes, for a toolchain in another user's home.
bool drop_capabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
    if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
    const unsigned kept = sets[0].effective & CAP_TO_MASK(CAP_DAC_OVERRIDE);
    sets = {{{.effective = kept, .permitted = kept}}};
    return syscall(SYS_capset, &header, sets.data()) == 0;
}

}  // namespace

Confinement::Confinement(Containment granted, const Protections& in_force)
    : writable_(granted.writable) {
    if (in_force.system_calls) filter_.emplace(granted.child_processes);
    if (in_force.files == FileFence::separate_user) {
        user_.emplace(granted);
        granted.readable.insert(granted.readable.end(), writable_.begin(), writable_.end());
        detours_ = Detours(granted.readable);
    }
    if (in_force.files == FileFence::landlock) {
        granted.readable.insert(granted.readable.end(), system_files().begin(),
                                system_files().end());
        landlock_ = landlock_rules(granted);
    }
}

bool Confinement::enter() {
    if (!close_inherited_files_on_exec()) return false;
    if (user_ && !(detours_.open_all() && user_->become())) return false;
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // A change of user clears it.
    return drop_capabilities() && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           (!landlock_.is_open() || enforce_landlock(landlock_)) &&
           (!filter_ || filter_->enforce());
}

std::vector<std::filesystem::path> Confinement::written() const {
    std::vector<std::filesystem::path> paths;
    if (user_) paths = user_->strays();
    paths.insert(paths.end(), writable_.begin(), writable_.end());
    return paths;
}

}  // namespace rastercheck::support::sandbox
