#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "grader/checks/outcome.hpp"

namespace rastercheck::grader {

// Collects each check's outcome. A crash or timeout is charged to the first check that meets it,
// and blocks the later ones that do.
class Sheet {
public:
    using OnStep = std::function<void(std::string_view step)>;

    explicit Sheet(OnStep on_step) : on_step_(std::move(on_step)) {}

    // False if the program failed in the middle. That is then the fault of the check `charged`.
    bool run(const std::string& check, const std::string& charged,
             const std::function<Outcome()>& examine);
    void charge_mishap(const std::string& check, const std::string& charged, Finding mishap);

    Outcome& operator[](const std::string& check) { return outcomes_[check]; }
    bool has_outcome(const std::string& check) const { return outcomes_.contains(check); }
    bool has_finding(std::string_view id) const;

    // Checks with no outcome get `otherwise`.
    void write_into(Verdict& verdict, const Outcome& otherwise) const;

private:
    OnStep on_step_;
    std::map<std::string, Outcome> outcomes_;
};

}  // namespace rastercheck::grader
