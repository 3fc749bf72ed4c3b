#include "core/ghosts/text/octile_ruler.h"

#include <queue>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <tuple>

namespace triptych::ghosts {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();
/// Above all rounding, and below the difference of any two lengths in a house.
constexpr double tiny = 1e-7;

double lengthWithoutWalls(Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    return std::abs(across - down) + std::numbers::sqrt2 * std::min(across, down);
}

} // namespace

OctileRuler::OctileRuler(const House& house) : house_(house), lengths_(house.size(), unreached) {}

std::optional<double> OctileRuler::between(Cell from, Cell to, Meter& meter) {
    for (const Cell cell : reached_)
        lengths_[cell] = unreached;
    reached_.clear();
    // The least estimate comes first, and among equals the longest way so far.
    std::priority_queue<std::tuple<long long, double, Cell>> open;
    const auto reach = [&](Cell cell, double length) {
        if (!house_.isCorridor(cell) || length + tiny >= lengths_[cell])
            return;
        lengths_[cell] = length;
        reached_.push_back(cell);
        open.emplace(-std::llround((length + lengthWithoutWalls(cell, to)) / tiny), length, cell);
    };
    for (reach(from, 0); !open.empty() && !meter.runsOut(100);) {
        const auto [estimate, length, cell] = open.top();
        open.pop();
        if (cell == to)
            return length;
        if (length > lengths_[cell])
            continue;
        for (const Cell side : sides) {
            const Cell beside{-side.y, side.x};
            reach(cell + side, length + 1);
            if (house_.isCorridor(cell + side) && house_.isCorridor(cell + beside))
                reach(cell + side + beside, length + std::numbers::sqrt2);
        }
    }
    return std::nullopt;
}

} // namespace triptych::ghosts
