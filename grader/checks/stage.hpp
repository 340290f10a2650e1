#pragma once

#include <map>

#include "grader/checks/frame.hpp"
#include "grader/checks/layout.hpp"
#include "grader/checks/lens.hpp"

namespace rastercheck::grader {

// Has the program's own main draw our scenes. Its model and view become the identity, and its
// projection is put right in x and y, so that only the rasterizer is on trial.
class Stage {
public:
    Stage(const Subject& subject, const Lens& lens);

    const Subject& subject() const { return *subject_; }

    // The picture as it comes. Throws Interrupted.
    Frame draw_raw(Scene scene) const;
    // With the scene fitted to the program, and the layout undone. A scene is drawn only once.
    const Frame& draw(const Scene& scene);
    const Frame& draw_golden(const std::string& name);
    // What those send to the program.
    Request raw_request(const Scene& scene) const;
    Request request(const Scene& scene) const { return raw_request(fitted(scene)); }

    void forget_frames() { frames_.clear(); }
    Stage without_frames() const;
    const std::map<std::string, Frame>& frames() const { return frames_; }

    // What has been learnt of the program so far.
    Size size;
    Layout layout;
    bool needs_clockwise = false;
    bool needs_whole_vertices = false;
    Records requests;  // Sent with each scene.

private:
    Scene fitted(Scene scene) const;

    const Subject* subject_;
    Lens lens_;
    std::map<std::string, Frame> frames_;
};

}  // namespace rastercheck::grader
