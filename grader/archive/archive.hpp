#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace rastercheck::grader {

// Each holds for an archive and those inside it together.
struct ArchiveLimits {
    std::uintmax_t bytes = std::uintmax_t{1} << 30U;
    std::uintmax_t entries = 50'000;
    int archive_depth = 4;
    int folder_depth = 40;
};

inline constexpr ArchiveLimits class_limits{.bytes = std::uintmax_t{32} << 30U,
                                            .entries = 1'000'000};

// A file that is named as a zip, 7z, rar or tar archive is. Its contents choose among those.
bool is_archive(const std::filesystem::path& path);

// Unpacks one submission into `folder`, which must be empty or missing. `source` is an archive, or
// a folder that holds some, which is copied. An archive inside becomes a folder of the same name.
// Names come out in UTF-8, and the litter of macOS, Git and Visual Studio is left out.
// Throws support::InputError for an archive that is damaged, locked or past a limit, and for an
// entry that is a link or points outside.
void unpack(const std::filesystem::path& source, const std::filesystem::path& folder,
            const ArchiveLimits& limits = {});

struct RefusedEntry {
    std::filesystem::path name;  // As the archive has it, so never to be opened.
    std::string problem;         // One sentence.
};

// Unpacks a whole class, in which one student's entry must not stop the others: archives inside
// stay packed, and a bad entry is left out and returned. Throws if the whole is unusable.
std::vector<RefusedEntry> unpack_class(const std::filesystem::path& archive,
                                       const std::filesystem::path& folder,
                                       const ArchiveLimits& limits = class_limits);

// Its name and version.
std::string archive_library();

}  // namespace rastercheck::grader
