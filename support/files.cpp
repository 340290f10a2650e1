#include "support/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <set>
#include <system_error>

#include "support/errors.hpp"

namespace rastercheck::support {

namespace fs = std::filesystem;

std::string read_file(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream || !fs::is_regular_file(file)) {
        throw InputError(fmt::format("{} is not a file that can be read.", file.string()));
    }
    // A file of the system's can hold more than its size says.
    std::string bytes(fs::file_size(file), '\0');
    bytes.resize(stream.read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes.append(std::istreambuf_iterator(stream), {});
}

void write_file(const fs::path& file, std::string_view bytes) {
    const fs::path folder = fs::absolute(file).parent_path();
    fs::create_directories(folder);
    const ScratchFolder scratch(folder);
    const fs::path draft = scratch.path() / "draft";
    std::ofstream stream(draft, std::ios::binary);
    stream << bytes;
    stream.close();
    if (!stream) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    }
    fs::rename(draft, file);
}

std::string sha256(std::string_view bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string fingerprint(const fs::path& folder) {
    const std::set<fs::path> paths(fs::recursive_directory_iterator(folder), {});
    std::string hashes;
    for (const fs::path& path : paths) {
        if (fs::is_regular_file(path))
            hashes += sha256(path.lexically_relative(folder).string()) + sha256(read_file(path));
    }
    return sha256(hashes);
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
    fs::create_directories(parent);
    std::string name = (fs::absolute(parent) / ".rastercheck-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(),
                                "cannot write in " + parent.string());
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace rastercheck::support
