#include "grader/checks/head_start.hpp"

#include <algorithm>

namespace rastercheck::grader {

HeadStart::HeadStart(const std::vector<Scene>& scenes,
                     const std::function<Frame(const Scene&)>& draw, unsigned spare_cores)
    : untaken_(static_cast<int>(scenes.size())) {
    // A deferred call is made once, by the first thread that waits for it.
    for (const Scene& scene : scenes) {
        frames_.emplace_back(scene.name, std::async(std::launch::deferred, draw, scene));
    }
    for (unsigned core = 0; core < spare_cores; ++core) {
        workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

const Frame* HeadStart::frame(const std::string& name) const {
    const auto found = std::ranges::find(frames_, name, &decltype(frames_)::value_type::first);
    return found == frames_.end() ? nullptr : &found->second.get();
}

// From the far end, so as to meet the asking thread once and not to queue behind it.
void HeadStart::work(const std::stop_token& stop) {
    for (int at = --untaken_; at >= 0 && !stop.stop_requested(); at = --untaken_) {
        frames_[at].second.wait();
    }
}

}  // namespace rastercheck::grader
