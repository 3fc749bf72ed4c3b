#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <vector>

namespace triptych {

/// Column and row, from 0.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// The offsets of a cell's four neighbours.
inline constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    /// Cells are numbered row by row.
    constexpr int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    constexpr Cell cellAt(int index) const { return {index % width, index / width}; }

    friend constexpr bool operator==(Size, Size) = default;
};

/// A value for each cell of a rectangle.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{}) : size_(size), values_(size.area(), value) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Cell cell) const { return size_.contains(cell); }

    typename std::vector<T>::reference operator[](Cell cell) {
        assert(contains(cell));
        return values_[size_.indexOf(cell)];
    }
    typename std::vector<T>::const_reference operator[](Cell cell) const {
        assert(contains(cell));
        return values_[size_.indexOf(cell)];
    }

    /// Row by row.
    const std::vector<T>& values() const { return values_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<T> values_;
};

} // namespace triptych
