#include "grader/pictures/outcome.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "golden/recognise.hpp"
#include "grader/pictures/text.hpp"
#include "support/errors.hpp"

namespace rastercheck::pictures {

namespace fs = std::filesystem;
using golden::Change;

namespace {

std::string size_of(const golden::Picture& picture) {
    return fmt::format("{}×{}", picture.cols, picture.rows);
}

std::string pixels_differ(int count) {
    return counted(count, "pixel") + (count == 1 ? " differs" : " differ");
}

std::string describe_shift(cv::Point shift) {
    std::vector<std::string> moves;
    const auto add = [&](int by, std::string_view back, std::string_view forth) {
        if (by == 0) return;
        moves.push_back(
            fmt::format("{} {}", counted(std::abs(by), "pixel"), by < 0 ? back : forth));
    };
    add(shift.x, "left", "right");
    add(shift.y, "up", "down");
    return fmt::format("shifted {}", fmt::join(moves, " and "));
}

std::string describe(const Change& change, std::vector<std::string>& ids) {
    std::vector<std::string> phrases;
    const auto add_if = [&](bool holds, const char* id, const std::string& phrase) {
        if (!holds) return;
        ids.emplace_back(id);
        phrases.push_back(phrase);
    };
    add_if(change.flips_x && change.flips_y, "turned-180", "turned 180°");
    add_if(!change.flips_x && change.flips_y, "flipped-vertically", "flipped vertically");
    add_if(change.flips_x && !change.flips_y, "flipped-horizontally", "flipped horizontally");
    add_if(change.shift != cv::Point(), "shifted", describe_shift(change.shift));
    add_if(change.swaps_red_and_blue, "red-blue-swapped", "red and blue swapped");

    if (change.fit == Change::Fit::within_a_pixel) phrases.emplace_back("to within a pixel");
    if (change.fit == Change::Fit::nearly) {
        phrases.push_back("except for " + counted(change.unexplained, "pixel"));
    }
    return fmt::format("{}", fmt::join(phrases, ", "));
}

void compare_pictures(Outcome& outcome, const golden::Tolerance& tolerance) {
    const golden::Comparison& comparison =
        outcome.comparison.emplace(golden::compare(outcome.expected, outcome.actual, tolerance));
    if (comparison.passed && comparison.region.empty()) {
        outcome.message = "every pixel is equal";
        return;
    }
    outcome.status = comparison.passed ? Status::tolerated : Status::different;
    if (outcome.expected.size() != outcome.actual.size()) {
        outcome.changes = {"resized"};
        outcome.message = fmt::format("size changed from {} to {}", size_of(outcome.expected),
                                      size_of(outcome.actual));
        return;
    }

    const int beyond = comparison.count_beyond_tolerance();
    outcome.message =
        fmt::format("{}, by up to {:.3g} of 255",
                    pixels_differ(beyond + comparison.count(golden::PixelClass::tolerated)),
                    comparison.largest_distance / double{golden::byte_step});
    if (tolerance.steps > 0) outcome.message += fmt::format(" ({} beyond the tolerance)", beyond);
    if (comparison.passed) return;
    if (const auto change = golden::recognise(outcome.expected, outcome.actual, tolerance)) {
        outcome.message = describe(*change, outcome.changes) + "; " + outcome.message;
    }
}

bool matches_manifest(const ImageSet& set, const ImagePair& pair) {
    const auto listed = set.manifest.find(pair.name);
    return listed != set.manifest.end() &&
           listed->second == support::sha256(support::read_file(pair.expected));
}

}  // namespace

std::string_view name_of(Status status) {
    constexpr std::array names{"same", "tolerated", "different", "new", "missing"};
    return names.at(static_cast<std::size_t>(status));
}

golden::Tolerance tolerance_of(const DiffOptions& options) {
    const bool in_range = options.tolerance_steps >= 0 && options.tolerance_steps <= 255;
    if (!in_range) throw support::InputError("--tolerance must be from 0 to 255.");
    if (options.max_pixels < 0) throw support::InputError("--max-pixels must not be negative.");
    return {options.tolerance_steps, options.max_pixels};
}

Outcome examine(const ImageSet& set, const ImagePair& pair, const golden::Tolerance& tolerance) {
    Outcome outcome;
    if (!fs::exists(pair.expected)) {
        outcome.actual = golden::read_picture(pair.actual);
        outcome.status = Status::added;
        outcome.message =
            fmt::format("a {} image with none to compare it to", size_of(outcome.actual));
        return outcome;
    }
    outcome.expected = golden::read_picture(pair.expected);
    if (!fs::exists(pair.actual)) {
        outcome.status = Status::missing;
        outcome.message = "expected, but not there";
        return outcome;
    }
    outcome.actual = golden::read_picture(pair.actual);
    compare_pictures(outcome, tolerance);

    if (set.kind == ImageSet::Kind::library && outcome.passed() && !matches_manifest(set, pair)) {
        outcome.status = Status::different;
        outcome.message += ", but the golden's hash is not the one in the manifest";
    }
    return outcome;
}

}  // namespace rastercheck::pictures
