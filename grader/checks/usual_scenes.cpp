#include "grader/checks/usual_scenes.hpp"

#include "grader/checks/edge_cases.hpp"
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
          golden_scene("a2-adjacent", size), golden_scene("a2-thin", size),
          golden_scene("a2-offscreen", size), close_scene(size, random), mirror_scene(size)}) {
        requests.push_back(stage.request(scene));
    }
    for (Request& request : edge_case_requests(stage)) requests.push_back(std::move(request));
    stage.subject().expect(requests);
}

}  // namespace rastercheck::grader
