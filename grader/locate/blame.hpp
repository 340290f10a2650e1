#pragma once

#include <vector>

#include "grader/engine/settle.hpp"

// What the checks' reports on a repaired program say about the original. All of it is pure.
namespace rastercheck::grader::locate {

bool is_fault(const Finding& finding);

// TOPIC.slip, given a topic or any of its ids.
std::string slip_id_for(const std::string& id);
bool is_unnamed_slip(const Finding& finding);

// Whether a fault is gone, and no harm done. New faults may show only where the first report could
// not see. `after` may list fewer checks than `before`, and only those count.
bool is_repaired(const CheckReport& before, const CheckReport& after, std::size_t edit_count);

struct Suspicion {
    Repair repair;
    CheckReport alone;  // With every other slip undone.
};

// The report with each slip as one finding at its line, without what were only its effects, and
// with the checks that it kept from being judged.
CheckReport blame(CheckReport before, const CheckReport& after,
                  const std::vector<Suspicion>& slips);

}  // namespace rastercheck::grader::locate
