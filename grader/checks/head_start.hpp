#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <string>
#include <thread>
#include <vector>

#include "grader/checks/frame.hpp"

namespace rastercheck::grader {

// Draws scenes on spare cores before they are asked for. A frame that nobody asks for has no
// effect, so the verdict is the same with any number of cores.
class HeadStart {
public:
    // `scenes` are in the order in which they are likely to be asked for.
    HeadStart(const std::vector<Scene>& scenes, const std::function<Frame(const Scene&)>& draw,
              unsigned spare_cores);

    // Null for another scene. Draws it if no core has begun to, and throws what `draw` threw.
    const Frame* frame(const std::string& name) const;

private:
    void work(const std::stop_token& stop);

    std::vector<std::pair<std::string, std::shared_future<Frame>>> frames_;
    std::atomic<int> untaken_;
    std::vector<std::jthread> workers_;  // Last, so that they end before the rest goes.
};

}  // namespace rastercheck::grader
