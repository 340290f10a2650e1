#include "grader/checks/wireframe.hpp"

#include "grader/checks/goldens.hpp"
#include "grader/checks/judge.hpp"
#include "grader/checks/orientation.hpp"

namespace rastercheck::grader {
namespace {

using reference::Image;
using reference::Rgb;

// Calls `visit(x, y, found)` for the true line's pixel at each step along its longer axis.
// A line's ends may each be one pixel index off on both axes, and rounding to pixels adds a half.
// Across the line that makes 1.5 + |slope|. The 2020 framework draws one row lower still.
template <class Visit>
void follow(Point from, Point to, const Image& picture, Rgb background, Visit visit) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (steep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (from.x > to.x) std::swap(from, to);
    const double slope = (to.y - from.y) / (to.x - from.x);
    const double reach = 2 + 1.5 * std::abs(slope);
    const auto is_lit = [&](int along, int across) {
        const auto [x, y] = steep ? std::pair(across, along) : std::pair(along, across);
        const auto lit_at = [&, column = x](int row) {
            return picture.contains(column, row) && picture.on_screen(column, row) != background;
        };
        return lit_at(y) || lit_at(y - 1);
    };
    for (int along = static_cast<int>(from.x); along <= to.x; ++along) {
        const double middle = from.y + slope * (along + 0.5 - from.x);
        bool found = along <= std::floor(from.x) + 1 || along >= std::floor(to.x) - 1;
        for (int across = static_cast<int>(std::ceil(middle - 0.5 - reach));
             across <= middle - 0.5 + reach; ++across)
            found |= is_lit(along, across);
        const int across = static_cast<int>(middle);
        steep ? visit(across, along, found) : visit(along, across, found);
    }
}

// More may be drawn than the triangle, such as axes.
std::optional<Finding> missing_lines(const Stage& stage, const Scene& scene) {
    const Image actual = stage.layout.upright(stage.draw_raw(scene).picture);
    PictureEvidence evidence{scene.name,
                             Image(actual.width, actual.height),
                             actual,
                             {actual.width, actual.height, PixelClass::same},
                             triangles_of(scene)};
    int steps = 0;
    int missing = 0;
    for (const Facet& facet : scene.facets) {
        for (int edge = 0; edge < 3; ++edge) {
            follow(facet.corners[edge], facet.corners[(edge + 1) % 3], actual,
                   stage.layout.background, [&](int x, int y, bool found) {
                       if (!actual.contains(x, y)) return;
                       evidence.expected.on_screen(x, y) = {255, 255, 255};
                       ++steps;
                       if (found) return;
                       evidence.classes.on_screen(x, y) = PixelClass::missing;
                       ++missing;
                   });
        }
    }
    if (missing == 0) return std::nullopt;
    if (scene.name.starts_with("a1") && Size{actual.width, actual.height} == Size())
        evidence.expected = golden_picture(scene.name);
    Finding finding =
        stage.subject().finding("wireframe.wrong", Role::draw, is_blank(actual) ? "blank" : "");
    finding.values = {{"scene", scene.name}, {"pixels", std::to_string(missing)}};
    finding.failed_share = static_cast<double>(missing) / steps;
    finding.evidence.emplace_back(std::move(evidence));
    return finding;
}

}  // namespace

Outcome check_wireframe(const Subject& subject, const ProjectionOutcome& projection, Sheet& sheet) {
    if (projection.outcome.has("projection.unimplemented") && !projection.lens)
        return Outcome::blocked("projection.unimplemented");
    Stage stage(subject,
                projection.is_faulty ? standard_lens() : projection.lens.value_or(standard_lens()));
    const Survey survey = survey_stage(stage);
    if (survey.result == Survey::Result::not_swapped) return Outcome::unjudged("no-scene");
    if (survey.result == Survey::Result::blank && subject.shows_own_scene())
        return Outcome::unjudged("unrecognised");

    Outcome outcome;
    if (auto flipped = judge_way_up(stage, survey, projection, sheet))
        outcome.add(std::move(*flipped));
    for (const Scene& scene : {golden_scene("a1-20", stage.size), golden_scene("a1-0", stage.size),
                               slanted_scene(stage.size, subject.random())}) {
        std::optional<Finding> missing = missing_lines(stage, scene);
        if (!missing) continue;
        outcome.add(std::move(*missing));
        break;
    }
    return outcome;
}

}  // namespace rastercheck::grader
