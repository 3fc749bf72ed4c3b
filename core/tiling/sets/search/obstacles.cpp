#include "core/tiling/sets/search/obstacles.h"

#include <map>

namespace triptych::tiling::sets {
namespace {

/// The sums up to `limit` of up to `copies(stock)` times `value(stock)` over all kinds.
template <typename Value, typename Copies>
std::vector<bool> boundedSums(const Problem& problem, int limit, Value value, Copies copies, Meter& meter) {
    std::map<int, int> supply;
    for (const Stock& stock : problem.kinds)
        supply[std::invoke(value, stock)] += std::invoke(copies, stock);
    supply.erase(0);
    // For each sum, the copies of the current value that are left over; negative if it cannot be made.
    std::vector<int> spare(limit + 1, -1);
    spare[0] = 0;
    for (const auto& [step, count] : supply) {
        meter.spend(limit);
        for (int sum = 0; sum <= limit; ++sum)
            spare[sum] = spare[sum] >= 0 ? count : sum >= step ? std::max(spare[sum - step] - 1, -1) : -1;
    }
    std::vector<bool> sums(spare.size());
    for (std::size_t sum = 0; sum < spare.size(); ++sum)
        sums[sum] = spare[sum] >= 0;
    return sums;
}

/// Bounds the surplus of one colour that pieces can have on an area, by taking the most lopsided first and
/// the last of them in part.
class ColourReach {
public:
    explicit ColourReach(const Problem& problem) {
        for (const Stock& stock : problem.kinds)
            if (stock.surplus > 0 && stock.most > 0)
                lopsided_.push_back(&stock);
        std::ranges::sort(lopsided_, [](const Stock* a, const Stock* b) {
            return a->surplus * b->size > b->surplus * a->size;
        });
    }

    int on(int area) const {
        int reach = 0;
        for (const Stock* stock : lopsided_) {
            if (stock->most * stock->size >= area)
                return reach + area * stock->surplus / stock->size;
            reach += stock->most * stock->surplus;
            area -= stock->most * stock->size;
        }
        return reach;
    }

private:
    std::vector<const Stock*> lopsided_;
};

struct Coverable {
    /// The board without the cells that some piece can cover.
    Board rest;
    std::vector<bool> kindFits;
};

Coverable coverableOf(const Problem& problem, Meter& meter) {
    Grid<char> reached(problem.board.size());
    Coverable found{problem.board, std::vector<bool>(problem.kinds.size())};
    int left = problem.area;
    for (int kind = 0; kind < problem.kindCount(); ++kind) {
        if (problem.kinds[kind].most == 0 || (left == 0 && problem.kinds[kind].least == 0))
            continue;
        problem.forEachPlace(kind, meter, [&](const Shape& pose, Cell first) {
            found.kindFits[kind] = true;
            for (const Cell cell : pose) {
                if (std::exchange(reached[first + cell], 1) == 0) {
                    found.rest.setHole(first + cell);
                    --left;
                }
            }
        });
    }
    return found;
}

/// Each piece adds its surplus to one colour or the other. So those on the board's weaker side have half of
/// what all have beyond the board's own.
bool surplusesAddUp(const Problem& problem, int surplus, Meter& meter) {
    const bool usesAll = problem.usesAll();
    if (!usesAll && problem.leastArea() != problem.area)
        return true;
    const auto copies = usesAll ? &Stock::most : &Stock::least;
    int beyond = -surplus;
    for (const Stock& stock : problem.kinds)
        beyond += stock.*copies * stock.surplus;
    return beyond >= 0 && beyond % 2 == 0 &&
           boundedSums(problem, beyond / 2, &Stock::surplus, copies, meter).back();
}

} // namespace

std::vector<bool> reachableAreas(const Problem& problem, Meter& meter) {
    return boundedSums(problem, problem.area, &Stock::size, &Stock::most, meter);
}

std::vector<bool> tilingAreas(const Problem& problem, Meter& meter) {
    if (problem.leastArea() > problem.area)
        return std::vector<bool>(problem.area + 1);
    const auto least = static_cast<int>(problem.leastArea());
    const auto optionalCopies = [](const Stock& stock) { return stock.most - stock.least; };
    std::vector<bool> areas = boundedSums(problem, problem.area - least, &Stock::size, optionalCopies, meter);
    areas.insert(areas.begin(), least, false);
    return areas;
}

int colourReach(const Problem& problem, int area) {
    return ColourReach(problem).on(area);
}

Troubles troublesOf(const Problem& problem, Meter& meter) {
    Troubles troubles{problem.regions(), freeCellsOf(coverableOf(problem, meter).rest)};
    const std::vector<bool> areas = reachableAreas(problem, meter);
    const ColourReach reach(problem);
    std::erase_if(troubles.regions, [&](const Shape& region) {
        return areas[region.size()] &&
               std::abs(surplusOf(region)) <= reach.on(static_cast<int>(region.size()));
    });
    return troubles;
}

std::optional<SetFact> findObstacle(const Problem& problem, Meter& meter) {
    if (!tilingAreas(problem, meter).back())
        return AreaMismatch{problem.leastArea(), problem.mostArea(), problem.area};
    const std::vector<Shape> regions = problem.regions();
    const std::vector<bool> areas = reachableAreas(problem, meter);
    for (const Shape& region : regions)
        if (!areas[region.size()])
            return UnfillableRegion{region};

    const Coverable coverable = coverableOf(problem, meter);
    for (int kind = 0; kind < problem.kindCount(); ++kind)
        if (problem.kinds[kind].least > 0 && !coverable.kindFits[kind])
            return HomelessKind{problem.kinds[kind].name};
    if (const Shape unreachable = freeCellsOf(coverable.rest); !unreachable.empty())
        return UnreachableCell{unreachable.front()};

    const ColourReach reach(problem);
    for (const Shape& region : regions) {
        const int most = reach.on(static_cast<int>(region.size()));
        if (const int surplus = std::abs(surplusOf(region)); surplus > most)
            return ColourMismatch{region, regions.size() == 1, surplus, most};
    }
    const Shape cells = freeCellsOf(problem.board);
    if (const int surplus = std::abs(surplusOf(cells)); !surplusesAddUp(problem, surplus, meter))
        return ColourMismatch{cells, true, surplus, reach.on(problem.area)};
    return std::nullopt;
}

int leastGaps(const Problem& problem, Meter& meter) {
    const std::vector<bool> areas = reachableAreas(problem, meter);
    const auto roundedDown = [&](int area) {
        while (!areas[area])
            --area;
        return area;
    };
    Problem coverable = problem;
    for (const Cell cell : freeCellsOf(coverableOf(problem, meter).rest))
        coverable.board.setHole(cell);
    const ColourReach reach(problem);
    int covered = 0;
    for (const Shape& region : coverable.regions()) {
        const auto area = static_cast<int>(region.size());
        covered += roundedDown(area - std::max(0, std::abs(surplusOf(region)) - reach.on(area)));
    }
    if (covered == problem.area && findObstacle(problem, meter))
        --covered;
    return problem.area - roundedDown(covered);
}

} // namespace triptych::tiling::sets
