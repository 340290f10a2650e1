#include "grader/checks/usual_scenes.hpp"

#include "grader/checks/goldens.hpp"

namespace rastercheck::grader {

void expect_usual_scenes(const Stage& stage) {
    const Size size = stage.size;
    const Random random = stage.subject().random();
    std::vector<Request> requests{stage.raw_request(landmark_scene(size))};
    for (const Scene& scene :
         {pinwheel_scene(size), slanted_scene(size, random), box_scene(size, random),
          order_scene(size, random), crossing_scene(size, random), golden_scene("a2", size),
          golden_scene("a2-crossing", size), overlap_scene(size, random),
          golden_scene("a2-adjacent", size), close_scene(size, random)}) {
        requests.push_back(stage.request(scene));
    }
    std::ranges::move(edge_case_requests(stage, {.pixels = false}), std::back_inserter(requests));
    stage.subject().expect(requests);
}

void expect_advice_scenes(const Stage& stage, Soundness sound, bool with_mirror) {
    std::vector<Request> requests = edge_case_requests(stage, sound);
    // The slowest goes first, so that the cores end together.
    if (with_mirror) requests.insert(requests.begin(), stage.request(mirror_scene(stage.size)));
    requests.push_back(stage.request(close_scene(stage.size, stage.subject().random())));
    stage.subject().expect(requests);
}

}  // namespace rastercheck::grader
