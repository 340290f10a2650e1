#include "support/reports.hpp"

#include <stdexcept>

#include "support/locations.hpp"
#include "support/process.hpp"

namespace rastercheck::support {

void write_report(const std::string& kind, const std::filesystem::path& folder) {
    // The package's own folder is the working one, so that no user's module can shadow it.
    const Exit exit = run({.arguments = {RASTERCHECK_PYTHON, "-B", "-m", "rastercheck_reports",
                                         kind, std::filesystem::absolute(folder).string()},
                           .folder = resource("reports")});
    if (!exit.succeeded()) throw std::runtime_error("cannot write the report: " + exit.output);
}

}  // namespace rastercheck::support
