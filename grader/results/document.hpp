#pragma once

#include <string>
#include <vector>

#include "grader/catalogue/catalogue.hpp"
#include "grader/results/folder.hpp"
#include "grader/rubric/rubric.hpp"
#include "grader/verdict/verdict.hpp"

// Writes the formats of docs/results.md.
namespace rastercheck::grader {

inline constexpr int result_schema = 1;

// result.json and the files that it names, without what the rubric's feedback level withholds.
// `problem` is the cause of a verdict that is rejected or an error.
Files result_files(const Verdict& verdict, const Rubric& rubric, const Catalogue& catalogue,
                   const std::string& problem = "");

std::string index_json(const std::string& name, const std::vector<std::string>& results,
                       const std::vector<std::string>& unsupported, const Catalogue& catalogue);

}  // namespace rastercheck::grader
