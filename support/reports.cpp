#include "support/reports.hpp"

#include <mutex>
#include <stdexcept>

#include "support/configured.hpp"
#include "support/errors.hpp"
#include "support/foreground.hpp"
#include "support/locations.hpp"
#include "support/process.hpp"
#include "support/standby.hpp"

namespace rastercheck::support {

namespace {

std::optional<Standby> standby;

}  // namespace

void expect_reports() {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (standby) return;
    try {
        standby.emplace(std::vector<std::string>{configured::python(), "-B", "-Xutf8",
                                                 resource("reports/standby.py"),
                                                 cache_folder() / "templates"});
    } catch (const InputError&) {
        return;  // `diff --out` needs no cache folder.
    }
}

void write_report(const std::string& kind, const std::filesystem::path& folder) {
    const std::string path = std::filesystem::absolute(folder);
    expect_reports();
    if (standby && standby->carries_out(kind + ' ' + path)) return;
    // The package's own folder is the working one, so that no user's module can shadow it.
    const Command command{.arguments = {configured::python(), "-B", "-Xutf8", "-m",
                                        "rastercheck_reports", kind, path},
                          .folder = resource("reports")};
    const Exit exit = run(command);
    if (!exit.succeeded()) throw std::runtime_error("cannot write the report: " + exit.output);
}

int run_staff_tool(const std::vector<std::string>& arguments) {
    std::vector<std::string> words{configured::python(), "-B", "-Xutf8",
                                   resource("reports/staff_tool.py")};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const int status = run_in_foreground(std::move(words));
    // The tool has no status 1: that is Python's own, for an exception that nothing caught.
    if (status < 0 || status == 1) throw std::runtime_error("Python failed");
    return status;
}

}  // namespace rastercheck::support
