#include "tests/core/ghosts/oracle.h"

#include "core/ghosts/formats.h"
#include "core/ghosts/plan_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace triptych::ghosts {
namespace {

constexpr std::array<Cell, 5> choices{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

using Position = std::array<Cell, 7>;

std::uint64_t keyOf(const House& house, const Position& position) {
    std::uint64_t key = 0;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
        key = key << 8 | static_cast<std::uint64_t>(house.size().indexOf(position[ghost]));
    return key;
}

Position positionOf(const House& house, Cell Ghost::* end) {
    Position position{};
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
        position.at(ghost) = house.ghosts[ghost].*end;
    return position;
}

/// The ghosts whose bit is set in `stopped` stay.
template <typename Visit>
void forEachStep(const House& house, const Position& from, unsigned stopped, const Visit& visit,
                 Position to = {}, int ghost = 0) {
    if (ghost == house.ghostCount())
        return visit(to);
    for (const Cell choice : std::span(choices).first((stopped >> ghost & 1) != 0 ? 1 : 5)) {
        const Cell cell = to[ghost] = from[ghost] + choice;
        bool isLegal = house.isCorridor(cell);
        for (int other = 0; other < ghost && isLegal; ++other)
            isLegal = to[other] != cell && (to[other] != from[ghost] || from[other] != cell);
        if (isLegal)
            forEachStep(house, from, stopped, visit, to, ghost + 1);
    }
}

int fewestMoves(const House& house, const Plan& plan, int ghost) {
    constexpr int unreached = 1 << 20;
    Grid<int> moves(house.size(), unreached);
    moves[house.ghosts[ghost].start] = 0;
    for (int step = 1; step <= plan.steps(); ++step) {
        Grid<int> cameFrom(house.size(), -1);
        for (int other = 0; other < house.ghostCount(); ++other)
            if (other != ghost)
                cameFrom[plan.paths[other][step]] = house.size().indexOf(plan.paths[other][step - 1]);
        Grid<int> after(house.size(), unreached);
        for (int index = 0; index < house.size().area(); ++index) {
            const Cell from = house.size().cellAt(index);
            for (int choice = 0; choice < 5 && moves[from] != unreached; ++choice)
                if (const Cell to = from + choices[choice];
                    house.isCorridor(to) && cameFrom[to] < 0 && cameFrom[from] != house.size().indexOf(to))
                    after[to] = std::min(after[to], moves[from] + int{choice > 0});
        }
        moves = after;
    }
    return moves[house.ghosts[ghost].goal];
}

House populated(House house, int ghosts, Random& random) {
    std::vector<Cell> starts;
    for (int index = 0; index < house.size().area(); ++index)
        if (house.isCorridor(house.size().cellAt(index)))
            starts.push_back(house.size().cellAt(index));
    std::vector<Cell> goals = starts;
    random.shuffle(starts);
    random.shuffle(goals);
    for (int ghost = 0; ghost < ghosts && ghost < std::ssize(starts); ++ghost)
        house.ghosts.push_back({starts[ghost], goals[ghost]});
    return house;
}

} // namespace

void PrintTo(const House& house, std::ostream* out) {
    *out << '\n' << writeMap(house) << writeScenario(house, "test.map");
}

PlanFile readPlanFile(std::string_view text) {
    return readPlanFiles(text).front();
}

Plan readPlan(std::string_view text) {
    return readPlanFile(text).plan;
}

std::optional<int> exhaustiveSteps(const House& house) {
    std::vector<Position> layer{positionOf(house, &Ghost::start)};
    std::unordered_set<std::uint64_t> seen{keyOf(house, layer.front())};
    for (int steps = 0; !layer.empty(); ++steps) {
        if (seen.contains(keyOf(house, positionOf(house, &Ghost::goal))))
            return steps;
        for (const Position& from : std::exchange(layer, {}))
            forEachStep(house, from, 0, [&](const Position& to) {
                if (seen.insert(keyOf(house, to)).second)
                    layer.push_back(to);
            });
    }
    return std::nullopt;
}

std::optional<int> exhaustiveSum(const House& house) {
    std::multimap<int, std::pair<Position, unsigned>> open{{0, {positionOf(house, &Ghost::start), 0}}};
    std::unordered_map<std::uint64_t, int> least;
    const auto offer = [&](int sum, const Position& position, unsigned stopped) {
        int& known = least.try_emplace(keyOf(house, position) << 8 | stopped, sum + 1).first->second;
        if (sum < known)
            open.emplace(known = sum, std::pair(position, stopped));
    };
    while (!open.empty()) {
        const auto next = open.extract(open.begin());
        const Position& from = next.mapped().first;
        const unsigned stopped = next.mapped().second;
        const int moving = house.ghostCount() - std::popcount(stopped);
        if (moving == 0)
            return next.key();
        for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
            if (from[ghost] == house.ghosts[ghost].goal)
                offer(next.key(), from, stopped | 1U << ghost);
        forEachStep(house, from, stopped,
                    [&](const Position& to) { offer(next.key() + moving, to, stopped); });
    }
    return std::nullopt;
}

bool isTidy(const House& house, const Plan& plan) {
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost) {
        int moves = 0;
        for (int step = 1; step <= plan.steps(); ++step)
            moves += plan.paths[ghost][step] != plan.paths[ghost][step - 1];
        if (fewestMoves(house, plan, ghost) != moves)
            return false;
    }
    return true;
}

House randomHouse(Size size, int wallPercent, int ghosts, Random& random) {
    House house{Grid<bool>(size)};
    for (int index = 1; index < size.area(); ++index)
        house.walls[size.cellAt(index)] = random.percent(wallPercent);
    return populated(std::move(house), ghosts, random);
}

House tightHouse(int cells, int ghosts, Random& random) {
    const Size size{8, 6};
    House house{Grid<bool>(size, true)};
    house.walls[{3, 3}] = false;
    const int loopPercent = random.percent(50) ? 0 : 40;
    for (int dug = 1; dug < cells;) {
        const Cell cell = size.cellAt(random.below(size.area()));
        const auto ways =
            std::ranges::count_if(sides, [&](Cell side) { return house.isCorridor(cell + side); });
        if (house.walls[cell] && (ways == 1 || (ways > 1 && random.percent(loopPercent)))) {
            house.walls[cell] = false;
            ++dug;
        }
    }
    house = populated(std::move(house), ghosts, random);
    const auto anyGhost = [&]() -> Ghost& { return house.ghosts[random.below(house.ghostCount())]; };
    for (Ghost& ghost : house.ghosts)
        ghost.goal = ghost.start;
    for (int move = 0; move < 40 * cells; ++move) {
        Ghost& ghost = anyGhost();
        const Cell cell = ghost.goal + sides[random.below(4)];
        if (house.isCorridor(cell) && std::ranges::count(house.ghosts, cell, &Ghost::goal) == 0)
            ghost.goal = cell;
    }
    if (random.percent(50)) {
        Ghost& first = anyGhost();
        std::swap(first.goal, anyGhost().goal);
    }
    return house;
}

House houseOf(std::string_view drawing) {
    return readHouses(drawing).front();
}

std::vector<House> tinyHouses(int count, int mostGhosts) {
    Random random(12);
    std::vector<House> houses;
    while (std::ssize(houses) < count)
        if (House house = randomHouse({random.between(3, 5), 3}, 30, random.between(1, mostGhosts), random);
            !house.ghosts.empty())
            houses.push_back(std::move(house));
    return houses;
}

std::set<Spots> afterOneStep(const House& house, const std::set<Spots>& positions) {
    std::set<Spots> after;
    for (const Spots& spots : positions) {
        Position from{};
        std::ranges::copy(spots, from.begin());
        forEachStep(house, from, 0,
                    [&](const Position& to) { after.emplace(to.begin(), to.begin() + house.ghostCount()); });
    }
    return after;
}

Spots startsOf(const House& house) {
    Spots starts;
    for (const Ghost& ghost : house.ghosts)
        starts.push_back(ghost.start);
    return starts;
}

House withGhosts(const House& house, const std::vector<int>& ghosts) {
    House part{house.walls};
    for (const int ghost : ghosts)
        part.ghosts.push_back(house.ghosts[ghost]);
    return part;
}

const std::vector<KnownHouse>& knownHouses() {
    static const std::vector<KnownHouse> known = [] {
        std::vector<KnownHouse> houses;
        const auto add = [&](const House& house) { houses.push_back({house, exhaustiveSteps(house)}); };
        const auto shape = [](const char* rows) { return readHouses(rows).front(); };
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            add(randomHouse({6, 4}, 25, 2, random));
            add(randomHouse({4, 3}, 20, 3, random));
            add(randomHouse({5, 3}, 30, 3, random));
            add(randomHouse({3, 3}, 25, 4, random));
            add(randomHouse({2, 2}, 0, 4, random));
            add(randomHouse({3, 2}, 0, 5 + round % 2, random));
            add(populated(shape("....\n..##"), 4 + round % 2, random));
            add(populated(shape(".....\n#.#.#"), 3 + round % 2, random));
            House blocked = populated(shape(".......\n##.##.#"), 3, random);
            blocked.ghosts[0].goal = blocked.ghosts[0].start;
            if (!whyMalformed(blocked))
                add(blocked);
        }
        return houses;
    }();
    return known;
}

} // namespace triptych::ghosts
