#pragma once

#include "grader/checks/judge.hpp"

namespace rastercheck::grader {

// Where a program's samples lie, and what it makes of them.
struct Pattern {
    enum class Kind {
        grid,            // One sample, or rows and columns of them.
        irregular,       // Samples somewhere in the pixel, which favour no direction of edge.
        from_box,        // A grid that starts at each triangle's own bounding box.
        gated,           // A grid that counts only where one point is covered.
        all_or_nothing,  // Several samples decide on the whole pixel.
        biased,          // Edge pixels are blended, but are not the mean of samples.
        colliding,       // Samples of one pixel share an entry of the buffer.
        smeared,         // Samples show up in other pixels.
        unfit
    };
    Kind kind = Kind::unfit;
    Rules rules;  // That its frames obey, whatever the order of depth and the bounding box.
    Point mean{0.5, 0.5};
    int count = 1;  // Of samples.

    bool blends() const { return count > 1; }
    bool hides_its_mean() const {
        return kind == Kind::biased || kind == Kind::colliding || kind == Kind::smeared;
    }
    bool is_sound() const { return kind == Kind::grid || kind == Kind::irregular; }
};

// May also find that the stage's picture is shifted by a whole pixel.
Pattern infer_pattern(Stage& stage);

}  // namespace rastercheck::grader
