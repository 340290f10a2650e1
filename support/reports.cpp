#include "support/reports.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>
#include <system_error>

#include "support/locations.hpp"
#include "support/process.hpp"

namespace rastercheck::support {

void write_report(const std::string& kind, const std::filesystem::path& folder) {
    // The package's own folder is the working one, so that no user's module can shadow it.
    Command command{.arguments = {RASTERCHECK_PYTHON, "-B", "-Xutf8", "-m", "rastercheck_reports",
                                  kind, std::filesystem::absolute(folder).string()},
                    .folder = resource("reports")};
    // Compiling the templates is half of the work. Only grading is sure to have a cache folder.
    if (kind == "result") {
        const std::filesystem::path cache = cache_folder() / "templates";
        std::filesystem::create_directories(cache);
        command.environment = {"RASTERCHECK_TEMPLATE_CACHE=" + cache.string()};
    }
    const Exit exit = run(command);
    if (!exit.succeeded()) throw std::runtime_error("cannot write the report: " + exit.output);
}

int run_staff_tool(const std::vector<std::string>& arguments) {
    std::vector<std::string> words{RASTERCHECK_PYTHON, "-B", "-Xutf8",
                                   resource("reports/staff_tool.py")};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    pid_t child = 0;
    const int error = posix_spawnp(&child, pointers[0], nullptr, nullptr, pointers.data(), environ);
    if (error != 0) throw std::system_error(error, std::generic_category(), words[0]);
    int status = 0;
    waitpid(child, &status, 0);
    // The tool has no status 1: that is Python's own, for an exception that nothing caught.
    if (!WIFEXITED(status) || WEXITSTATUS(status) == 1) throw std::runtime_error("Python failed");
    return WEXITSTATUS(status);
}

}  // namespace rastercheck::support
