#include "core/tiling/checker.h"
#include "tests/core/tiling/oracle.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

std::string faultOf(const Puzzle& puzzle, const Pieces& pieces, Coverage coverage = Coverage::Whole) {
    return findFault(puzzle, pieces, coverage).value_or(Reason{"none"}).text;
}

TEST(TilingChecker, NamesEachBrokenRule) {
    const Board board({2, 4});
    const Piece upper = upright("O");
    const Piece lower = upright("O", {0, 2});
    EXPECT_EQ(faultOf({board}, {upper, lower}), "none");
    EXPECT_EQ(faultOf({board}, {upper}), "The cell (0,2) is not covered.");
    EXPECT_EQ(faultOf({board, {}, {}, Objective::Fit}, {upper}), "none");
    EXPECT_EQ(faultOf({board}, {upper, upper}), "The O at (0,0) overlaps another piece.");
    EXPECT_EQ(faultOf({board}, {upper, lower.movedBy({1, 0})}), "The O at (1,2) leaves the board.");
    EXPECT_EQ(faultOf({Board({2, 4}, {{1, 3}})}, {upper, lower}), "The O at (0,2) covers a hole.");
    EXPECT_EQ(faultOf({board}, {{upright("J").kind, upright("L").cells}}),
              "The J at (0,0) has another shape.");
    EXPECT_EQ(faultOf({board, {}, {upright("I")}}, {upper, lower}), "The I at (0,0) is pinned but missing.");
    EXPECT_EQ(faultOf({board, anyNumberOf("I")}, {upper, lower}),
              "The number of Os is 2, but the set has 0.");
    EXPECT_EQ(faultOf({board, exactly("2I")}, {upper, lower}),
              "The number of Is is 0, but the set asks for 2.");
    EXPECT_EQ(faultOf({board, exactly("2IO")}, {upper}, Coverage::Partial), "none");
}

TEST(TilingChecker, KeepsEachPieceToItsMotion) {
    const Piece hook{0, upright("L").cells};
    const Piece turned{0, normalised(hook.turnedAbout({}).cells)};
    const Piece flipped{0, mirrorOf(hook.cells)};
    for (const auto& [motion, allowed] :
         {std::pair{Motion::Free, 3}, {Motion::OneSided, 2}, {Motion::Fixed, 1}}) {
        const PieceSet set({{"L", hook.cells, 1, 1, motion}});
        for (int index = 0; const Piece& piece : {hook, turned, flipped})
            EXPECT_EQ(!findMisfit(Board({3, 3}), set, {piece}), index++ < allowed);
    }
}

TEST(TilingChecker, RefusesEveryTilingWithOnePieceSpoiled) {
    Random random(1);
    int spoiled = 0;
    for (int round = 0; round < 200; ++round) {
        const Puzzle puzzle = smallPuzzle(random);
        const std::vector<Pieces> tilings = allTilings(puzzle);
        if (tilings.empty())
            continue;
        const Pieces& good = tilings[random.below(tilings.size())];
        const std::size_t index = random.below(good.size());
        std::vector bad(6, good);
        bad[0].erase(bad[0].begin() + static_cast<std::ptrdiff_t>(index));
        bad[1].push_back(good[index]);
        bad[2][index] = good[index].movedBy(sides[random.below(4)]);
        bad[3][index].kind = (good[index].kind + random.between(1, 6)) % 7;
        bad[4][index].cells[0] = good[index].cells[1];
        bad[5][index].cells[3] = {-1'000'000, 1'000'000};
        for (const Pieces& tiling : bad)
            EXPECT_NE(findFault(puzzle, tiling), std::nullopt) << round;
        ++spoiled;
    }
    EXPECT_GT(spoiled, 30);
}

} // namespace
} // namespace triptych::tiling
