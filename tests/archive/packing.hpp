#pragma once

#include <gtest/gtest.h>

#include <ctime>
#include <map>
#include <string>
#include <vector>

#include "grader/archive/archive.hpp"
#include "support/files.hpp"

namespace rastercheck::grader {

struct Packed {
    enum class Kind { file, folder, symlink, hard_link, pipe };
    std::string name;   // Stored byte for byte, with no charset stated, except in a 7z.
    std::string bytes;  // Or a link's target.
    Kind kind = Kind::file;
};

inline constexpr std::time_t packed_time = 1'600'000'000;

// The bytes of an archive in the format that `name` ends in.
std::string pack(const std::string& name, const std::vector<Packed>& entries,
                 const std::string& password = "");

class Archive : public testing::Test {
protected:
    using Files = std::map<std::string, std::string>;

    std::filesystem::path saved(const std::string& name, const std::string& bytes) const;
    Files files_out() const;
    Files unpacked(const std::string& name, const std::vector<Packed>& entries) const;
    // The sentence that refuses it, or "".
    std::string refusal(const std::string& name, const std::string& bytes,
                        const ArchiveLimits& limits = {}) const;

    support::ScratchFolder scratch_;
    std::filesystem::path out_ = scratch_.path() / "out";
};

}  // namespace rastercheck::grader
