#include "grader/pictures/image_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "golden/image_file.hpp"
#include "golden/scene_file.hpp"
#include "support/errors.hpp"
#include "support/locations.hpp"

namespace rastercheck::pictures {

namespace fs = std::filesystem;
using support::InputError;

namespace {

fs::path resolved(const std::string& path) {
    if (path.empty()) throw InputError("An empty path names no image or folder.");
    return fs::weakly_canonical(fs::absolute(path));
}

bool is_left_out(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') ||
           (name == report_images && fs::exists(path.parent_path() / report_json));
}

// One folder may lie inside the other, and then its images are not the outer one's.
std::set<std::string> images_below(const fs::path& folder, const fs::path& other) {
    std::set<std::string> names;
    if (!fs::exists(folder)) return names;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
    for (; entry != fs::recursive_directory_iterator(); ++entry) {
        if (is_left_out(entry->path()) || entry->path() == other) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory() && golden::has_image_extension(entry->path())) {
            names.insert(entry->path().lexically_relative(folder).generic_string());
        }
    }
    return names;
}

}  // namespace

ImageSet::ImageSet(const DiffOptions& options)
    : expected(options.expected ? resolved(*options.expected) : support::resource("golden")) {
    if (!options.actual) {
        render_library();
    } else {
        actual = resolved(*options.actual);
        if (!fs::exists(actual)) throw InputError(*options.actual + " does not exist.");
        kind = fs::is_directory(actual) ? Kind::folders : Kind::files;
        if (fs::exists(expected) && fs::is_directory(expected) != fs::is_directory(actual)) {
            throw InputError(fmt::format("{} and {} must be two images or two folders.",
                                         expected.string(), actual.string()));
        }
    }

    if (kind == Kind::files) {
        pairs = {{actual.filename().string(), expected, actual}};
    } else {
        pair_folders(kind == Kind::library ? golden::approved_folder(expected) : expected);
    }
    if (!options.only.empty()) keep_only(options.only);
}

bool ImageSet::can_be_approved() const {
    return kind != Kind::files || expected.extension() == actual.extension();
}

void ImageSet::render_library() {
    actual = renders_.emplace().path();
    for (const std::string& name : golden::scene_names(expected)) {
        golden::write_image(
            actual / (name + ".png"),
            reference::render(golden::read_scene(golden::scene_file(expected, name))));
    }
    manifest = golden::read_manifest(expected);
}

void ImageSet::pair_folders(const fs::path& goldens) {
    std::set<std::string> names;
    try {
        names = images_below(goldens, actual);
        names.merge(images_below(actual, goldens));
    } catch (const fs::filesystem_error& error) {
        throw InputError(fmt::format("A folder cannot be listed ({}).", error.what()));
    }
    if (names.empty()) {
        throw InputError(kind == Kind::library
                             ? fmt::format("{} holds no scene.", expected.string())
                             : fmt::format("Neither {} nor {} holds a PNG, JPEG, BMP or PPM image.",
                                           expected.string(), actual.string()));
    }
    for (const std::string& name : names) pairs.push_back({name, goldens / name, actual / name});
}

void ImageSet::keep_only(const std::vector<std::string>& names) {
    std::set<std::string> kept;
    for (const std::string& name : names) {
        const auto is_named = [&](const std::string& text) {
            return std::ranges::find(pairs, text, &ImagePair::name) != pairs.end();
        };
        if (!is_named(name) && !is_named(name + ".png")) {
            throw InputError(fmt::format("There is no golden or render named {}.", name));
        }
        kept.insert(is_named(name) ? name : name + ".png");
    }
    std::erase_if(pairs, [&](const ImagePair& pair) { return !kept.contains(pair.name); });
}

}  // namespace rastercheck::pictures
