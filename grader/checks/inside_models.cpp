#include "grader/checks/inside_models.hpp"

#include <cmath>

namespace rastercheck::grader::inside {
namespace {

using reference::Corners;
using reference::Cover;
using reference::Point;

Cover opposite(const Corners& corners, Point point) {
    const Cover cover = truth(corners, point);
    return cover == Cover::may ? cover : cover == Cover::must ? Cover::must_not : Cover::must;
}

Cover with_whole_vertices(Corners corners, Point point) {
    for (Point& corner : corners) corner = {std::trunc(corner.x), std::trunc(corner.y)};
    return truth(corners, point);
}

// A cross product between -1 and 1 has lost its sign.
Cover with_whole_products(const Corners& corners, Point point) {
    for (int edge = 0; edge < 3; ++edge) {
        if (std::abs(reference::twice_area({corners[edge], corners[(edge + 1) % 3], point})) < 1)
            return Cover::may;
    }
    return truth(corners, point);
}

// The wedge at one corner. A test for "same side" takes the opposite wedge too.
Model without_edge(int edge, bool opposite_too) {
    return [=](const Corners& corners, Point point) {
        const reference::Edges edges(corners, reference::course_frame_side);
        const Cover one = edges.side((edge + 1) % 3, {point.x, point.y, 0});
        const Cover other = edges.side((edge + 2) % 3, {point.x, point.y, 0});
        if (one == Cover::may || other == Cover::may) return Cover::may;
        return one == other && (one == Cover::must || opposite_too) ? Cover::must : Cover::must_not;
    };
}

}  // namespace

Cover truth(const Corners& corners, Point point) {
    // Rounding grows with the coordinates, and 3 pixels past the box is as far as a point lies.
    const Point high = reference::box_of(corners).second;
    return reference::Edges(corners, static_cast<int>(std::max(high.x, high.y)) + 4)
        .cover({point.x, point.y, 0});
}

std::vector<std::pair<const char*, Model>> known_mistakes() {
    std::vector<std::pair<const char*, Model>> mistakes{
        {"inside.inverted", opposite},
        {"inside.integer-vertices", with_whole_vertices},
        {"inside.integer-vertices", with_whole_products}};
    for (int wedge = 0; wedge < 6; ++wedge)
        mistakes.emplace_back("inside.two-edges", without_edge(wedge % 3, wedge >= 3));
    return mistakes;
}

}  // namespace rastercheck::grader::inside
