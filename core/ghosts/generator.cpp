#include "core/common/grid_walks.h"
#include "core/common/random.h"
#include "core/common/text.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/mistakes.h"
#include "core/ghosts/solve.h"
#include "core/ghosts/statistics.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::ghosts {
namespace {

struct Style {
    /// How often digging goes on from the newest cell, which makes long corridors with few places to pass.
    int windingPercent;
    /// The house is the one that needs most steps among so many solvable ones.
    int candidates;
};

Style styleOf(Difficulty difficulty) {
    constexpr std::array<Style, 3> styles{{{30, 1}, {80, 4}, {100, 24}}};
    return styles.at(static_cast<std::size_t>(difficulty));
}

/// A new cell may touch the corridors only on the side it is dug from. They then form a tree that never
/// meets itself, even at a corner, so the walls stay connected and every 2x2 block keeps one.
bool canDig(const House& house, Cell cell, Cell ahead) {
    const Size inner{house.size().width - 2, house.size().height - 2};
    const Cell left{ahead.y, -ahead.x};
    const std::array around{cell,         cell + left,         cell - left,
                            cell + ahead, cell + ahead + left, cell + ahead - left};
    return inner.contains(cell - Cell{1, 1}) &&
           std::ranges::none_of(around, [&](Cell near) { return house.isCorridor(near); });
}

/// Returns the corridor cells.
std::vector<Cell> digCorridors(House& house, int windingPercent, Random& random) {
    const int x = random.between(1, house.size().width - 2);
    const int y = random.between(1, house.size().height - 2);
    std::vector<Cell> corridors{{x, y}};
    house.walls[{x, y}] = false;
    for (std::vector<Cell> tips = corridors; !tips.empty();) {
        const auto tip =
            random.percent(windingPercent) ? tips.end() - 1 : tips.begin() + random.below(tips.size());
        auto ways = sides;
        random.shuffle(ways);
        const auto way =
            std::ranges::find_if(ways, [&](Cell side) { return canDig(house, *tip + side, side); });
        if (way == ways.end()) {
            tips.erase(tip);
            continue;
        }
        const Cell cell = *tip + *way;
        house.walls[cell] = false;
        corridors.push_back(cell);
        tips.push_back(cell);
    }
    return corridors;
}

std::optional<House> drawHouse(const Recipe& recipe, Random& random) {
    House house{Grid<bool>(recipe.size, true)};
    std::vector<Cell> corridors = digCorridors(house, styleOf(recipe.difficulty).windingPercent, random);
    if (std::ssize(corridors) < 2 * recipe.ghosts)
        return std::nullopt;
    random.shuffle(corridors);
    for (int ghost = 0; ghost < recipe.ghosts; ++ghost)
        house.ghosts.push_back({corridors[2 * ghost], corridors[2 * ghost + 1]});
    return house;
}

std::optional<House> hardestOfSome(const Recipe& recipe, Random& random) {
    constexpr int mostAttempts = 5000;
    std::optional<House> hardest;
    int mostSteps = 0;
    int wanted = styleOf(recipe.difficulty).candidates;
    for (int attempt = 0; attempt < mostAttempts && wanted > 0; ++attempt) {
        std::optional<House> house = drawHouse(recipe, random);
        if (!house)
            continue;
        const Solution solution = solve(*house);
        if (solution.status != Status::Optimal)
            continue;
        --wanted;
        if (solution.plan.steps() > mostSteps) {
            mostSteps = solution.plan.steps();
            hardest = std::move(house);
        }
    }
    return hardest;
}

/// The mistakes from the first that the house does not catch. The rarest come first, which saves most
/// searches.
int uncaughtBy(const House& house, int steps) {
    return static_cast<int>(allMistakes.end() - std::ranges::find_if(allMistakes, [&](Mistake mistake) {
                                return catches(house, steps, mistake) != true;
                            }));
}

/// By how much a house misses the recipe's demands; nothing if it has no plan.
std::optional<int> missOf(const House& house, const Recipe& recipe) {
    const Solution solution = solve(house);
    if (solution.status != Status::Optimal)
        return std::nullopt;
    const auto outside = [](int value, StepRange range) {
        return std::max({range.first - value, value - range.last, 0});
    };
    const int steps = solution.plan.steps();
    const int hindrance = steps - std::ranges::max(distancesAlone(house)).value_or(0);
    return outside(steps, recipe.steps) + 2 * outside(hindrance, recipe.hindrance) +
           (recipe.catchesMistakes ? uncaughtBy(house, steps) : 0);
}

/// Moves a start or a goal to a free cell: any, or one a few steps away.
House withOneEndMoved(House house, Random& random) {
    Ghost& ghost = house.ghosts[random.below(house.ghosts.size())];
    Cell& end = random.percent(50) ? ghost.start : ghost.goal;
    const int reach = random.percent(50) ? 2 : maxContestSide;
    const std::vector<Cell> free = cellsWhere(house.size(), [&](Cell cell) {
        const auto endsHere = [cell](const Ghost& any) { return any.start == cell || any.goal == cell; };
        return house.isCorridor(cell) &&
               std::max(std::abs(cell.x - end.x), std::abs(cell.y - end.y)) <= reach &&
               std::ranges::none_of(house.ghosts, endsHere);
    });
    if (!free.empty())
        end = free[random.below(free.size())];
    return house;
}

/// Keeps each move that misses by no more, and digs new corridors once moves have long stopped helping.
std::optional<House> climbToDemands(House house, const Recipe& recipe, Random& random, const Budget& budget) {
    constexpr int patience = 200;
    constexpr int hopeless = std::numeric_limits<int>::max();
    int miss = missOf(house, recipe).value_or(hopeless);
    for (int tries = 1, sinceGain = 0; miss > 0; ++tries) {
        if (tries == mostGeneratorTries || budget.expired())
            return std::nullopt;
        const bool digsAnew = sinceGain >= patience;
        std::optional<House> next = digsAnew ? drawHouse(recipe, random) : withOneEndMoved(house, random);
        const std::optional<int> nextMiss = next ? missOf(*next, recipe) : std::nullopt;
        ++sinceGain;
        if (!nextMiss || (!digsAnew && *nextMiss > miss))
            continue;
        if (digsAnew || *nextMiss < miss)
            sinceGain = 0;
        house = std::move(*next);
        miss = *nextMiss;
    }
    return house;
}

} // namespace

std::optional<House> generateHouse(const Recipe& recipe, const Budget& budget) {
    const auto [width, height] = recipe.size;
    if (std::min(width, height) < minContestSide || std::max(width, height) > maxContestSide ||
        recipe.ghosts < 1 || recipe.ghosts > maxContestGhosts)
        return std::nullopt;

    Random random(recipe.seed);
    std::optional<House> house = hardestOfSome(recipe, random);
    return house && recipe.isDemanding() ? climbToDemands(*house, recipe, random, budget) : house;
}

std::string whyNotGenerated(const Recipe& recipe) {
    if (!generateHouse({recipe.size, recipe.ghosts, Difficulty::Easy, recipe.seed}))
        return fmt::format("A house of {}x{} is too small for {}.", recipe.size.width, recipe.size.height,
                           counted(recipe.ghosts, "ghost"));
    if (recipe.ghosts == 1 && (recipe.hindrance.first > 0 || recipe.catchesMistakes))
        return "A ghost that is alone is never hindered.";
    if (!recipe.hasRanges())
        return fmt::format(
            "None of {} houses caught every mistake. Try another seed, a larger size or more ghosts.",
            mostGeneratorTries);
    return fmt::format(
        "None of {} houses was within the ranges. Widen them, or try another seed, size or difficulty.",
        mostGeneratorTries);
}

} // namespace triptych::ghosts
