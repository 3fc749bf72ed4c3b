#include "core/ghosts/search/routing/price_map.h"

#include <algorithm>

namespace triptych::ghosts {
namespace {

constexpr int marginRows = 2;
/// Costs stop here, so that the sum of any two fits in 16 bits. It is also a wall's price.
constexpr std::int16_t outOfRange = PriceMap::forbidden;
constexpr int highestPrice = 2000;
constexpr std::int16_t movePrice = 1;
/// History is counted in fractions of a collision, so that it can fade smoothly.
constexpr int historyUnit = 4;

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

PriceMap::PriceMap(const Maze& maze, Penalties penalties)
    : maze_(maze), penalties_(penalties), stride_(maze.size().width + 1), area_(paddedArea(maze.size())),
      mayCollide_(maze.ghostCount(), false) {
    for (Vertex vertex = 0; vertex < maze.vertexCount(); ++vertex)
        slotOf_.push_back((maze.cellOf(vertex).y + marginRows) * stride_ + maze.cellOf(vertex).x);
}

int PriceMap::longestHorizon() {
    return outOfRange / 2;
}

bool PriceMap::fits(const Problem& problem, int horizon) {
    const std::size_t layerBytes =
        sizeof(Layer) + (4 * sizeof(Price) + 3 * sizeof(Usage)) * paddedArea(problem.maze.size());
    return problem.distances.hasTables() && horizon <= longestHorizon() &&
           layerBytes * (horizon + 1) <= problem.searchBytes;
}

bool PriceMap::setHorizon(int horizon, const Budget& budget) {
    Layer blank{std::vector<Price>(3 * area_, movePrice), std::vector<Usage>(3 * area_),
                std::vector<Price>(area_, outOfRange)};
    std::fill_n(blank.prices.begin(), area_, outOfRange);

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

void PriceMap::add(int ghost, const Route& route) {
    forEachSlot(route, [&](Layer& layer, int slot) {
        const Usage& usage = layer.usage[slot];
        if (usage.users == 1)
            mayCollide_[usage.ghosts] = true;
        if (usage.users > 0)
            mayCollide_[ghost] = true;
        changeUsers(layer, slot, ghost, 1);
    });
}

void PriceMap::remove(int ghost, const Route& route) {
    forEachSlot(route, [&](Layer& layer, int slot) { changeUsers(layer, slot, ghost, -1); });
    mayCollide_[ghost] = false;
}

void PriceMap::changeUsers(Layer& layer, int slot, int ghost, int change) const {
    Usage& usage = layer.usage[slot];
    usage.users = static_cast<std::int16_t>(usage.users + change);
    usage.ghosts = static_cast<std::int16_t>(usage.ghosts ^ ghost);
    reprice(layer, slot);
}

int PriceMap::chargeCollisions(int ghost, const Route& route) {
    int collisions = 0;
    forEachSlot(route, [&](Layer& layer, int slot) {
        if (Usage& usage = layer.usage[slot]; usage.users > 1) {
            ++collisions;
            usage.history = static_cast<std::int16_t>(std::min(highestPrice, usage.history + historyUnit));
            reprice(layer, slot);
        }
    });
    mayCollide_[ghost] = collisions > 0;
    return collisions;
}

void PriceMap::fadeHistory() {
    for (Layer& layer : layers_) {
        for (int slot = 0; slot < 3 * area_; ++slot) {
            if (Usage& usage = layer.usage[slot]; usage.history > 0) {
                usage.history = static_cast<std::int16_t>(usage.history * 3 / 4);
                reprice(layer, slot);
            }
        }
    }
}

void PriceMap::reprice(Layer& layer, int slot) const {
    const auto [users, ghosts, history] = layer.usage[slot];
    const int price = (slot < area_ ? 0 : movePrice) + users * penalties_.perUser +
                      history * (penalties_.alone + users * penalties_.shared) / historyUnit;
    const bool isClosed = penalties_.perUser == forbidden && users > 0;
    layer.prices[slot] = isClosed ? outOfRange : static_cast<Price>(std::min(highestPrice, price));
}

/// Whole rows lie end to end and are swept in one go, which beats a loop for each unless they are much
/// longer.
Box PriceMap::widened(Box box) const {
    constexpr int vectorLength = 8;
    const int width = (box.size.width + vectorLength - 1) / vectorLength * vectorLength;
    if (width + 4 * vectorLength >= stride_)
        return {{0, box.corner.y}, {stride_, box.size.height}};
    return {{std::min(box.corner.x, stride_ - width), box.corner.y}, {width, box.size.height}};
}

Work PriceMap::effortFor(Box box) const {
    const Size size = widened(box).size;
    const int runs = size.width == stride_ ? 1 : size.height;
    return Work{horizon()} * (40 + 100 * runs + size.area() / 2);
}

Route PriceMap::cheapestRoute(int ghost, Box box, Random& random) {
    box = widened(box);
    const Vertex start = maze_.starts()[ghost];
    const Vertex goal = maze_.goals()[ghost];
    std::ranges::fill(layers_.front().costs, outOfRange);
    layers_.front().costs[slotOf_[start]] = 0;
    const int startRow = maze_.cellOf(start).y;
    const int goalRow = maze_.cellOf(goal).y;
    for (int time = 1, left = horizon() - 1; left >= 0; ++time, --left) {
        const int top = std::max({box.corner.y, startRow - time, goalRow - left});
        const int bottom = std::min({box.corner.y + box.size.height - 1, startRow + time, goalRow + left});
        sweep(time, {{box.corner.x, top}, {box.size.width, bottom - top + 1}});
    }
    return layers_.back().costs[slotOf_[goal]] < outOfRange ? walkBack(goal, random) : Route{};
}

/// Also blanks as many cells around the box as the next sweep can read.
void PriceMap::sweep(int time, Box box) {
    const auto [width, height] = box.size;
    const int first = (box.corner.y + marginRows) * stride_ + box.corner.x;
    Price* costs = layers_[time].costs.data() + first;
    const Price* before = layers_[time - 1].costs.data() + first;
    const Price* prices = layers_[time].prices.data() + first;
    std::fill_n(costs - 2 * stride_, width, outOfRange);
    std::fill_n(costs - stride_ - 1, width + 2, outOfRange);
    std::fill_n(costs + height * stride_ - 1, width + 2, outOfRange);
    std::fill_n(costs + (height + 1) * stride_, width, outOfRange);
    const int runLength = width == stride_ ? width * height : width;
    for (int run = 0; run < height * stride_; run += std::max(runLength, stride_)) {
        relax(costs + run, before + run, prices + run, prices + run + area_, prices + run + 2 * area_,
              runLength, stride_);
        costs[run - 1] = costs[run + runLength] = outOfRange;
    }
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
            if (before[from] + layer.prices[passageBetween(from, here)] != cost)
                continue;
            if (random.below(++ties) == 0)
                route[time - 1] = vertex;
        }
    }
    return route;
}

} // namespace triptych::ghosts
