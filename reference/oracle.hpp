#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "reference/image.hpp"

// What any correct rasterizer may draw. Positions are in pixels on the screen, with y up.
namespace rastercheck::reference {

struct Point {
    double x = 0;
    double y = 0;
};
using Corners = std::array<Point, 3>;

double twice_area(const Corners& corners);  // Positive if they run anticlockwise.
std::pair<Point, Point> box_of(const Corners& corners);

// A point that is known only to within `radius` on each axis.
struct Sample {
    double x = 0;
    double y = 0;
    double radius = 0;
};

enum class Cover : std::uint8_t { must_not, may, must };

constexpr int course_frame_side = 700;

// A triangle of either winding, in a frame whose longer side is `frame_side`.
class Edges {
public:
    Edges(const Corners& corners, int frame_side);

    // From the edge that starts at that corner. Positive on the triangle's side.
    double distance(int edge, Point point) const;
    Cover side(int edge, const Sample& sample) const;
    Cover cover(const Sample& sample) const;

private:
    struct Line {
        Point normal;
        double offset = 0;
        double slack = 0;
    };
    std::array<Line, 3> lines_;
    std::pair<Point, Point> box_;
};

struct Facet {
    Corners corners;
    std::array<double, 3> distances{};  // From the eye, along the line of sight.
    Rgb colour{};
};

// How one program samples, and what it is let off.
struct Rules {
    std::vector<Sample> samples{{0.5, 0.5}};  // Offsets in a pixel.
    std::optional<Point> gate;                // Samples count only where this one is covered.
    int box_margin = 0;  // The outermost pixels of a bounding box that it may skip.

    enum class Order : std::uint8_t { nearest, farthest, any };
    Order order = Order::nearest;
    bool exact_depth = false;  // Interpolated linearly, at the sample itself.
    double depth_leverage =
        10;  // The stored depth, over its change for a change of 1 in 1/distance.
};

// Bit i stands for facet i.
using FacetSet = std::uint64_t;
constexpr FacetSet every_facet = ~FacetSet{0};

struct Allowed {
    // The range of red, green, blue and their sum.
    std::array<double, 4> low{};
    std::array<double, 4> high{};
    FacetSet touching = 0;  // Those that may cover a sample.
    FacetSet visible = 0;   // Those that may be in front at one.
};

// At most 64 facets, on black.
class Oracle {
public:
    Oracle(const std::vector<Facet>& facets, Rules rules, int frame_side);

    // A square of pixels. Its colour is given if that is one colour beyond doubt.
    struct Square {
        FacetSet touching = 0;
        std::optional<Rgb> plain_colour;
    };

    // To save time, `among` may be the facets that touch a square around the place.
    Allowed allowed(int x, int y, FacetSet among = every_facet) const;
    Square square(int x, int y, int side, FacetSet among = every_facet) const;
    // With no rounding anywhere.
    Rgb ideal(int x, int y) const;

private:
    struct Surface {
        Facet facet;
        Edges edges;
        Point first_pixel;  // Of the bounding box, less the margin that may be skipped.
        Point last_pixel;
        // Nearness is 1/distance, which is linear on the screen.
        Point slope;
        double nearness_at_origin = 0;
        double nearness_slack = 0;
    };
    struct Sighting {
        FacetSet touching = 0;
        FacetSet visible = 0;
        bool background = true;
    };

    Surface surface_of(const Facet& facet, int frame_side) const;
    Cover pixel_limit(const Surface& surface, int x, int y) const;
    template <class Limit>
    Sighting look(const Sample& sample, FacetSet among, Limit limit_of) const;

    Rules rules_;
    std::vector<Surface> surfaces_;
    double sample_reach_ = 0;  // The farthest that a sample lies outside its pixel.
};

}  // namespace rastercheck::reference
