// A course folder, from intake to the copies that are compiled. Form feeds part its files.

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "grader/build/instrument.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

using namespace rastercheck;

namespace {

// A finding's line is right only if its copy has lost none.
void check_lines(const grader::Sources& sources, const grader::Copies& copies) {
    for (std::size_t file = 0; file < sources.files.size(); ++file) {
        if (std::ranges::count(copies.texts[file], '\n') <
            std::ranges::count(sources.files[file].source.code(), '\n'))
            std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const support::ScratchFolder folder;
    std::istringstream files({data, size});
    for (const char* name : {"main.cpp", "rasterizer.cpp", "rasterizer.hpp", "CMakeLists.txt"}) {
        std::string text;
        std::getline(files, text, '\f');
        support::write_file(folder.path() / name, text);
    }
    try {
        for (const auto& submission : grader::take_in(folder.path(), {}).submissions) {
            const grader::Sources sources = grader::read_sources(submission);
            check_lines(sources, grader::hooked_copies(sources));
        }
    } catch (const support::InputError&) {
        return 0;
    }
    return 0;
}
