#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace rastercheck::grader {

// Bytes, by their path in a result's folder.
using Files = std::map<std::string, std::string>;

// Each of these adds the page, moves the whole into `folder` in place of whatever rastercheck wrote
// there before, and leaves other files alone. If it throws while drafting, nothing has changed.
void publish_result(const Files& files, const std::filesystem::path& folder);
// `results` are the folders directly below `folder` that the index lists.
void publish_index(const std::string& index, const std::vector<std::string>& results,
                   const std::filesystem::path& folder);

// Removes whatever rastercheck wrote in `folder`, and the folder too if that empties it.
void withdraw(const std::filesystem::path& folder);

// Throws support::InputError if `folder` cannot be made or written in.
void require_writable(const std::filesystem::path& folder);

// A distinct, plain folder name for each submission's name.
std::vector<std::string> folder_names(const std::vector<std::string>& submissions);

}  // namespace rastercheck::grader
