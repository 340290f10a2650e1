// Scenes and rubrics: each is read whole, or refused as bad input.

#include "golden/scene_file.hpp"
#include "grader/rubric/rubric.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

using namespace rastercheck;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const support::ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "fuzzed.toml";
    const std::string_view text(data, size);
    support::write_file(file, text);
    try {
        if (text.find("triangle") == std::string_view::npos) {
            grader::load_rubric(file);
            return 0;
        }
        reference::Scene scene = golden::read_scene(file);
        scene.width = scene.width % 32 + 1;
        scene.height = scene.height % 32 + 1;
        reference::render(scene);
    } catch (const support::InputError&) {
        return 0;
    }
    return 0;
}
