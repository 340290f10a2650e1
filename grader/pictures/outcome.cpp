#include "grader/pictures/outcome.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "golden/recognise.hpp"
#include "support/errors.hpp"

namespace rastercheck::pictures {

namespace fs = std::filesystem;
using golden::Change;

namespace {

std::string size_of(const golden::Picture& picture) {
    return fmt::format("{}×{}", picture.cols, picture.rows);
}

std::string describe_shift(cv::Point shift, const Words& words) {
    std::vector<std::string> moves;
    const auto add = [&](int by, const char* back, const char* forth) {
        if (by == 0) return;
        moves.push_back(
            words.say(by < 0 ? back : forth, {{"pixels", words.counted("pixels", std::abs(by))}}));
    };
    add(shift.x, "change.left", "change.right");
    add(shift.y, "change.up", "change.down");
    return fmt::format("{}", fmt::join(moves, words.say("and")));
}

std::string describe(const Change& change, std::vector<std::string>& ids, const Words& words) {
    std::vector<std::string> phrases;
    const auto add_if = [&](bool holds, const std::string& id, const grader::Values& values = {}) {
        if (!holds) return;
        ids.push_back(id);
        phrases.push_back(words.say("change." + id, values));
    };
    add_if(change.flips_x && change.flips_y, "turned-180");
    add_if(!change.flips_x && change.flips_y, "flipped-vertically");
    add_if(change.flips_x && !change.flips_y, "flipped-horizontally");
    add_if(change.shift != cv::Point(), "shifted",
           {{"moves", describe_shift(change.shift, words)}});
    add_if(change.swaps_red_and_blue, "red-blue-swapped");

    if (change.fit == Change::Fit::within_a_pixel) {
        phrases.push_back(words.say("change.within-a-pixel"));
    }
    if (change.fit == Change::Fit::nearly) {
        phrases.push_back(
            words.say("change.except", {{"pixels", words.counted("pixels", change.unexplained)}}));
    }
    return fmt::format("{}", fmt::join(phrases, words.say("comma")));
}

void compare_pictures(Outcome& outcome, const golden::Tolerance& tolerance, const Words& words) {
    const golden::Comparison& comparison =
        outcome.comparison.emplace(golden::compare(outcome.expected, outcome.actual, tolerance));
    if (comparison.passed && comparison.region.empty()) {
        outcome.message = words.say("outcome.equal");
        return;
    }
    outcome.status = comparison.passed ? Status::tolerated : Status::different;
    if (outcome.expected.size() != outcome.actual.size()) {
        outcome.changes = {"resized"};
        outcome.message = words.say("change.resized", {{"before", size_of(outcome.expected)},
                                                       {"after", size_of(outcome.actual)}});
        return;
    }

    const int beyond = comparison.count_beyond_tolerance();
    const double most = comparison.largest_distance / double{golden::byte_step};
    outcome.message =
        words.counted("outcome.differ", beyond + comparison.count(golden::PixelClass::tolerated),
                      {{"most", fmt::format("{:.3g}", most)}});
    if (tolerance.steps > 0) {
        outcome.message += words.say("outcome.beyond", {{"n", std::to_string(beyond)}});
    }
    if (comparison.passed) return;
    if (const auto change = golden::recognise(outcome.expected, outcome.actual, tolerance)) {
        outcome.message =
            describe(*change, outcome.changes, words) + words.say("semicolon") + outcome.message;
    }
}

bool are_copies(const ImagePair& pair) {
    return fs::is_regular_file(pair.expected) && fs::is_regular_file(pair.actual) &&
           fs::file_size(pair.expected) == fs::file_size(pair.actual) &&
           support::read_file(pair.expected) == support::read_file(pair.actual);
}

bool matches_manifest(const ImageSet& set, const ImagePair& pair) {
    const auto listed = set.manifest.find(pair.name);
    return listed != set.manifest.end() &&
           listed->second == support::sha256(support::read_file(pair.expected));
}

}  // namespace

std::string name_of(Status status) {
    constexpr std::array names{"same", "tolerated", "different", "new", "missing"};
    return names.at(static_cast<std::size_t>(status));
}

golden::Tolerance tolerance_of(const DiffOptions& options) {
    const bool in_range = options.tolerance_steps >= 0 && options.tolerance_steps <= 255;
    if (!in_range) throw support::InputError("--tolerance must be from 0 to 255.");
    if (options.max_pixels < 0) throw support::InputError("--max-pixels must not be negative.");
    return {options.tolerance_steps, options.max_pixels};
}

Outcome examine(const ImageSet& set, const ImagePair& pair, const golden::Tolerance& tolerance,
                const Words& words) {
    Outcome outcome;
    if (!fs::exists(pair.expected)) {
        outcome.actual = golden::read_picture(pair.actual);
        outcome.status = Status::added;
        outcome.message = words.say("outcome.new", {{"size", size_of(outcome.actual)}});
        return outcome;
    }
    outcome.expected = golden::read_picture(pair.expected);
    if (!fs::exists(pair.actual)) {
        outcome.status = Status::missing;
        outcome.message = words.say("outcome.missing");
        return outcome;
    }
    outcome.actual = are_copies(pair) ? outcome.expected : golden::read_picture(pair.actual);
    compare_pictures(outcome, tolerance, words);

    if (set.kind == ImageSet::Kind::library && outcome.passed() && !matches_manifest(set, pair)) {
        outcome.status = Status::different;
        outcome.message += words.say("outcome.unlisted");
    }
    return outcome;
}

}  // namespace rastercheck::pictures
