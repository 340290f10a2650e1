#include "grader/checks/turn.hpp"

namespace rastercheck::grader {
namespace {

// The handout's keys, then others that students choose. The last often quits.
constexpr std::string_view keys = "addADDwssjlzxeq";

template <class Value>
bool varies(const std::vector<Value>& values) {
    return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
}

bool shows_turn(const std::vector<Run>& runs, bool other_fault) {
    std::vector<reference::Image> pictures;
    std::vector<Floats> asked_of_model;
    for (const Run& run : runs) {
        pictures.insert(pictures.end(), run.pictures.begin(), run.pictures.end());
        for (const Floats& cells : run.seen.floats(Tag::model)) asked_of_model.push_back(cells);
    }
    return varies(pictures) || (other_fault && varies(asked_of_model));
}

}  // namespace

Outcome check_turn(const Subject& subject, bool other_fault) {
    const std::vector by_command{subject.run_turned(0), subject.run_turned(40)};
    if (shows_turn(by_command, other_fault)) return {};
    const auto angle = [&](const Run& run) { return subject.arguments_of(Role::model, run); };
    if (other_fault && angle(by_command[0]) != angle(by_command[1])) return {};
    const Run by_keys = subject.run_with_keys(keys);
    if (shows_turn({by_keys}, other_fault)) return {};
    if (by_keys.pictures.size() == 1 && !by_keys.ended_well()) subject.interrupt(by_keys, "a1");
    return Outcome::of(subject.finding("run.no-turn", Role::main));
}

}  // namespace rastercheck::grader
