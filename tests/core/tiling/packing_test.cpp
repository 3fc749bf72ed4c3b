#include "core/tiling/checker.h"
#include "core/tiling/merit.h"
#include "core/tiling/packing.h"
#include "core/tiling/search/gaps/gap_search.h"
#include "core/tiling/search/gaps/patches.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

#include <map>

namespace triptych::tiling {
namespace {

constexpr int hopeless = 1000;

/// The least that any layout pays, by trying all. A set of cells is a word, so boards have 63 at most.
class CheapestLayout {
public:
    CheapestLayout(const Puzzle& puzzle, bool opensHoles) : puzzle_(puzzle), opensHoles_(opensHoles) {
        Puzzle ground = puzzle;
        if (opensHoles)
            ground.board = Board(puzzle.board.size());
        for (const Piece& piece : allPlacements(ground))
            byFirstCell_[std::countr_zero(bitsOf(piece.cells))].emplace_back(piece.kind, bitsOf(piece.cells));
    }

    int cost() {
        std::uint64_t undecided = (std::uint64_t{1} << puzzle_.board.size().area()) - 1;
        for (const Piece& pin : puzzle_.pins)
            undecided &= ~bitsOf(pin.cells);
        return costOf(undecided, puzzle_.exactly ? *puzzle_.exactly - countsOf(puzzle_.pins) : Counts{});
    }

private:
    std::uint64_t bitsOf(std::span<const Cell> cells) const {
        std::uint64_t bits = 0;
        for (const Cell cell : cells)
            bits |= std::uint64_t{1} << puzzle_.board.size().indexOf(cell);
        return bits;
    }

    int costOf(std::uint64_t undecided, Counts stock) {
        if (undecided == 0)
            return 0;
        const auto [known, isNew] = known_.try_emplace({undecided, stock.values});
        if (!isNew)
            return known->second;
        const int first = std::countr_zero(undecided);
        const int ofLeaving = (holes_ >> first & 1) != 0 ? 0 : opensHoles_ ? hopeless : 1;
        int least = ofLeaving == hopeless
                        ? hopeless
                        : std::min(hopeless, ofLeaving + costOf(undecided & (undecided - 1), stock));
        for (const auto& [kind, bits] : byFirstCell_[first]) {
            Counts rest = stock;
            if ((bits & ~undecided) == 0 && (!puzzle_.exactly || rest[kind]-- > 0))
                least = std::min(least, std::popcount(bits & holes_) + costOf(undecided ^ bits, rest));
        }
        return known->second = least;
    }

    const Puzzle& puzzle_;
    bool opensHoles_;
    std::uint64_t holes_ = bitsOf(puzzle_.board.holes());
    std::array<std::vector<std::pair<Kind, std::uint64_t>>, 64> byFirstCell_;
    std::map<std::pair<std::uint64_t, std::array<int, kindCount>>, int> known_;
};

/// A small puzzle of any area.
Puzzle raggedPuzzle(Random& random) {
    Puzzle puzzle = smallPuzzle(random);
    const Size size = puzzle.board.size();
    for (int toggles = random.below(puzzle.exactly ? 3 : 12); toggles > 0; --toggles)
        if (const Cell cell = size.cellAt(random.below(size.area()));
            puzzle.pins.empty() || !puzzle.pins[0].covers(cell))
            puzzle.board.setHole(cell, puzzle.board.isFree(cell));
    return puzzle;
}

void expectSound(const Puzzle& puzzle, const Packing& packing) {
    Puzzle mended = puzzle;
    for (const Cell cell : packing.uncovered) {
        EXPECT_TRUE(puzzle.board.isFree(cell));
        mended.board.setHole(cell);
    }
    if (puzzle.exactly) {
        mended.exactly = countsOf(packing.pieces);
        EXPECT_GE((*puzzle.exactly - *mended.exactly).fewest(), 0);
    }
    EXPECT_EQ(findFault(mended, packing.pieces), std::nullopt);
}

TEST(TilingPacking, LeavesTheFewestCellsThatBruteForceFinds) {
    int beyondRemainder = 0;
    for (int seed = 0; seed < 250; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = raggedPuzzle(random);
        const Cover found = cover(puzzle);
        EXPECT_EQ(static_cast<const Result&>(found), solve(puzzle));
        EXPECT_EQ(hasTiling(puzzle), found.status == Status::Optimal);
        ASSERT_EQ(found.packing.has_value(),
                  found.status == Status::Impossible && !std::holds_alternative<TooManyPinned>(found.fact));
        if (!found.packing)
            continue;
        expectSound(puzzle, *found.packing);
        EXPECT_EQ(found.packing->status(), Status::Optimal);
        EXPECT_EQ(found.packing->leastUncovered, CheapestLayout(puzzle, false).cost());
        beyondRemainder += found.packing->leastUncovered > 3;
    }
    EXPECT_GT(beyondRemainder, 40);
}

TEST(TilingPacking, OpensTheFewestHolesThatBruteForceFinds) {
    std::map<Status, int> seen;
    for (int seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Puzzle puzzle = raggedPuzzle(random);
        if (puzzle.exactly || puzzle.board.size().area() > 30 || *hasTiling(puzzle))
            continue;
        const int fewest = CheapestLayout(puzzle, true).cost();
        const Opening opening = openHoles(puzzle, {cover(puzzle).pieces()});
        ASSERT_EQ(opening.status, fewest == hopeless ? Status::Impossible : Status::Optimal);
        ++seen[opening.status];
        if (fewest == hopeless)
            continue;
        EXPECT_EQ(std::ssize(opening.holes), fewest);
        for (const Cell hole : opening.holes)
            puzzle.board.setHole(hole, false);
        EXPECT_EQ(findFault(puzzle, opening.tiling), std::nullopt);
    }
    EXPECT_GT(seen[Status::Optimal], 30);
    EXPECT_GT(seen[Status::Impossible], 5);
}

TEST(TilingPacking, EachBoundIsSoundAndTheSearchExactWithoutLocalSearch) {
    std::array<int, 2> tight{};
    for (int seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Puzzle puzzle = raggedPuzzle(random);
        puzzle.exactly.reset();
        const int fewest = CheapestLayout(puzzle, false).cost();
        if (fewest == 0)
            continue;
        const Budget budget;
        Meter meter(budget);
        const Field field(puzzle);
        const std::vector<int>& cells = field.openCells();
        const Tariff tariff = Tariff::forPacking(field);
        Layout layout(field);
        Weights weights(field, tariff, cells, meter);
        weights.improve(200'000);
        GapSearch search(field, tariff, *Sweep::across(field, cells, meter, Sweep::Fit::Loose), std::nullopt,
                         meter);
        EXPECT_EQ(search.find(fewest - 1, 1 << 30, layout, &weights), Decision::Refuted);
        ASSERT_EQ(search.find(fewest, 1 << 30, layout, &weights), Decision::Found);
        layout.overlay(search.placements());
        EXPECT_EQ(tariff.of(layout, cells), fewest);
        const std::array bounds{weights.bound(),
                                patchBound(field, tariff, layout, cells, 1 + seed % 3, 1 << 30, meter)};
        EXPECT_THAT(bounds, testing::Each(testing::Le(fewest)));
        for (const int index : {0, 1})
            tight[index] += bounds[index] == fewest;
    }
    EXPECT_THAT(tight, testing::Each(testing::Gt(15)));
}

TEST(TilingPacking, StopsAtAnyPollWithASoundResult) {
    const Puzzle puzzle{.board = Board({10, 12}, {{2, 1}, {5, 5}, {7, 9}}), .kinds = {Kind::T}};
    const int fewest = cover(puzzle).packing->leastUncovered;
    for (int polls = 0;; polls += 1 + polls / 4) {
        const Cover found = cover(puzzle, test::stoppingAfter(polls));
        if (!found.packing)
            continue;
        expectSound(puzzle, *found.packing);
        EXPECT_LE(found.packing->leastUncovered, fewest);
        if (found.packing->status() == Status::Optimal)
            break;
        EXPECT_EQ(found.packing->limit, Limit::Stop);
    }
}

TEST(TilingPacking, PaintingKeepsMostPiecesAndDrawsTheGapsNear) {
    std::array<int, 4> kept{};
    std::array<int, 4> pieces{};
    int gaps = 0;
    int nearGaps = 0;
    for (int seed = 0; seed < 15; ++seed) {
        Random random(seed);
        Puzzle puzzle;
        std::vector<Piece> shown = solve(puzzle, {}, {}, seed).tiling;
        for (int holes = 0; holes < 4; ++holes) {
            Cell cell;
            do
                cell = {random.between(2, 7), random.between(2, 17)};
            while (puzzle.board.isHole(cell));
            puzzle.board.setHole(cell);
            const Cover found = cover(puzzle, {}, {}, 0, {shown, cell});
            EXPECT_EQ(Merit::of(found.counts(), puzzle.kinds),
                      Merit::of(solve(puzzle).counts(), puzzle.kinds));
            for (const Piece& piece : found.pieces())
                kept[holes] += static_cast<int>(std::ranges::count(shown, piece));
            shown = found.pieces();
            pieces[holes] += static_cast<int>(shown.size());
            for (const Cell gap : found.packing ? found.packing->uncovered : Cells()) {
                ++gaps;
                nearGaps += std::abs(gap.x - cell.x) + std::abs(gap.y - cell.y) <= 4;
            }
        }
    }
    for (int holes = 0; holes < 4; ++holes)
        EXPECT_GE(kept[holes] * 5, pieces[holes] * 4) << holes;
    EXPECT_EQ(gaps, 15 * 6);
    EXPECT_GE(nearGaps * 10, gaps * 9);
}

TEST(TilingPacking, AnOptimalPrecedentStaysAsItIs) {
    const Puzzle puzzle;
    const Tiling shown = solve(puzzle, {}, {}, 5).tiling;
    EXPECT_EQ(cover(puzzle, {}, {}, 0, {shown}).tiling, shown);
}

} // namespace
} // namespace triptych::tiling
