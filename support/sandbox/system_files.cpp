#include "support/sandbox/system_files.hpp"

#include <link.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <set>
#include <sstream>

namespace rastercheck::support::sandbox {
namespace {

namespace fs = std::filesystem;

// How clusters' module systems say where a toolchain is.
constexpr std::array search_variables{"LD_LIBRARY_PATH", "LIBRARY_PATH", "COMPILER_PATH", "CPATH",
                                      "CPLUS_INCLUDE_PATH"};

void add_code_folders(const fs::path& prefix, std::set<fs::path>& paths) {
    static const std::set<std::string> names{"bin", "include", "lib", "lib64", "libexec"};
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(prefix, unreadable)) {
        // A sysroot is named after its target, as x86_64-conda-linux-gnu is.
        const std::string name = entry.path().filename();
        if (names.contains(name) || name.ends_with("-linux-gnu")) paths.insert(entry.path());
    }
}

void add_search_folders(std::set<fs::path>& paths) {
    for (const char* name : search_variables) {
        const char* value = std::getenv(name);
        std::istringstream folders(value != nullptr ? value : "");
        for (std::string folder; std::getline(folders, folder, ':');) {
            if (folder.starts_with('/')) paths.insert(folder);
        }
    }
}

// A compiler, or a wrapper around one, finds these on PATH, and each can have its own prefix.
void add_tool_folders(std::set<fs::path>& paths) {
    for (const char* name : {"as", "ld", "ld.mold", "g++", "clang++"}) {
        const std::optional<fs::path> tool = on_search_path(name);
        if (!tool) continue;
        for (const fs::path& folder : installation_of(*tool)) paths.insert(folder);
    }
}

}  // namespace

const std::vector<fs::path>& system_files() {
    static const std::vector<fs::path> files = [] {
        std::set<fs::path> paths{"/dev/urandom",
                                 "/etc/ld.so.cache",
                                 "/etc/ld.so.conf",
                                 "/etc/ld.so.conf.d",
                                 "/etc/localtime",
                                 "/proc/cpuinfo",
                                 "/sys/devices/system/cpu",
                                 "/sys/kernel/mm/transparent_hugepage"};
        for (const char* prefix : {"/", "/usr", "/usr/local"}) add_code_folders(prefix, paths);
        for (const fs::path& folder : own_library_folders()) paths.insert(folder);
        add_search_folders(paths);
        add_tool_folders(paths);
        return std::vector(paths.begin(), paths.end());
    }();
    return files;
}

std::vector<fs::path> own_library_folders() {
    std::set<fs::path> folders;
    const auto add = [](dl_phdr_info* library, std::size_t, void* found) {
        const fs::path file = library->dlpi_name;
        if (file.is_absolute()) static_cast<std::set<fs::path>*>(found)->insert(file.parent_path());
        return 0;
    };
    dl_iterate_phdr(add, &folders);
    return {folders.begin(), folders.end()};
}

std::vector<fs::path> installation_of(const fs::path& tool) {
    std::set<fs::path> paths;
    for (const fs::path& folder : {tool.parent_path(), fs::weakly_canonical(tool).parent_path()}) {
        if (folder.filename() == "bin") add_code_folders(folder.parent_path(), paths);
    }
    return {paths.begin(), paths.end()};
}

std::optional<fs::path> on_search_path(const std::string& program) {
    const char* search_path = std::getenv("PATH");
    std::istringstream folders(search_path != nullptr ? search_path : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        const fs::path file = fs::path(folder) / program;
        if (access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file)) return fs::absolute(file);
    }
    return std::nullopt;
}

std::vector<std::string> inherited_variables() {
    std::vector<std::string> variables;
    const auto inherit = [&](const std::string& name) {
        if (const char* value = std::getenv(name.c_str())) variables.push_back(name + "=" + value);
    };
    inherit("PATH");
    for (const char* name : search_variables) inherit(name);
    return variables;
}

}  // namespace rastercheck::support::sandbox
