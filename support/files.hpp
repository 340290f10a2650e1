#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace rastercheck::support {

// Throws InputError if the file cannot be read.
std::string read_file(const std::filesystem::path& file);

// Makes missing folders. The file appears whole or not at all.
void write_file(const std::filesystem::path& file, std::string_view bytes);

std::string sha256(std::string_view bytes);

// A hash of the names and bytes of all files below a folder.
std::string fingerprint(const std::filesystem::path& folder);

// A new folder inside `parent`, removed with all that it holds.
class ScratchFolder {
public:
    explicit ScratchFolder(
        const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace rastercheck::support
