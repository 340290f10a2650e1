#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace rastercheck::reference {

using Rgb = std::array<std::uint8_t, 3>;

// A rectangle of values as a picture file stores it: row 0 is the top.
template <class Value>
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<Value> values;

    Grid() = default;
    Grid(int columns, int rows, const Value& fill = {})
        : width(columns), height(rows), values(static_cast<std::size_t>(columns) * rows, fill) {}

    Value& at(int column, int row) { return values[index(column, row)]; }
    const Value& at(int column, int row) const { return values[index(column, row)]; }

    // The pipeline's screen coordinates have y up.
    Value& on_screen(int x, int y) { return at(x, height - 1 - y); }
    const Value& on_screen(int x, int y) const { return at(x, height - 1 - y); }

    bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    bool operator==(const Grid&) const = default;

private:
    std::size_t index(int column, int row) const {
        return static_cast<std::size_t>(row) * width + column;
    }
};

using Image = Grid<Rgb>;

}  // namespace rastercheck::reference
