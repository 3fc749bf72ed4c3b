#include "core/tiling/count.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

using testing::HasSubstr;

KindSet kindsOfBits(int bits) {
    KindSet kinds;
    for (int kind = 0; kind < kindCount; ++kind)
        kinds.set(allKinds[kind], (bits >> kind & 1) != 0);
    return kinds;
}

/// A row of holes changes no count, but keeps the board from being counted as a plain strip.
Puzzle withRowOfHoles(Puzzle puzzle) {
    const Size size = puzzle.board.size();
    puzzle.board = puzzle.board.resized({size.width, size.height + 1});
    for (int x = 0; x < size.width; ++x)
        puzzle.board.setHole({x, size.height});
    return puzzle;
}

void expectCountOfBruteForce(const Puzzle& puzzle) {
    EXPECT_EQ(countTilings(puzzle).digits, std::to_string(allTilings(puzzle).size()));
}

TEST(TilingCount, AgreesWithExhaustiveSearch) {
    for (int seed = 0; seed < 120; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Puzzle puzzle = seed % 3 == 0 ? pocketPuzzle(random) : smallPuzzle(random);
        if (seed % 6 == 0)
            puzzle.exactly = countsOf(allTilings(puzzle).front());
        expectCountOfBruteForce(puzzle);
    }
}

TEST(TilingCount, IsRightOnStripsForEverySetOfKindsEitherWayUp) {
    const std::array<Size, 6> sizes{{{1, 8}, {2, 8}, {3, 8}, {4, 4}, {4, 5}, {3, 4}}};
    for (int bits = 0; bits < 1 << kindCount; ++bits) {
        SCOPED_TRACE(bits);
        for (const Size size : {sizes[bits % 6], sizes[(bits / 6 + 3) % 6]}) {
            const std::string expected =
                std::to_string(allTilings({Board(size), {}, kindsOfBits(bits)}).size());
            for (const Size turned : {size, Size{size.height, size.width}})
                EXPECT_EQ(countTilings({Board(turned), {}, kindsOfBits(bits)}).digits, expected);
        }
    }
}

TEST(TilingCount, CountsStripsOfEveryWidthAsItCountsOtherBoards) {
    using enum Kind;
    int tileable = 0;
    for (int width = 1; width <= 16; ++width) {
        std::vector<KindSet> sets{{I}, {O, Z}};
        if (width <= 10)
            sets.insert(sets.end(), {{I, O}, {T}, {L}, {O, J}});
        if (width <= 7)
            sets.insert(sets.end(), {{L, J}, {L, T, Z}, {I, J, S}, {T, Z, S}});
        for (const KindSet kinds : sets) {
            SCOPED_TRACE(width);
            const Puzzle strip{Board({width, (width + 3) / 4 * 4}), {}, kinds};
            const TilingCount count = countTilings(strip);
            EXPECT_EQ(count, countTilings(withRowOfHoles(strip)));
            tileable += count.status == Status::Optimal;
        }
    }
    EXPECT_GT(tileable, 50);
}

TEST(TilingCount, NamesTheLimitThatEndedIt) {
    EXPECT_THAT(countTilings({}, {.memoryBytes = 1 << 20}).message, HasSubstr("memory limit of 1 MiB"));
    EXPECT_THAT(countTilings({}, test::stoppingAfter(3)).message, HasSubstr("stopped"));
    EXPECT_THAT(countTilings({Board({40, 40})}).message, HasSubstr("too large"));
}

TEST(TilingCount, CarriesBeyondOneWord) {
    // A strip two cells wide and 2n long has the square of the (n + 1)th Fibonacci number of tilings.
    const Puzzle strip{Board({2, 98})};
    EXPECT_EQ(countTilings(strip).digits, "158414167969674450625");
    EXPECT_EQ(countTilings(withRowOfHoles(strip)).digits, "158414167969674450625");
}

} // namespace
} // namespace triptych::tiling
