// An edit is a short formula in reverse Polish notation, which gives one slot of a site its value.
// The grader writes the formulas, so nothing here knows what a right answer is.
#include "switchboard.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <limits>
#include <span>

#include "edits.hpp"

namespace rastercheck::probe {
namespace {

using Formula = std::span<const float>;

struct Site {
    std::array<Formula, wire::slot_count> formulas;
    std::array<double, wire::slot_count> values;  // The last that passed through.
    std::array<ValueType, wire::slot_count> types;
    const void* variable;
    const Access* access;
    long double spare_room;
};

constinit std::array<Site, wire::most_sites> sites{};
std::array<int, wire::most_sites> on_sites;
std::size_t on_count = 0;

Site& turned_on(int site) {
    if (!std::exchange(site_is_on[site], true)) on_sites[on_count++] = site;
    return sites[site];
}

void read_settings(Formula settings) {
    while (!settings.empty()) {
        const auto place = static_cast<int>(settings[0]);
        const Formula formula = settings.subspan(2, static_cast<std::size_t>(settings[1]));
        turned_on(place / wire::slot_count).formulas[place % wire::slot_count] = formula;
        for (std::size_t at = 0; at < formula.size(); at += 2) {
            const auto op = static_cast<Op>(formula[at]);
            if (op == Op::slot) turned_on(static_cast<int>(formula[at + 1]) / wire::slot_count);
            if (op == Op::variable) turned_on(static_cast<int>(formula[at + 1]));
        }
        settings = settings.subspan(2 + formula.size());
    }
}

double of_one(Op op, double value) {
    switch (op) {
        case Op::negate:
            return -value;
        case Op::logical_not:
            return value == 0 ? 1 : 0;
        case Op::abs:
            return std::abs(value);
        case Op::floor:
            return std::floor(value);
        case Op::ceil:
            return std::ceil(value);
        case Op::round:
            return std::round(value);
        case Op::sin:
            return std::sin(value);
        case Op::cos:
            return std::cos(value);
        default:
            return std::tan(value);
    }
}

double of_two(Op op, ValueType type, double left, double right) {
    const bool is_whole = type == ValueType::integer;
    if (is_whole && right == 0 && (op == Op::divide || op == Op::remainder)) raise(SIGFPE);
    switch (op) {
        case Op::add:
            return left + right;
        case Op::subtract:
            return left - right;
        case Op::multiply:
            return left * right;
        case Op::divide:
            return is_whole ? std::trunc(left / right) : left / right;
        case Op::remainder:
            return std::fmod(left, right);
        case Op::min:
            return std::min(left, right);
        case Op::max:
            return std::max(left, right);
        default:
            break;
    }
    const std::array truths{(left < right),  (left <= right), (left > right),
                            (left >= right), (left == right), (left != right)};
    return truths.at(static_cast<int>(op) - static_cast<int>(Op::less)) ? 1 : 0;
}

double value_of(Op op, float argument) {
    if (op == Op::constant) return argument;
    const auto number = static_cast<int>(argument);
    if (op == Op::slot) return sites[number / wire::slot_count].values[number % wire::slot_count];
    const Site& declaration = sites[number];
    return declaration.variable == nullptr ? declaration.values[wire::result_slot]
                                           : declaration.access->read(declaration.variable);
}

double evaluate(Formula formula, ValueType type) {
    std::array<double, 16> stack{};
    std::size_t size = 0;
    for (std::size_t at = 0; at < formula.size(); at += 2) {
        const auto op = static_cast<Op>(formula[at]);
        if (op <= Op::variable) {
            stack.at(size++) = value_of(op, formula[at + 1]);
        } else if (op <= Op::tan) {
            stack[size - 1] = of_one(op, stack[size - 1]);
        } else {
            --size;
            stack[size - 1] = of_two(op, type, stack[size - 1], stack[size]);
        }
    }
    return type == ValueType::integer ? std::trunc(stack[0]) : stack[0];
}

bool gives_unit_vector(Formula formula) {
    return !formula.empty() && static_cast<Op>(formula[formula.size() - 2]) == Op::unit;
}

// A vector's formula is a constant to scale it by, or `unit`. A variable before `unit` is first
// taken from it, which gives a direction.
void change_vector(Formula formula, float* cells) {
    if (static_cast<Op>(formula[0]) == Op::variable) {
        const Site& other = sites[static_cast<int>(formula[1])];
        if (other.variable == nullptr || !other.access->is_vector) return;
        for (int at = 0; at < 3; ++at) cells[at] -= static_cast<const float*>(other.variable)[at];
    }
    const float factor =
        gives_unit_vector(formula) ? 1 / std::hypot(cells[0], cells[1], cells[2]) : formula[1];
    for (int at = 0; at < 3; ++at) cells[at] *= factor;
}

// Before the constructors of the program's globals.
[[gnu::constructor(102)]] void switch_on_requested() {
    switch_on({});
}

}  // namespace

bool site_is_on[wire::most_sites];
long steps_left = std::numeric_limits<long>::max();
bool counts_steps = false;

void switch_on(const Floats& settings) {
    while (on_count > 0) {
        const int site = on_sites[--on_count];
        site_is_on[site] = false;
        sites[site] = {};
    }
    if (const Floats* always = requested(wire::Tag::edits)) read_settings(*always);
    read_settings(settings);
}

void watch_all_sites() {
    for (int site = 0; site < wire::most_sites; ++site) turned_on(site);
}

Floats site_types() {
    Floats record;
    for (const Site& site : sites) {
        for (const ValueType type : site.types) record.push_back(static_cast<float>(type));
        const auto first = std::ranges::find(sites, site.access, &Site::access) - sites.begin();
        record.push_back(static_cast<float>(first));
    }
    return record;
}

double edited(int site, int slot, ValueType type, double value) noexcept {
    Site& state = sites[site];
    state.types[slot] = type;
    state.values[slot] = value;
    const Formula formula = state.formulas[slot];
    return formula.empty() || gives_unit_vector(formula) ? value : evaluate(formula, type);
}

void edit_vector(int site, int slot, float* cells) noexcept {
    if (const Formula formula = sites[site].formulas[slot]; gives_unit_vector(formula))
        change_vector(formula, cells);
}

double edited(int site, Op op, ValueType type, double left, double right) noexcept {
    sites[site].values[wire::right_slot] = right;
    left = edited(site, wire::left_slot, type, left);
    right = edited(site, wire::right_slot, type, right);
    // What takes the place of a division by zero must not suffer from it.
    const bool is_replaced = right == 0 && !sites[site].formulas[wire::result_slot].empty();
    return edited(site, wire::result_slot, op >= Op::less ? ValueType::boolean : type,
                  of_two(op, is_replaced ? ValueType::real : type, left, right));
}

const void* edited(int site, const void* object, const Access& access) noexcept {
    Site& state = sites[site];
    state.types[wire::result_slot] = access.type;
    state.access = &access;
    const Formula formula = state.formulas[wire::result_slot];
    if (formula.empty()) return object;
    if (gives_unit_vector(formula) || static_cast<Op>(formula[0]) == Op::constant) {
        if (!access.is_vector) return object;
        auto* cells = static_cast<float*>(spare_room(site));
        std::copy_n(static_cast<const float*>(object), 3, cells);
        change_vector(formula, cells);
        return cells;
    }
    const Site& other = sites[static_cast<int>(formula[1])];
    return other.access == &access ? other.variable : object;
}

void* spare_room(int site) noexcept {
    return &sites[site].spare_room;
}

void declared(int site, const void* variable, const Access& access) noexcept {
    Site& state = sites[site];
    state.types[wire::result_slot] = access.type;
    state.variable = variable;
    state.access = &access;
    if (const Formula formula = state.formulas[wire::result_slot]; !formula.empty())
        access.reset(const_cast<void*>(variable), static_cast<int>(formula[1]));
}

}  // namespace rastercheck::probe
