#pragma once

#include <functional>
#include <optional>

#include "grader/checks/subject.hpp"

namespace rastercheck::grader {

// Runs tests that only look for advice. Whatever happens in one, a crash too, is that advice.
class Advice {
public:
    // Is given the finding to fill in, and returns it if the weakness is there.
    using Test = std::function<std::optional<Finding>(const Finding& finding)>;

    explicit Advice(const Subject& subject) : subject_(subject) {}

    void test(const std::string& id, const Test& test) {
        if (timed_out_) return;
        Finding finding = subject_.finding(id, Role::rasterize);
        try {
            if (std::optional<Finding> found = test(finding)) outcome_.add(std::move(*found));
        } catch (const Interrupted& interrupted) {
            const Finding& mishap = interrupted.mishap;
            timed_out_ = mishap.id == "run.timeout";
            finding.variant = "crash";
            finding.values = mishap.values;
            finding.evidence = mishap.evidence;
            if (!mishap.evidence.empty()) finding.location = mishap.location;
            outcome_.add(std::move(finding));
        }
    }

    const Outcome& outcome() const { return outcome_; }

private:
    const Subject& subject_;
    Outcome outcome_;
    bool timed_out_ = false;
};

}  // namespace rastercheck::grader
