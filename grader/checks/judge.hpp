#pragma once

#include "grader/checks/stage.hpp"

namespace rastercheck::grader {

using golden::PixelClass;
using reference::Rules;

// The pixels that a check answers for. The others are another check's, and are tolerated.
enum class Focus {
    lone,   // Those that one triangle at most touches.
    seams,  // Those that several touch.
    depth,  // Those that show a triangle which should be hidden.
    all
};

struct Judgement {
    reference::Grid<PixelClass> classes;
    std::map<PixelClass, int> counts;  // Of wrong pixels only.

    int count(PixelClass kind) const { return counts.contains(kind) ? counts.at(kind) : 0; }
    int wrong() const;
};

Judgement judge(const Scene& scene, const reference::Image& picture, const Rules& rules,
                Focus focus);

inline bool passes(const Frame& frame, const Rules& rules, Focus focus) {
    return judge(frame.scene, frame.picture, rules, focus).wrong() == 0;
}

// Adds the pictures, and the scene, count and share of wrong pixels.
Finding with_picture(Finding finding, const Frame& frame, const Rules& rules, Focus focus);

std::vector<PictureEvidence::Triangle> triangles_of(const Scene& scene);

}  // namespace rastercheck::grader
