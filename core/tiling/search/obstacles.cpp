#include "core/tiling/search/obstacles.h"

#include "core/tiling/search/share_out.h"

#include <map>
#include <numeric>
#include <utility>

namespace triptych::tiling {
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
        problem.forEachPlace(kind, meter, [&](const Cells& pose, Cell first) {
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

WrongArea areasOf(const Problem& problem) {
    WrongArea areas{problem.leastArea(), problem.set.mostArea(), problem.area};
    for (int kind = 0; kind < problem.set.size(); ++kind) {
        const Stock& stock = problem.kinds[kind];
        areas.hasPins = areas.hasPins || stock.pinned > 0;
        if (areas.most)
            *areas.most -=
                static_cast<long long>(std::min(stock.pinned, problem.set[kind].most)) * stock.size;
    }
    return areas;
}

std::optional<Fact> obstacleOfAreas(const Problem& problem, const std::vector<Cells>& regions, Meter& meter) {
    const WrongArea whole = areasOf(problem);
    if (whole.least > problem.area || (!problem.hasGaps() && whole.most && *whole.most < problem.area))
        return whole;
    int unit = 0;
    for (const PieceKind& kind : problem.set.kinds())
        unit = std::gcd(unit, kind.isInPlay() ? static_cast<int>(kind.shape.size()) : 0);
    const std::vector<bool> areas = reachableAreas(problem, meter);
    for (const Cells& region : regions)
        if (!areas[region.size()])
            return UnfillableRegion{region, unit > 0 && region.size() % unit != 0 ? unit : 0};
    return tilingAreas(problem, meter).back() ? std::nullopt : std::optional<Fact>(whole);
}

std::optional<Fact> obstacleOfReach(const Problem& problem, const std::vector<Cells>& /*regions*/,
                                    Meter& meter) {
    const Coverable coverable = coverableOf(problem, meter);
    for (int kind = 0; kind < problem.kindCount(); ++kind)
        if (problem.kinds[kind].least > 0 && !coverable.kindFits[kind])
            return HomelessKind{kind};
    const Cells unreachable = coverable.rest.freeCells();
    return unreachable.empty() ? std::nullopt : std::optional<Fact>(UnreachableCell{unreachable.front()});
}

/// If one kind alone is lopsided, as T is among the seven, each region takes as many of it as its surplus
/// calls for, and any more come in pairs.
std::optional<Fact> obstacleOfLopsidedKind(const Problem& problem, const std::vector<Cells>& regions) {
    const auto isLopsided = [](const Stock& stock) { return stock.surplus > 0 && stock.most > 0; };
    const auto lopsided = std::ranges::find_if(problem.kinds, isLopsided);
    if (std::ranges::count_if(problem.kinds, isLopsided) != 1 || lopsided->least != lopsided->most)
        return std::nullopt;
    int needed = 0;
    for (const Cells& region : regions) {
        if (surplusOf(region) % lopsided->surplus != 0)
            return std::nullopt;
        needed += std::abs(surplusOf(region)) / lopsided->surplus;
    }
    if (lopsided->most >= needed && (lopsided->most - needed) % 2 == 0)
        return std::nullopt;
    return WrongNumberForColours{static_cast<int>(lopsided - problem.kinds.begin()),
                                 needed + lopsided->pinned, lopsided->most + lopsided->pinned};
}

std::optional<Fact> obstacleOfColours(const Problem& problem, const std::vector<Cells>& regions,
                                      Meter& meter) {
    if (auto obstacle = obstacleOfLopsidedKind(problem, regions))
        return obstacle;
    const bool hasPins = areasOf(problem).hasPins;
    const ColourReach reach(problem);
    int total = 0;
    for (const Cells& region : regions) {
        const int surplus = surplusOf(region);
        total += surplus;
        if (const int most = reach.on(static_cast<int>(region.size())); std::abs(surplus) > most)
            return ColourSurplus{region, regions.size() == 1 && !hasPins, std::abs(surplus), most};
    }
    if (!surplusesAddUp(problem, std::abs(total), meter))
        return ColourSurplus{problem.board.freeCells(), !hasPins, std::abs(total), reach.on(problem.area)};
    if (regions.size() > 1 && !problem.set.isUnlimited() && cannotShareOut(problem, regions, meter))
        return NoShareOut{static_cast<int>(regions.size())};
    return std::nullopt;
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
    Troubles troubles{problem.board.regions(), coverableOf(problem, meter).rest.freeCells()};
    const std::vector<bool> areas = reachableAreas(problem, meter);
    const ColourReach reach(problem);
    std::erase_if(troubles.regions, [&](const Cells& region) {
        return areas[region.size()] &&
               std::abs(surplusOf(region)) <= reach.on(static_cast<int>(region.size()));
    });
    return troubles;
}

std::optional<Fact> findObstacle(const Problem& problem, Meter& meter) {
    const std::vector<Cells> regions = problem.board.regions();
    meter.spend(Work{20} * problem.area);
    std::optional<Fact> obstacle;
    for (const auto find : {obstacleOfAreas, obstacleOfReach, obstacleOfColours})
        obstacle = obstacle ? obstacle : find(problem, regions, meter);
    // The gaps of a fit are pieces to these arguments, but not to a reader.
    if (obstacle && problem.hasGaps() && problem.kinds.back().most > 0 && !isAnyOf<HomelessKind>(*obstacle))
        return PiecesRuledOut{Proof::Counting};
    return obstacle;
}

int leastGaps(const Problem& problem, Meter& meter) {
    const std::vector<bool> areas = reachableAreas(problem, meter);
    const auto roundedDown = [&](int area) {
        while (!areas[area])
            --area;
        return area;
    };
    Problem coverable = problem;
    for (const Cell cell : coverableOf(problem, meter).rest.freeCells())
        coverable.board.setHole(cell);
    const ColourReach reach(problem);
    int covered = 0;
    for (const Cells& region : coverable.board.regions()) {
        const auto area = static_cast<int>(region.size());
        covered += roundedDown(area - std::max(0, std::abs(surplusOf(region)) - reach.on(area)));
    }
    if (covered == problem.area && findObstacle(problem, meter))
        --covered;
    return problem.area - roundedDown(covered);
}

} // namespace triptych::tiling
