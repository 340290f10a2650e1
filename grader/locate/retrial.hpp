#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "grader/locate/edit.hpp"
#include "grader/locate/locate.hpp"
#include "grader/locate/schemata.hpp"

namespace rastercheck::grader::locate {

// Each matrix or shader is a stage, and the rasterizer with its inside test is another.
Role stage_of(const std::string& function);
std::vector<Finding> faults_of(Role stage, const CheckReport& report);

// Runs the checks of some stages again, on the program with edits switched on.
class Retrial {
public:
    Retrial(const Program& program, const Schemata& schemata, const LocateOptions& options,
            std::set<Role> stages, const CheckReport& before);

    // Only the rows that those stages decide.
    const CheckReport& with(const Edits& edits);

private:
    void add_to_plan(const CheckSpec& row);

    const Program& program_;
    const Schemata& schemata_;
    std::set<Role> stages_;
    const CheckReport& before_;
    unsigned spare_cores_;
    Plan plan_;
    std::vector<std::string> rows_;
    std::map<Floats, CheckReport> reports_;  // By the settings of their edits.
};

}  // namespace rastercheck::grader::locate
