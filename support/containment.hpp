#pragma once

#include <filesystem>
#include <string>
#include <vector>

// What keeps an untrusted command to itself. docs/threat-model.md has the limits.
namespace rastercheck::support {

// A contained command has no network, cannot signal other processes, and inherits no open file
// and no variable but the toolchain's search paths. It can read its own program and the system's
// programs, libraries and headers.
struct Containment {
    std::vector<std::filesystem::path> readable;  // Files or folders. Missing ones are skipped.
    // Folders, each a ScratchFolder or inside one. The first is also HOME and TMPDIR. Together
    // they may grow by Limits::file_bytes; past that the command ends as if by SIGXFSZ.
    std::vector<std::filesystem::path> writable;
    bool child_processes = false;  // For a build tool. Threads are always allowed.
};

enum class FileFence { none, landlock, separate_user };

struct Protections {
    FileFence files = FileFence::none;
    bool system_calls = false;
    std::vector<std::string> obstacles;  // A sentence for each protection that did not work.

    bool complete() const { return files != FileFence::none && system_calls; }
    // As result.json lists them: rlimits, clean-environment, seccomp, landlock, separate-user.
    std::vector<std::string> names() const;
};

// What works on this machine, found by trying it once. RASTERCHECK_FILE_FENCE can ask for
// landlock, separate-user or none; any other value throws InputError.
const Protections& protections();

// Whether a contained command could read `path`, or what it holds, without being granted it. A
// separate user is kept out only by file modes, so ask this of a folder of classmates' work.
bool is_exposed(const std::filesystem::path& path);

}  // namespace rastercheck::support
