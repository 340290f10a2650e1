#include "grader/checks/depth.hpp"

#include "grader/checks/advice.hpp"

namespace rastercheck::grader {
namespace {

using Order = Rules::Order;

// How much of a pair's bounding box shows the red triangle, and the green one drawn after it.
std::array<int, 2> tally(const Frame& frame, std::size_t pair) {
    std::array<int, 2> counts{};
    const auto [low, high] = reference::box_of(frame.scene.facets[2 * pair].corners);
    for (int y = static_cast<int>(low.y); y < high.y; ++y) {
        for (int x = static_cast<int>(low.x); x < high.x; ++x) {
            const reference::Rgb& pixel = frame.picture.on_screen(x, y);
            if (pixel[1] > full_level / 3) {
                ++counts[1];
            } else if (pixel[0] > full_level / 3) {
                ++counts[0];
            }
        }
    }
    return counts;
}

// What decides between two distances, from the two orders in which they were drawn.
enum class Decider { nearer, farther, first, last };

std::vector<Decider> deciders(const Frame& frame) {
    std::vector<Decider> found;
    for (std::size_t pair = 0; 2 * pair < frame.scene.facets.size(); pair += 2) {
        const auto near_first = tally(frame, pair);
        const auto far_first = tally(frame, pair + 1);
        if (near_first == std::array{0, 0} || far_first == std::array{0, 0})
            continue;  // Clipped away, or never covered.
        const bool near_stays = near_first[0] > near_first[1];
        const bool far_stays = far_first[0] > far_first[1];
        if (near_stays == far_stays) {
            found.push_back(near_stays ? Decider::first : Decider::last);
        } else {
            found.push_back(near_stays ? Decider::nearer : Decider::farther);
        }
    }
    return found;
}

bool always(const std::vector<Decider>& found, Decider wanted) {
    return !found.empty() && std::ranges::count(found, wanted) == std::ssize(found);
}

const Frame& close_frame(Stage& stage) {
    return stage.draw(close_scene(stage.size, stage.subject().random()));
}

bool has_one_winner_per_pair(const Frame& frame) {
    for (std::size_t pair = 0; 2 * pair < frame.scene.facets.size(); ++pair) {
        const auto [few, many] = std::ranges::minmax(tally(frame, pair));
        if (few * 20 > many) return false;  // Fewer can be left along the outline.
    }
    return true;
}

bool fits_swapped_weights(const Frame& frame, const Rules& rules) {
    std::array<int, 3> from{0, 1, 2};
    while (std::ranges::next_permutation(from).found) {
        Scene scene = frame.scene;
        for (Facet& facet : scene.facets)
            facet.distances = {facet.distances[from[0]], facet.distances[from[1]],
                               facet.distances[from[2]]};
        if (judge(scene, frame.picture, rules, Focus::depth).wrong() == 0) return true;
    }
    return false;
}

class DepthCheck {
public:
    DepthCheck(Stage& stage, const Pattern& pattern, const DepthSetting& setting)
        : stage_(stage),
          setting_(setting),
          rules_(pattern.rules),
          covers_triangles_(pattern.kind != Pattern::Kind::unfit) {
        rules_.order = Order::nearest;
        rules_.depth_leverage = depth_leverage(setting.lens.value_or(standard_lens()));
        rules_.gate.reset();
        // Only pixels well inside both triangles count, whatever happens along their edges.
        rules_.samples = {{0.5, 0.5, 2.5}};
        if (pattern.kind == Pattern::Kind::smeared) rules_.samples[0].radius = 6;
    }

    Outcome judge() {
        const Frame& order = stage_.draw(order_scene(stage_.size, stage_.subject().random()));
        const std::vector<Decider> found = deciders(order);
        if (always(found, Decider::nearer) || always(found, Decider::farther)) {
            judge_direction(found[0], order);
            judge_interpolation();
            return outcome_;
        }
        const std::vector<Decider> close = deciders(close_frame(stage_));
        for (const auto& [way, opposite] :
             {std::pair{Decider::nearer, Decider::farther}, {Decider::farther, Decider::nearer}}) {
            if (!always(close, way) || std::ranges::count(found, opposite) > 0) continue;
            judge_direction(way, close_frame(stage_));
            report("depth.truncated", order);
            return outcome_;
        }
        if (always(found, Decider::last) || always(found, Decider::first)) {
            report(found[0] == Decider::last ? "depth.last-wins" : "depth.first-wins", order);
        } else {
            report("depth.wrong", order).failed_share =
                1 - static_cast<double>(std::ranges::count(found, Decider::nearer)) /
                        std::max(1.0, static_cast<double>(found.size()));
        }
        return outcome_;
    }

private:
    void judge_direction(Decider way, const Frame& frame) {
        const bool reversed = way == Decider::farther;
        if (setting_.lens && reversed) {
            report("depth.reversed", frame, setting_.needed_clearing ? "blank" : "").related =
                stage_.subject().finding("", Role::projection).location;
        } else if (setting_.lens && setting_.needed_clearing) {
            Finding never =
                stage_.subject().finding("depth.never-passes", Role::rasterize, "", comparison_);
            never.values["scene"] = "a2";
            outcome_.add(never);
        } else if (setting_.lens) {
            outcome_.add(stage_.subject().finding(
                "depth.convention", Role::rasterize,
                setting_.lens->nearer_is_larger() ? "larger-wins" : "smaller-wins"));
        }
        if (reversed) rules_.order = Order::farthest;
    }

    void judge_interpolation() {
        const Frame& crossing = stage_.draw(crossing_scene(stage_.size, stage_.subject().random()));
        if (!passes(crossing, rules_, Focus::depth)) {
            if (has_one_winner_per_pair(crossing)) {
                report("depth.not-interpolated", crossing);
            } else {
                report(fits_swapped_weights(crossing, rules_) ? "depth.weights-swapped"
                                                              : "depth.wrong",
                       crossing);
            }
            return;
        }
        // Where coverage is wild, only triangles with one outline can be held to their order.
        if (!covers_triangles_) return;
        for (const char* name : {"a2", "a2-crossing"}) {
            if (passes(stage_.draw_golden(name), rules_, Focus::depth)) continue;
            report("depth.wrong", stage_.draw_golden(name));
            return;
        }
    }

    // The course's own scene is the best evidence, if it shows the fault.
    Finding& report(const std::string& id, const Frame& frame, const std::string& variant = "") {
        const bool of_order = id == "depth.reversed" || id.ends_with("-wins");
        const bool course_shows_it =
            of_order && !passes(stage_.draw_golden("a2"), rules_, Focus::depth);
        Rules shown = rules_;
        if (id == "depth.reversed") shown.order = Order::nearest;
        const Finding finding = stage_.subject().finding(
            id, Role::rasterize, variant, of_order ? comparison_ : std::vector<std::string_view>());
        outcome_.add(with_picture(finding, course_shows_it ? stage_.draw_golden("a2") : frame,
                                  shown, Focus::depth));
        return outcome_.findings.back();
    }

    const std::vector<std::string_view> comparison_{"if( buf < [", "if( buf > [", "if( depth <",
                                                    "if( depth >"};
    Stage& stage_;
    const DepthSetting& setting_;
    Rules rules_;
    bool covers_triangles_;
    Outcome outcome_;
};

}  // namespace

// The viewport adds 1 to NDC z before it scales it.
double depth_leverage(const Lens& lens) {
    return std::max(Rules().depth_leverage,
                    (std::abs(lens.depth_offset()) + 1) / std::abs(lens.depth_gain()));
}

Outcome check_depth(Stage& stage, const Pattern& pattern, const DepthSetting& setting) {
    return DepthCheck(stage, pattern, setting).judge();
}

Outcome check_depth_finely(Stage& stage, const Pattern& pattern, const Lens& lens) {
    Rules rules = pattern.rules;
    rules.order = Order::nearest;
    rules.depth_leverage = depth_leverage(lens);
    Advice advice(stage.subject());
    advice.test("depth.close-range", [&](const Finding& finding) -> std::optional<Finding> {
        const Frame& frame = close_frame(stage);
        const std::vector<Decider> found = deciders(frame);
        if (found.empty() || always(found, Decider::nearer)) return std::nullopt;
        return with_picture(finding, frame, rules, Focus::all);
    });
    if (pattern.kind != Pattern::Kind::grid) return advice.outcome();
    advice.test("depth.sample-offset", [&](const Finding& finding) -> std::optional<Finding> {
        rules.exact_depth = true;
        const Frame& frame = stage.draw(mirror_scene(stage.size));
        if (passes(frame, rules, Focus::seams)) return std::nullopt;
        return with_picture(finding, frame, rules, Focus::seams);
    });
    return advice.outcome();
}

}  // namespace rastercheck::grader
