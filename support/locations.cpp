#include "support/locations.hpp"

#include <cstdlib>

#include "support/errors.hpp"
#include "support/process.hpp"

namespace rastercheck::support {

namespace fs = std::filesystem;

fs::path install_prefix() {
    return own_executable().parent_path().parent_path();
}

fs::path resource(const fs::path& relative) {
    return fs::weakly_canonical(install_prefix() / "share/rastercheck" / relative);
}

fs::path cache_folder() {
    if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache != '\0') {
        return fs::absolute(cache) / "rastercheck";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return fs::absolute(home) / ".cache/rastercheck";
    }
    throw InputError("There is no cache folder: set HOME or XDG_CACHE_HOME.");
}

}  // namespace rastercheck::support
