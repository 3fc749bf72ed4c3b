#include "core/common/random.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/solve.h"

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

} // namespace

std::optional<House> generateHouse(const Recipe& recipe) {
    const auto [width, height] = recipe.size;
    if (std::min(width, height) < minContestSide || std::max(width, height) > maxContestSide ||
        recipe.ghosts < 1 || recipe.ghosts > maxContestGhosts)
        return std::nullopt;

    constexpr int mostAttempts = 5000;
    Random random(recipe.seed);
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

} // namespace triptych::ghosts
