#include "grader/checks/inside_by_frames.hpp"

namespace rastercheck::grader {

Outcome settle_inside(const Subject& subject, const InsideReading& reading, const Survey& survey,
                      bool frames_are_right, Outcome inside) {
    const bool unused = !subject.uses(Role::inside, survey.frame.run);
    const bool unreadable =
        !reading.was_called || reading.spoils_coverage() || inside.has("inside.unimplemented");
    const bool doubted =
        unreadable || (unused && (inside.has("inside.uses-z") || inside.has("inside.edge-line") ||
                                  inside.has("inside.integer-vertices")));
    if (doubted && frames_are_right) {
        inside = Outcome::of(subject.finding("inside.convention", Role::inside, "by-frames"));
    } else if (!reading.was_called && inside.findings.empty() &&
               inside.state == Outcome::State::judged) {
        inside = Outcome::unjudged("");
    }
    if (!survey.draws[0] && !inside.has("inside.clockwise-only"))
        inside.add(subject.finding("inside.clockwise-only", Role::inside, "by-frames"));
    if (!survey.draws[1] && !inside.has("inside.one-winding"))
        inside.add(subject.finding("inside.one-winding", Role::inside));
    // Its own triangles can reach it clockwise, by a mirrored matrix or by design.
    for (Finding& finding : inside.findings) {
        if (finding.id != "inside.clockwise-only" || !subject.shows_own_scene()) continue;
        finding.id = "inside.one-winding";
        finding.variant = "clockwise";
    }
    return inside;
}

}  // namespace rastercheck::grader
