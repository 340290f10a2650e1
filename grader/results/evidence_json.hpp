#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "grader/results/folder.hpp"
#include "grader/verdict/evidence.hpp"

namespace rastercheck::grader {

using Json = nlohmann::ordered_json;

// Whole numbers have no ".0", and JSON's missing NaN and infinities are strings.
Json number_json(double value);

// These add a file to `files`, named by its content, and return its path.
std::string attach_image(const reference::Image& image, Files& files);
std::string attach_source(const std::string& bytes, Files& files);

Json evidence_json(const Evidence& evidence, Files& files);

}  // namespace rastercheck::grader
