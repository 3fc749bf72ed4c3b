#include "core/ghosts/formats.h"
#include "core/ghosts/search/provers/deadlocks.h"
#include "core/ghosts/wording.h"
#include "tests/core/ghosts/oracle.h"

#include <gmock/gmock.h>

#include <map>

namespace triptych::ghosts {
namespace {

std::optional<Deadlock> deadlockOf(const House& house) {
    const Maze maze(house);
    return findDeadlock(maze, maze.allGhosts(), {});
}

std::string causeIn(const char* map) {
    return causeOf(deadlockOf(houseOf(map)).value());
}

/// A shape that chance seldom digs, with four ghosts anywhere.
House rareHouse(Random& random) {
    constexpr std::array shapes{"#.##\na..A\n##.#", "#.###\na...A\n###.#", "a.A\n.#.\n...", "a.#\n..A"};
    House house{readHouses(shapes[random.below(shapes.size())]).front().walls, std::vector<Ghost>(4)};
    std::vector<Cell> cells;
    for (int index = 0; index < house.size().area(); ++index)
        if (const Cell cell = house.size().cellAt(index); house.isCorridor(cell))
            cells.push_back(cell);
    for (const auto end : {&Ghost::start, &Ghost::goal}) {
        random.shuffle(cells);
        for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
            house.ghosts[ghost].*end = cells[ghost];
    }
    return house;
}

TEST(Deadlocks, AreExactlyTheHousesWithoutAPlan) {
    Random random(8);
    std::map<std::optional<Deadlock::Cause>, int> seen;
    for (int round = 0; round < 1000; ++round) {
        const House house = round % 4 == 0 ? rareHouse(random)
                                           : tightHouse(random.between(4, 8), random.between(2, 5), random);
        SCOPED_TRACE(testing::PrintToString(house));
        const auto deadlock = deadlockOf(house);
        ++seen[deadlock ? std::optional(deadlock->cause) : std::nullopt];
        ASSERT_EQ(exhaustiveSteps(deadlock ? withGhosts(house, deadlock->ghosts) : house).has_value(),
                  !deadlock);
    }
    EXPECT_EQ(seen.size(), 4);
}

TEST(Deadlocks, NameTheirCause) {
    EXPECT_EQ(causeIn("aB.Ab"), "With 3 free cells, a is kept to (0,0) to (3,0), where nobody can pass it.");
    EXPECT_THAT(causeIn("abc\nA#.\nBC."), testing::StartsWith("They stand in a ring"));
}

} // namespace
} // namespace triptych::ghosts
