#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rastercheck::support {

// Starts Python now, so that no later write_report waits for that. Forked processes share it.
void expect_reports();

// Has the Python package in reports/ write the page for `folder`. `kind` is result, index or diff.
void write_report(const std::string& kind, const std::filesystem::path& folder);

// Runs reports/staff_tool.py on our own terminal, and returns its exit status.
int run_staff_tool(const std::vector<std::string>& arguments);

}  // namespace rastercheck::support
