#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "grader/pictures/outcome.hpp"

namespace rastercheck::pictures {

// Gathers diff.json and its pictures, one outcome at a time.
class DiffReport {
public:
    DiffReport(const ImageSet& set, const golden::Tolerance& tolerance,
               const std::string& language);

    void add(const ImagePair& pair, const Outcome& outcome,
             const std::optional<std::string>& approval);

    // Replaces an earlier report in `folder` only once the new one is complete.
    void write(const std::filesystem::path& folder, const std::optional<std::string>& approval);

private:
    std::string keep_picture(const std::string& role, std::string png);

    nlohmann::ordered_json json_;
    std::map<std::string, std::string> pictures_;  // PNG bytes by relative path.
};

}  // namespace rastercheck::pictures
