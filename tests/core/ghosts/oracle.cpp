#include "tests/core/ghosts/oracle.h"

#include "core/ghosts/formats.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_set>
#include <utility>

namespace triptych::ghosts {
namespace {

constexpr std::array<Cell, 5> choices{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

class ExhaustiveSearch {
public:
    explicit ExhaustiveSearch(const House& house) : house_(house), count_(house.ghostCount()) {}

    std::optional<int> run() {
        Position goals{};
        for (int ghost = 0; ghost < count_; ++ghost) {
            to_[ghost] = house_.ghosts[ghost].start;
            goals[ghost] = house_.ghosts[ghost].goal;
        }
        choose(count_);
        for (int steps = 0; !layer_.empty(); ++steps) {
            if (seen_.contains(keyOf(goals)))
                return steps;
            for (const Position& position : std::exchange(layer_, {})) {
                from_ = position;
                choose(0);
            }
        }
        return std::nullopt;
    }

private:
    using Position = std::array<Cell, 8>;

    std::uint64_t keyOf(const Position& position) const {
        std::uint64_t key = 0;
        for (int ghost = 0; ghost < count_; ++ghost)
            key = key << 8 | static_cast<std::uint64_t>(house_.size().indexOf(position[ghost]));
        return key;
    }

    void choose(int ghost) {
        if (ghost == count_) {
            if (seen_.insert(keyOf(to_)).second)
                layer_.push_back(to_);
            return;
        }
        for (const Cell choice : choices) {
            const Cell cell = to_[ghost] = from_[ghost] + choice;
            bool isLegal = house_.isCorridor(cell);
            for (int other = 0; other < ghost && isLegal; ++other)
                isLegal = to_[other] != cell && (to_[other] != from_[ghost] || from_[other] != cell);
            if (isLegal)
                choose(ghost + 1);
        }
    }

    const House& house_;
    int count_;
    Position from_{}, to_{};
    std::vector<Position> layer_;
    std::unordered_set<std::uint64_t> seen_;
};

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

std::optional<int> exhaustiveSteps(const House& house) {
    return ExhaustiveSearch(house).run();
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
