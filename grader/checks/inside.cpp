#include "grader/checks/inside.hpp"

#include <fmt/format.h>

#include "grader/checks/inside_models.hpp"
#include "grader/checks/inside_questions.hpp"

namespace rastercheck::grader {
namespace {

using namespace inside;
using reference::Corners;
using reference::Cover;
using reference::Point;

using Depths = std::array<float, 3>;

// The course's scene has depths like the first. The second would show any z that leaks.
constexpr std::array<Depths, 2> real_depths{{{49.3F, 49.3F, 49.3F}, {-3, 48, 20}}};

class InsideCheck {
public:
    explicit InsideCheck(const Subject& subject)
        : subject_(subject), questions_(anticlockwise_questions(subject.random())) {}

    InsideReading read() {
        if (!choose_depths()) return {};
        reading_.was_called = true;
        Questions reversed = questions_;
        for (Question& question : reversed) std::swap(question.corners[1], question.corners[2]);
        reversed = asked(reversed, depths_);
        const bool clockwise_only = all_answer(questions_, 0) && !all_answer(reversed, 0);
        if (clockwise_only) std::swap(questions_, reversed);
        if (all_answer(questions_, 0) || all_answer(questions_, 1)) {
            report("inside.unimplemented", questions_);
            return reading_;
        }
        const bool is_right = fits(truth);
        if (!is_right) name_mistake();
        if (clockwise_only) {
            report("inside.clockwise-only", reversed);
        } else if (is_right ? errors(reversed, truth) > 0 : all_answer(reversed, 0)) {
            report("inside.one-winding", reversed);
        }
        if (reading_.spoils_coverage()) return reading_;
        if (is_right) look_for_z_leak();
        look_along_edge_lines(clockwise_only);
        reading_.outcome.add(
            subject_.finding("inside.convention", Role::inside,
                             reading_.offset == offsets[1] ? "adds-half" : "exact"));
        return reading_;
    }

private:
    std::optional<Questions> ask(Questions questions, const Depths& depths) const {
        std::vector<Floats> calls;
        for (const Question& question : questions) {
            Floats& call = calls.emplace_back();
            const auto add = [&](Point point) {
                call.insert(call.end(), {static_cast<float>(point.x), static_cast<float>(point.y)});
            };
            for (int corner = 0; corner < 3; ++corner) {
                add(question.corners[corner]);
                call.push_back(depths[corner]);
            }
            std::ranges::for_each(question.points, add);
        }
        const auto answers = subject_.call(Role::inside, calls);
        if (!answers) return std::nullopt;
        for (std::size_t at = 0; at < questions.size(); ++at) {
            questions[at].answers = (*answers)[at];
            questions[at].answers.resize(questions[at].points.size());
        }
        return questions;
    }
    Questions asked(const Questions& questions, const Depths& depths) const {
        return ask(questions, depths).value();
    }

    static bool all_answer(const Questions& questions, float answer) {
        return std::ranges::all_of(questions, [&](const Question& question) {
            return std::ranges::count(question.answers, answer) == std::ssize(question.answers);
        });
    }

    Cover due(const Model& model, const Question& question, std::size_t at) const {
        const Point point = question.points[at];
        return model(question.corners,
                     {point.x + reading_.offset[0], point.y + reading_.offset[1]});
    }
    bool is_wrong(const Model& model, const Question& question, std::size_t at) const {
        const Cover cover = due(model, question, at);
        return cover != Cover::may && (cover == Cover::must) != (question.answers[at] != 0);
    }
    int errors(const Questions& questions, const Model& model) const {
        int count = 0;
        for (const Question& question : questions) {
            for (std::size_t at = 0; at < question.points.size(); ++at)
                count += is_wrong(model, question, at) ? 1 : 0;
        }
        return count;
    }

    // Leaves the offset that fits, or else the one that fits best.
    int fewest_errors(const Questions& questions, const Model& model) {
        std::pair<int, std::array<double, 2>> best{std::numeric_limits<int>::max(), {}};
        for (const std::array<double, 2>& offset : offsets) {
            reading_.offset = offset;
            best = std::min(best, {errors(questions, model), offset});
        }
        reading_.offset = best.second;
        return best.first;
    }
    bool fits(const Model& model) { return fewest_errors(questions_, model) == 0; }

    // A function that works in three dimensions is right when the vertices have its point's z.
    bool choose_depths() {
        const Floats given = subject_.own_run().seen.last_floats(Tag::inside_z);
        const auto flat = [](float z) { return Depths{z, z, z}; };
        caller_flattens_ = given == Floats{0, 0, 0} || given == Floats{1, 1, 1};
        depths_ = flat(caller_flattens_ ? given[0] : 0);
        std::optional<Questions> answered = ask(questions_, depths_);
        if (!answered) return false;
        questions_ = *answered;
        if (caller_flattens_ || fits(truth)) return true;
        for (const Depths& other : {flat(1), real_depths[0]}) {
            Questions again = asked(questions_, other);
            if (fewest_errors(again, truth) >= fewest_errors(questions_, truth)) continue;
            questions_ = std::move(again);
            depths_ = other;
        }
        return true;
    }

    void name_mistake() {
        const auto mistakes = known_mistakes();
        const auto known = std::ranges::find_if(
            mistakes, [&](const auto& mistake) { return fits(mistake.second); });
        if (known == mistakes.end()) fits(truth);
        report(known == mistakes.end() ? "inside.wrong" : known->first, questions_);
    }

    void look_for_z_leak() {
        if (caller_flattens_) return;
        for (const Depths& depths : real_depths) {
            const Questions again = asked(questions_, depths);
            if (errors(again, truth) == 0) continue;
            reading_.flat_z = depths_[0];
            std::get<InsideEvidence>(report("inside.uses-z", again).evidence[0]).triangle =
                triangle_of(first_wrong(again), depths);
            return;
        }
    }

    // Whole-number geometry, where a cross product is exactly zero.
    void look_along_edge_lines(bool clockwise) {
        const auto question = [&](Corners corners) {
            if (clockwise) std::swap(corners[1], corners[2]);
            Question along{corners};
            for (int edge = 0; edge < 3; ++edge) {
                const Point from = corners[edge];
                const Point to = corners[(edge + 1) % 3];
                for (const double beyond : {1.5, -0.5})
                    along.points.push_back(
                        {from.x + beyond * (to.x - from.x), from.y + beyond * (to.y - from.y)});
            }
            for (Point& corner : along.corners)
                corner = {corner.x + reading_.offset[0], corner.y + reading_.offset[1]};
            return along;
        };
        if (reading_.outcome.has("inside.integer-vertices") && reading_.offset != offsets[0])
            return;
        const Questions in_line = asked({question({{{20, 20}, {40, 20}, {20, 40}}}),
                                         question({{{60, 40}, {120, 60}, {80, 100}}})},
                                        depths_);
        if (errors(in_line, truth) > 0) {
            report("inside.edge-line", in_line, {"==0"});
            return;
        }
        Question flat = question({{{40, 40}, {50, 50}, {60, 60}}});
        flat.points = {{70, 70}, {30, 30}, {44, 56}, {56, 44}};
        try {
            const Questions no_area = asked({flat}, depths_);
            if (!all_answer(no_area, 0)) report("inside.degenerate", no_area);
        } catch (const Interrupted&) {
            reading_.outcome.add(subject_.finding("inside.degenerate", Role::inside));
        }
    }

    static std::array<std::array<double, 3>, 3> triangle_of(const Question& question,
                                                            const Depths& depths) {
        const Corners& at = question.corners;
        return {{{at[0].x, at[0].y, depths[0]},
                 {at[1].x, at[1].y, depths[1]},
                 {at[2].x, at[2].y, depths[2]}}};
    }

    const Question& first_wrong(const Questions& questions) const {
        const auto wrong = std::ranges::find_if(
            questions, [&](const Question& question) { return errors({question}, truth) > 0; });
        return wrong == questions.end() ? questions[0] : *wrong;
    }

    Finding& report(const std::string& id, const Questions& questions,
                    const std::vector<std::string_view>& clues = {}) {
        constexpr std::size_t most_points = 60;
        const Question& question = first_wrong(questions);
        InsideEvidence evidence{triangle_of(question, depths_), reading_.offset[0]};
        for (const bool wrong : {true, false}) {
            for (std::size_t at = 0, shown = 0;
                 at < question.points.size() && shown < most_points / 2; ++at) {
                if (due(truth, question, at) == Cover::may ||
                    is_wrong(truth, question, at) != wrong)
                    continue;
                const bool actual = question.answers[at] != 0;
                evidence.points.push_back(
                    {question.points[at].x, question.points[at].y, actual != wrong, actual});
                ++shown;
            }
        }
        Finding finding = subject_.finding(id, Role::inside, "", clues);
        finding.values = {{"x", fmt::format("{:g}", evidence.points.at(0).x)},
                          {"y", fmt::format("{:g}", evidence.points.at(0).y)}};
        // Guessing gets half of the points right, and earns nothing.
        std::size_t asked = 0;
        for (const Question& each : questions) asked += each.points.size();
        finding.failed_share =
            std::min(1.0, 2.0 * errors(questions, truth) / static_cast<double>(asked));
        finding.evidence.emplace_back(std::move(evidence));
        reading_.outcome.add(std::move(finding));
        return reading_.outcome.findings.back();
    }

    const Subject& subject_;
    Questions questions_;
    Depths depths_{};
    bool caller_flattens_ = false;
    InsideReading reading_;
};

// The handed-out stub returns nothing for any point. One forgotten branch is another mistake.
bool never_returns(const Subject& subject) {
    return std::ranges::all_of(std::array{2.0F, 20.0F}, [&](float place) {
        try {
            subject.call(Role::inside, {{0, 0, 0, 9, 0, 0, 0, 9, 0, place, place}});
            return false;
        } catch (const Interrupted& again) {
            return again.mishap.id == "run.missing-return";
        }
    });
}

}  // namespace

bool InsideReading::spoils_coverage() const {
    return outcome.has("inside.inverted") || outcome.has("inside.two-edges") ||
           outcome.has("inside.wrong");
}

InsideReading read_inside_test(const Subject& subject) {
    try {
        return InsideCheck(subject).read();
    } catch (const Interrupted& interrupted) {
        if (interrupted.mishap.id != "run.missing-return" || !never_returns(subject)) throw;
        return {Outcome::of(subject.finding("inside.unimplemented", Role::inside)), true};
    }
}

}  // namespace rastercheck::grader
