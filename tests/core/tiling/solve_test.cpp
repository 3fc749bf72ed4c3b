#include "core/common/random.h"
#include "core/tiling/checker.h"
#include "core/tiling/count.h"
#include "core/tiling/reading.h"
#include "core/tiling/solve.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

using testing::HasSubstr;

/// Plain backtracking. Laid pieces become holes of `rest`.
void tryAll(const Puzzle& puzzle, Board rest, Tiling& laid, std::vector<Counts>& found) {
    int first = 0;
    while (first < rest.size().area() && !rest.isFree(rest.size().cellAt(first)))
        ++first;
    if (first == rest.size().area()) {
        if (!findFault(puzzle, laid))
            found.push_back(countsOf(laid));
        return;
    }
    for (const Kind kind : allKinds) {
        for (const Piece& turn : turnsOf(kind)) {
            const Piece piece = turn.movedBy(rest.size().cellAt(first) - turn.cells[0]);
            if (!std::ranges::all_of(piece.cells, [&](Cell cell) { return rest.isFree(cell); }))
                continue;
            for (const Cell cell : piece.cells)
                rest.setHole(cell);
            laid.push_back(piece);
            tryAll(puzzle, rest, laid, found);
            laid.pop_back();
            for (const Cell cell : piece.cells)
                rest.setHole(cell, false);
        }
    }
}

std::vector<Counts> allTilings(const Puzzle& puzzle) {
    Board rest = puzzle.board;
    for (const Piece& pin : puzzle.pins)
        for (const Cell cell : pin.cells)
            rest.setHole(cell);
    Tiling laid = puzzle.pins;
    std::vector<Counts> found;
    tryAll(puzzle, rest, laid, found);
    return found;
}

Puzzle smallPuzzle(Random& random) {
    const Size size{random.between(3, 7), random.between(3, 6)};
    Puzzle puzzle{Board(size)};
    const int area = std::min(24, size.area() / 4 * 4 - 4 * random.below(2));
    while (puzzle.board.freeArea() > area)
        puzzle.board.setHole(size.cellAt(random.below(size.area())));
    const Piece pin = turnsOf(allKinds[random.below(7)])[0].movedBy(size.cellAt(random.below(size.area())));
    if (random.percent(50) && !findMisfit(puzzle.board, {pin}))
        puzzle.pins = {pin};
    if (random.percent(30)) {
        for (const Kind kind : allKinds)
            puzzle.kinds.set(kind, random.percent(65));
    } else if (random.percent(35)) {
        puzzle.exactly.emplace();
        while (puzzle.exactly->total() * 4 < area)
            ++(*puzzle.exactly)[allKinds[random.below(7)]];
    }
    return puzzle;
}

void expectAnotherFinds(const Puzzle& puzzle, Result result, std::ptrdiff_t optimal) {
    std::vector<Tiling> shown;
    for (; result.status == Status::Optimal; result = another(puzzle, shown, result.seed)) {
        EXPECT_EQ(solve(puzzle, {}, {}, result.seed), result);
        shown.push_back(result.tiling);
    }
    EXPECT_EQ(result.status, Status::Impossible);
    EXPECT_EQ(std::ssize(shown), optimal);
}

TEST(TilingSolve, AgreesWithExhaustiveSearch) {
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = smallPuzzle(random);
        const std::vector<Counts> all = allTilings(puzzle);
        EXPECT_EQ(countTilings(puzzle).digits, std::to_string(all.size()));
        const Result result = solve(puzzle);
        ASSERT_EQ(result.status, all.empty() ? Status::Impossible : Status::Optimal);
        if (all.empty())
            continue;
        const auto merit = [kinds = puzzle.kindsInPlay()](const Counts& counts) {
            return std::pair(counts.fewest(kinds), -counts.most(kinds));
        };
        const auto best = merit(std::ranges::max(all, {}, merit));
        EXPECT_EQ(merit(result.counts()), best);
        EXPECT_EQ(result.bestPossibleFewest, best.first);
        if (const auto optimal = std::ranges::count(all, best, merit); optimal <= 8 && seed % 3 == 0)
            expectAnotherFinds(puzzle, result, optimal);
    }
}

TEST(TilingSolve, GivesReasons) {
    const auto reasonFor = [](std::string_view grid) { return solve({readBoards(grid)[0]}).reason.text; };
    EXPECT_EQ(reasonFor("...\n..."), "The region at (0,0) has 6 cells, which is not a multiple of 4.");
    EXPECT_THAT(reasonFor("X.XX\n....\nX.XX\nX.XX\nX.XX"), HasSubstr("patch"));
    EXPECT_THAT(solve({.board = Board({4, 7}), .exactly = readPieces("IOLJTZS")}).reason.text,
                HasSubstr("even number of Ts"));
    EXPECT_THAT(solve({.board = Board({10, 10}), .exactly = readPieces("25I")}).reason.text,
                HasSubstr("complete search"));
    EXPECT_THAT(solve({Board({14, 14})}).reason.text, HasSubstr("49 pieces, but"));
}

TEST(TilingSolve, StopsAtAnyPollWithASoundResult) {
    const Puzzle puzzle{Board({20, 20})};
    Result result;
    for (int polls = 0; !isProved(result.status); ++polls) {
        result = solve(puzzle, test::stoppingAfter(polls));
        EXPECT_EQ(hasSolution(result.status), !findFault(puzzle, result.tiling));
        EXPECT_GE(result.bestPossibleFewest, 14);
        EXPECT_TRUE(polls > 0 || result.status == Status::Unknown);
    }
    EXPECT_EQ(result, solve(puzzle));
}

TEST(TilingCount, NamesTheLimitThatEndedIt) {
    EXPECT_THAT(countTilings({}, {.memoryBytes = 1 << 20}).message, HasSubstr("memory limit of 1 MiB"));
    EXPECT_THAT(countTilings({}, test::stoppingAfter(3)).message, HasSubstr("stopped"));
    EXPECT_THAT(countTilings({Board({40, 40})}).message, HasSubstr("too large"));
}

TEST(TilingCount, CarriesBeyondOneWord) {
    // A strip two cells wide and 2n long has the square of the (n + 1)th Fibonacci number of tilings.
    EXPECT_EQ(countTilings({Board({2, 98})}).digits, "158414167969674450625");
}

TEST(TilingChecker, FindsGapsOverlapsAndMirrorImages) {
    const Puzzle puzzle{Board({2, 4})};
    const Piece square = turnsOf(Kind::O)[0];
    EXPECT_EQ(findFault(puzzle, {square}), "The cell (0,2) is not covered.");
    EXPECT_EQ(findFault(puzzle, {square, square}), "The O at (0,0) overlaps another piece.");
    EXPECT_EQ(findFault(puzzle, {{Kind::J, turnsOf(Kind::L)[0].cells}}), "The J at (0,0) has another shape.");
}

} // namespace
} // namespace triptych::tiling
