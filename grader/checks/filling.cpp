// Each stage is judged with the earlier ones put right, or else with their mistakes allowed for.
#include "grader/checks/filling.hpp"

#include "grader/checks/coverage.hpp"
#include "grader/checks/depth.hpp"
#include "grader/checks/edge_cases.hpp"
#include "grader/checks/goldens.hpp"
#include "grader/checks/inside_by_frames.hpp"
#include "grader/checks/orientation.hpp"
#include "grader/checks/supersampling.hpp"
#include "grader/checks/usual_scenes.hpp"
#include "grader/probe/mishap.hpp"

namespace rastercheck::grader {
namespace {

using Result = Survey::Result;

// Where a lens leaves too few bits of a float to tell the scenes' distances apart, its depths are
// spread further. They keep their direction, and stay near their own values.
std::optional<Lens> with_depth_spread(std::optional<Lens> lens) {
    constexpr double most_leverage = 25;
    if (!lens || !std::isfinite(depth_leverage(*lens))) return std::nullopt;
    lens->cells[2][3] *= std::max(1.0, depth_leverage(*lens) / most_leverage);
    return lens;
}

bool has_fault(const Outcome& outcome) {
    return outcome.state != Outcome::State::judged ||
           std::ranges::any_of(outcome.findings, [](const Finding& finding) {
               return !finding.id.ends_with(".convention");
           });
}

class Filling {
public:
    Filling(const Subject& subject, const ProjectionOutcome& projection, Sheet& sheet)
        : subject_(subject),
          projection_(projection),
          sheet_(sheet),
          depth_{with_depth_spread(projection.lens)},
          stage_(subject, depth_.lens.value_or(standard_lens())) {}

    void check() {
        if (!subject_.own_run().pictures.empty()) expect_usual_scenes(stage_);
        sheet_.run("inside", "inside",
                   [&] { return (inside_ = read_inside_test(subject_)).outcome; });
        if (sheet_.has_finding("run.timeout")) return block_rest("run.timeout");
        if (!sheet_.run("coverage", "run", [&] { return coverage(); }) || !pattern_)
            return give_up();
        sheet_["inside"] = settle_inside(subject_, inside_, survey_,
                                         pattern_->kind != Pattern::Kind::unfit, sheet_["inside"]);
        if (!stage_.layout.keeps_colours_apart()) return block_rest("coverage.colour");
        if (!sheet_.run("depth", "run", [&] { return check_depth(stage_, *pattern_, depth_); }))
            return block_rest(sheet_["depth"].blocked_by);
        const bool depth_is_right = depth_.lens && !has_fault(sheet_["depth"]);
        if (!sheet_.run("supersampling", "run", [&] { return supersampling(depth_is_right); }))
            return block_rest(sheet_["supersampling"].blocked_by);
        note_stray_index();
        give_advice(depth_is_right);
    }

private:
    // Leaves no pattern if the frames cannot be read.
    Outcome coverage() {
        if (inside_.flat_z) stage_.requests.add(Tag::flat_z, {*inside_.flat_z});
        stage_.needs_whole_vertices = inside_.outcome.has("inside.integer-vertices");
        take_survey();
        if (survey_.result == Result::not_swapped || !survey_.frame.run.seen.has(Tag::colours))
            return Outcome::unjudged("no-scene");
        const bool uses_inside = subject_.uses(Role::inside, survey_.frame.run);
        if (uses_inside && inside_.outcome.has("inside.unimplemented") &&
            (survey_.result != Result::found || survey_.fills_boxes)) {
            return Outcome::blocked("inside.unimplemented");
        }
        if (survey_.result != Result::found && uses_inside && inside_.spoils_coverage())
            return Outcome::blocked(inside_.outcome.findings[0].id);
        if (survey_.result != Result::found && survey_.frame.run.seen.has(Tag::out_of_range)) {
            Finding stray = stray_index(survey_.frame);
            stray.id = "run.crash";
            stray.variant = "out-of-range";
            throw Interrupted{stray};
        }
        if (survey_.result == Result::unrecognised) return Outcome::unjudged("unrecognised");
        if (survey_.result == Result::blank) return drew_nothing();

        expect_usual_scenes(stage_);
        pattern_ = infer_pattern(stage_);
        Outcome outcome;
        if (uses_inside && inside_.spoils_coverage() && !pattern_->is_sound()) {
            pattern_->kind = Pattern::Kind::unfit;
            outcome = check_coverage_by_answers(stage_, inside_);
        } else {
            outcome = check_coverage(stage_, *pattern_);
            if (survey_.fills_boxes && outcome.has("coverage.wrong"))
                outcome.findings[0].id = "coverage.fills-box";
        }
        if (auto flipped = judge_way_up(stage_, survey_, projection_, sheet_))
            outcome.add(std::move(*flipped));
        if ((!stage_.layout.keeps_colours() && !is_brightness_fault()) || swaps_course_colours())
            outcome.add(wrong_colours("coverage.colour"));
        return outcome;
    }

    // A blank frame may only mean that the depth buffer is cleared to the wrong end.
    void take_survey() {
        survey_ = survey_stage(stage_);
        constexpr float infinity = std::numeric_limits<float>::infinity();
        for (const float cleared : {-infinity, infinity}) {
            if (survey_.result != Result::blank) return;
            Stage helped = stage_;
            helped.requests.add(Tag::depth_clear, {cleared});
            Survey again = survey_stage(helped);
            if (again.result != Result::found) continue;
            stage_ = std::move(helped);
            survey_ = std::move(again);
            depth_.needed_clearing = true;
        }
    }

    // Our scene is to blame, if the program's own shows something.
    Outcome drew_nothing() const {
        if (subject_.shows_own_scene()) return Outcome::unjudged("unrecognised");
        return Outcome::of(subject_.finding("coverage.unimplemented", Role::rasterize));
    }

    // A main that lists its colours blue first may well leave them so.
    bool swaps_course_colours() const {
        const bool swaps = stage_.layout.keeps_hues() && stage_.layout.primaries[0][0] == 0;
        return swaps && subject_.own_run().seen.last_floats(Tag::colours) ==
                            golden_request("a2").last_floats(Tag::colours);
    }

    bool is_brightness_fault() const {
        const bool has_several_samples =
            pattern_->blends() || pattern_->kind == Pattern::Kind::all_or_nothing;
        return has_several_samples && stage_.layout.keeps_hues() && !stage_.layout.keeps_colours();
    }

    Finding wrong_colours(const std::string& id) const {
        Frame frame = survey_.frame;
        frame.picture = stage_.layout.upright(frame.picture);
        if (!survey_.draws[1]) frame.scene.facets.resize(3);
        return with_picture(subject_.finding(id, Role::rasterize), frame, pattern_->rules,
                            Focus::all);
    }

    Outcome supersampling(bool depth_is_right) {
        if (is_brightness_fault() && pattern_->kind != Pattern::Kind::colliding)
            return Outcome::of(wrong_colours("supersampling.brightness"));
        Outcome outcome = check_supersampling(stage_, *pattern_, depth_is_right);
        if (outcome.state == Outcome::State::blocked) outcome.blocked_by = first_fault();
        return outcome;
    }

    std::string first_fault() {
        const Outcome& coverage = sheet_["coverage"];
        return coverage.findings.empty() ? inside_.outcome.findings.at(0).id
                                         : coverage.findings[0].id;
    }

    void give_up() {
        const Outcome& coverage = sheet_["coverage"];
        const bool unjudged = coverage.state == Outcome::State::unjudged;
        const std::string cause =
            unjudged || coverage.findings.empty() ? coverage.blocked_by : coverage.findings[0].id;
        Outcome& inside = sheet_["inside"];
        if (!inside_.was_called && inside.findings.empty())
            inside = unjudged ? Outcome::unjudged("") : Outcome::blocked(cause);
        // The handed-out stub, which returns nothing, is one fault however it shows.
        if (cause == "run.missing-return" && inside.has("inside.unimplemented")) {
            sheet_["run"] = sheet_["coverage"] = Outcome::blocked("inside.unimplemented");
            return block_rest("inside.unimplemented");
        }
        if (!unjudged) return block_rest(cause);
        sheet_["depth"] = coverage;
        sheet_["supersampling"].state = Outcome::State::unjudged;
        sheet_["edge-cases"].state = Outcome::State::unjudged;
    }

    void block_rest(const std::string& cause) {
        for (const char* check : {"coverage", "depth", "supersampling", "edge-cases"}) {
            if (!sheet_.has_outcome(check)) sheet_[check] = Outcome::blocked(cause);
        }
    }

    Finding stray_index(const Frame& frame) const {
        Finding stray = describe_stray_index(subject_.sources(), subject_.program(), frame.run);
        stray.values["scene"] = frame.scene.name;
        return stray;
    }

    void note_stray_index() {
        for (const auto& [name, frame] : stage_.frames()) {
            if (frame.run.seen.has(Tag::out_of_range)) return sheet_["run"].add(stray_index(frame));
        }
    }

    void give_advice(bool depth_is_right) {
        const Outcome& bonus = sheet_["supersampling"];
        const bool seams_are_right =
            bonus.state == Outcome::State::not_attempted || !has_fault(bonus);
        const bool can_be_predicted =
            pattern_->kind != Pattern::Kind::unfit && pattern_->kind != Pattern::Kind::smeared &&
            pattern_->kind != Pattern::Kind::biased && !sheet_.has_finding("coverage.wrong");
        const Soundness sound{can_be_predicted && !stage_.needs_whole_vertices, seams_are_right,
                              !sheet_.has_finding("coverage.box-short"),
                              survey_.draws[0] && survey_.draws[1]};
        Pattern pattern = *pattern_;
        if (!seams_are_right || sheet_.has_finding("coverage.colour") ||
            stage_.needs_whole_vertices)
            pattern.kind = Pattern::Kind::irregular;
        expect_advice_scenes(stage_, sound, depth_is_right && pattern.kind == Pattern::Kind::grid);
        sheet_.run("edge-cases", "run", [&] { return check_edge_cases(stage_, *pattern_, sound); });
        if (!depth_is_right || !can_be_predicted) return;
        for (const Finding& finding : check_depth_finely(stage_, pattern, *depth_.lens).findings)
            sheet_["depth"].add(finding);
    }

    const Subject& subject_;
    const ProjectionOutcome& projection_;
    Sheet& sheet_;
    DepthSetting depth_;
    Stage stage_;
    InsideReading inside_;
    Survey survey_;
    std::optional<Pattern> pattern_;
};

}  // namespace

void check_filling(const Subject& subject, const ProjectionOutcome& projection, Sheet& sheet) {
    Filling(subject, projection, sheet).check();
}

}  // namespace rastercheck::grader
