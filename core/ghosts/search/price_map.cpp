#include "core/ghosts/search/price_map.h"

#include <algorithm>

namespace triptych::ghosts {
namespace {

constexpr int marginRows = 2;
/// Costs stop here, so that the sum of any two fits in 16 bits. It is also a wall's price.
constexpr std::int16_t outOfRange = 16000;
constexpr int highestPrice = 2000;
const int movePrice = 1;
const int sharingPrice = 12;
const int historyStep = 2;
const int historyShare = 4;
const int historyAlone = 4;

int paddedArea(Size size) {
    return (size.width + 1) * (size.height + 2 * marginRows);
}

std::int16_t plus(std::int16_t a, std::int16_t b) {
    return static_cast<std::int16_t>(a + b);
}

void relax(std::int16_t* __restrict costs, const std::int16_t* before, const std::int16_t* cell,
           const std::int16_t* right, const std::int16_t* down, int count, int stride) {
    for (int i = 0; i < count; ++i) {
        const std::int16_t across =
            std::min(plus(before[i - 1], right[i - 1]), plus(before[i + 1], right[i]));
        const std::int16_t along =
            std::min(plus(before[i - stride], down[i - stride]), plus(before[i + stride], down[i]));
        const std::int16_t moved = std::min(across, along);
        const std::int16_t stayed = before[i];
        const std::int16_t cost = plus(std::min(stayed, moved), cell[i]);
        costs[i] = cost < outOfRange ? cost : outOfRange;
    }
}

} // namespace

PriceMap::PriceMap(const Maze& maze)
    : maze_(maze), stride_(maze.size().width + 1), area_(paddedArea(maze.size())) {
    for (Vertex vertex = 0; vertex < maze.vertexCount(); ++vertex)
        slotOf_.push_back((maze.cellOf(vertex).y + marginRows) * stride_ + maze.cellOf(vertex).x);
}

std::size_t PriceMap::bytesFor(const Maze& maze, int horizon) {
    return (sizeof(Layer) + 10 * sizeof(Price) * paddedArea(maze.size())) * (horizon + 1);
}

bool PriceMap::setHorizon(int horizon, const Budget& budget) {
    const std::vector<Price> zeros(3 * area_, 0);
    Layer blank{zeros, zeros, zeros, std::vector<Price>(area_, outOfRange)};
    std::fill_n(blank.prices.begin(), area_, outOfRange);
    std::fill(blank.prices.begin() + area_, blank.prices.end(), static_cast<Price>(movePrice));
    for (const int slot : slotOf_)
        blank.prices[slot] = 0;
    while (this->horizon() < horizon) {
        if (budget.expired())
            return false;
        layers_.push_back(blank);
    }
    layers_.resize(horizon + 1);
    return true;
}

int PriceMap::passageBetween(int from, int to) const {
    return std::min(from, to) + (std::abs(from - to) == 1 ? area_ : 2 * area_);
}

template <typename Visit>
void PriceMap::forEachSlot(const Route& route, Visit visit) {
    for (int time = 1; time < std::ssize(route); ++time) {
        const int from = slotOf_[route[time - 1]];
        const int to = slotOf_[route[time]];
        visit(layers_[time], to);
        if (from != to)
            visit(layers_[time], passageBetween(from, to));
    }
}

void PriceMap::changeUsers(const Route& route, int change) {
    forEachSlot(route, [&](Layer& layer, int slot) {
        layer.users[slot] = static_cast<Price>(layer.users[slot] + change);
        reprice(layer, slot);
    });
}

int PriceMap::chargeCollisions(const Route& route) {
    int collisions = 0;
    forEachSlot(route, [&](Layer& layer, int slot) {
        if (layer.users[slot] > 1) {
            ++collisions;
            layer.history[slot] =
                static_cast<Price>(std::min(highestPrice, layer.history[slot] + historyStep));
            reprice(layer, slot);
        }
    });
    return collisions;
}

void PriceMap::fadeHistory() {
    static const int keep = 12;
    for (Layer& layer : layers_) {
        for (int slot = 0; slot < 3 * area_; ++slot) {
            if (layer.history[slot] > 0) {
                layer.history[slot] = static_cast<Price>(layer.history[slot] * keep / 16);
                reprice(layer, slot);
            }
        }
    }
}

void PriceMap::reprice(Layer& layer, int slot) {
    const int history = layer.history[slot];
    const int base = slot < std::ssize(layer.costs) ? 0 : movePrice;
    const int price =
        base + history * historyAlone / 4 + layer.users[slot] * (sharingPrice + history * historyShare / 4);
    layer.prices[slot] = static_cast<Price>(std::min(highestPrice, price));
}

Route PriceMap::cheapestRoute(int ghost, Random& random) {
    const Vertex start = maze_.starts()[ghost];
    const Vertex goal = maze_.goals()[ghost];
    std::ranges::fill(layers_.front().costs, outOfRange);
    layers_.front().costs[slotOf_[start]] = 0;
    const int startRow = maze_.cellOf(start).y;
    const int goalRow = maze_.cellOf(goal).y;
    for (int time = 1, left = horizon() - 1; left >= 0; ++time, --left)
        sweep(time, std::max({0, startRow - time, goalRow - left}),
              std::min({maze_.size().height - 1, startRow + time, goalRow + left}));
    return layers_.back().costs[slotOf_[goal]] < outOfRange ? walkBack(goal, random) : Route{};
}

/// Covers only the rows that the ghost could be in, and blanks as many around them as the next sweep reads.
void PriceMap::sweep(int time, int firstRow, int lastRow) {
    const int margin = marginRows * stride_;
    const int first = firstRow * stride_ + margin;
    const int count = (lastRow - firstRow + 1) * stride_;
    Price* costs = layers_[time].costs.data() + first;
    const Price* prices = layers_[time].prices.data() + first;
    relax(costs, layers_[time - 1].costs.data() + first, prices, prices + area_, prices + 2 * area_, count,
          stride_);
    std::fill_n(costs - margin, margin, outOfRange);
    std::fill_n(costs + count, margin, outOfRange);
}

/// Waiting wins a tie, which leaves the waits for the end of the route.
Route PriceMap::walkBack(Vertex goal, Random& random) const {
    Route route(horizon() + 1, goal);
    for (int time = horizon(); time > 0; --time) {
        const Layer& layer = layers_[time];
        const std::vector<Price>& before = layers_[time - 1].costs;
        const int here = slotOf_[route[time]];
        const int cost = layer.costs[here] - layer.prices[here];
        route[time - 1] = route[time];
        if (before[here] == cost)
            continue;
        int ties = 0;
        for (const Vertex vertex : maze_.neighbours(route[time])) {
            const int from = slotOf_[vertex];
            if (before[from] + layer.prices[passageBetween(from, here)] == cost &&
                (++ties == 1 || random.below(ties) == 0))
                route[time - 1] = vertex;
        }
    }
    return route;
}

} // namespace triptych::ghosts
