#include "core/common/random.h"
#include "core/tiling/any_pieces.h"
#include "core/tiling/sets/checker.h"
#include "core/tiling/sets/named_sets.h"
#include "core/tiling/sets/search/cover_search.h"
#include "core/tiling/sets/search/layered_count.h"

#include <gmock/gmock.h>

#include <atomic>
#include <bit>
#include <map>
#include <set>

namespace triptych::tiling::sets {
namespace {

using Outlines = std::set<std::set<Cell>>;

Cell transformed(Cell cell, int way) {
    cell = way % 2 == 0 ? cell : Cell{cell.y, cell.x};
    return {(way & 2) == 0 ? cell.x : -cell.x, (way & 4) == 0 ? cell.y : -cell.y};
}

/// Tries every piece and a gap on the first bare cell.
class BruteForce {
public:
    explicit BruteForce(const SetPuzzle& puzzle) : puzzle_(puzzle), laid_(puzzle.pins) {
        for (const PieceKind& kind : puzzle.set.kinds)
            poses_.push_back(posesOf(kind.shape, puzzle.set.flips));
        search(boardWithout(puzzle.board, puzzle.pins), 0);
    }

    /// The least image of a tiling's outlines, and its pins', under all eight ways to turn the plane.
    std::pair<Outlines, Outlines> classOf(const Tiles& tiles) const {
        std::set<std::pair<Outlines, Outlines>> images;
        for (int way = 0; way < 8; ++way) {
            Cell corner{maxBoardSide, maxBoardSide};
            for (const Cell cell : freeCellsOf(puzzle_.board))
                corner = std::min(corner, transformed(cell, way));
            const auto imageOf = [&](const Tiles& some) {
                Outlines outlines;
                for (const Tile& tile : some) {
                    std::set<Cell> cells;
                    for (const Cell cell : tile.cells)
                        cells.insert(transformed(cell, way) - corner);
                    outlines.insert(cells);
                }
                return outlines;
            };
            images.emplace(imageOf(tiles), imageOf(puzzle_.pins));
        }
        return *images.begin();
    }

    std::set<Tiles> tilings;
    int fewestGaps = anyNumber;

private:
    void search(Board rest, int gaps) {
        const Shape cells = freeCellsOf(rest);
        if (gaps > 0 && gaps >= fewestGaps)
            return;
        if (cells.empty()) {
            fewestGaps = gaps;
            if (!findFault(puzzle_, laid_, Coverage::Whole))
                tilings.insert(inReadingOrder(laid_));
            return;
        }
        for (int kind = 0; kind < puzzle_.set.size(); ++kind) {
            for (const Shape& pose : poses_[kind]) {
                const Tile tile = Tile{kind, pose}.movedBy(cells[0] - pose[0]);
                if (std::ranges::count(laid_, kind, &Tile::kind) < puzzle_.set.kinds[kind].most &&
                    std::ranges::all_of(tile.cells, [&](Cell cell) { return rest.isFree(cell); })) {
                    laid_.push_back(tile);
                    search(boardWithout(rest, {tile}), gaps);
                    laid_.pop_back();
                }
            }
        }
        rest.setHole(cells[0]);
        search(rest, gaps + 1);
    }

    const SetPuzzle& puzzle_;
    std::vector<std::vector<Shape>> poses_;
    Tiles laid_;
};

Shape randomShape(Random& random) {
    if (random.percent(8))
        return {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    Tile tile{0, {{0, 0}}};
    for (const int size = random.between(2, 4); std::ssize(tile.cells) < size;)
        if (const Cell cell = tile.cells[random.below(tile.cells.size())] + sides[random.below(4)];
            !tile.covers(cell))
            tile.cells.push_back(cell);
    return normalised(tile.cells);
}

SetPuzzle randomSetPuzzle(Random& random) {
    const Size size{random.between(2, 4), random.between(2, 4)};
    SetPuzzle puzzle{Board(size), {.flips = random.percent(50)}};
    for (int holes = random.below(3); holes > 0; --holes) {
        const Cell hole = size.cellAt(random.below(size.area()));
        puzzle.board.setHole(hole);
        if (random.percent(60))
            puzzle.board.setHole(
                {size.width - 1 - hole.x, random.percent(50) ? hole.y : size.height - 1 - hole.y});
    }
    std::vector<PieceKind>& kinds = puzzle.set.kinds;
    for (int count = random.between(1, size.area() > 12 ? 2 : size.area() > 9 ? 3 : 4); count > 0; --count) {
        const Shape shape = kinds.empty() || random.percent(65) ? randomShape(random)
                            : random.percent(50)                ? kinds.back().shape
                                                                : mirrorOf(kinds.back().shape);
        const int least = int{random.percent(40)};
        kinds.push_back(
            {std::to_string(count), shape, least, random.percent(20) ? anyNumber : random.between(1, 2)});
    }
    if (random.percent(40))
        kinds.push_back({"dot", {{0, 0}}, 0, random.between(1, 2)});
    if (const Tiles pins{Tile{0, kinds[0].shape}};
        random.percent(15) && !findFault(puzzle, pins, Coverage::Partial))
        puzzle.pins = pins;
    return puzzle;
}

std::vector<Tiles> listed(const SetPuzzle& puzzle, Which which) {
    std::vector<Tiles> all;
    EXPECT_EQ(
        listTilings(puzzle, which, {}, [&](const Tiles& tiles) { return !all.emplace_back(tiles).empty(); }),
        std::nullopt);
    return all;
}

SetPuzzle namedPuzzle(std::string_view name, Size size, const std::vector<Cell>& holes = {}) {
    return {Board(size, holes), setNamed(name).value()};
}

TEST(PieceSets, EveryMethodAgreesWithBruteForce) {
    int tileable = 0;
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const SetPuzzle puzzle = randomSetPuzzle(random);
        const BruteForce truth(puzzle);
        tileable += int{!truth.tilings.empty()};
        std::set<std::pair<Outlines, Outlines>> classes;
        for (const Tiles& tiles : truth.tilings)
            classes.insert(truth.classOf(tiles));

        const Answer answer = solve(puzzle, {}, {.packs = true});
        ASSERT_EQ(answer.status, truth.tilings.empty() ? Status::Impossible : Status::Optimal);
        if (answer.packing) {
            EXPECT_EQ(answer.packing->status(), Status::Optimal);
            EXPECT_EQ(std::ssize(answer.packing->uncovered), truth.fewestGaps);
        }
        ASSERT_EQ(countTilings(puzzle, Which::All, {.threads = 1U + seed % 3}).digits,
                  std::to_string(truth.tilings.size()));
        ASSERT_EQ(countTilings(puzzle, Which::Distinct).digits, std::to_string(classes.size()));
        const std::vector<Tiles> all = listed(puzzle, Which::All);
        EXPECT_EQ(all.size(), truth.tilings.size());
        EXPECT_EQ(std::set(all.begin(), all.end()), truth.tilings);
        for (const Tiles& tiles : listed(puzzle, Which::Distinct))
            EXPECT_EQ(classes.erase(truth.classOf(tiles)), 1U);
        EXPECT_TRUE(classes.empty());

        // These two are otherwise kept for what is too wide to sweep.
        const Budget budget;
        Meter meter(budget);
        const Problem problem(puzzle);
        EXPECT_EQ(countFixedBy({}, problem, meter, [](double) {}), truth.tilings.size());
        std::size_t covers = 0;
        CoverSearch(problem.kinds, problem.cellsInSweepOrder(), meter).run({}, &random, [&](const Tiles&) {
            return ++covers > 0;
        });
        EXPECT_EQ(covers, truth.tilings.size());
    }
    EXPECT_GT(tileable, 75);
}

/// Over all choices of holes.
std::optional<int> fewestHolesToClear(const SetPuzzle& puzzle) {
    const std::vector<Cell> holes = puzzle.board.holes();
    for (int count = 0; count <= std::ssize(holes); ++count) {
        for (unsigned choice = 0; choice < 1U << holes.size(); ++choice) {
            SetPuzzle opened = puzzle;
            for (std::size_t hole = 0; hole < holes.size(); ++hole)
                opened.board.setHole(holes[hole], (choice >> hole & 1) == 0);
            if (std::popcount(choice) == count && !BruteForce(opened).tilings.empty())
                return count;
        }
    }
    return std::nullopt;
}

TEST(PieceSets, TheFewestHolesAreCleared) {
    std::map<std::optional<int>, int> seen;
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        SetPuzzle puzzle = randomSetPuzzle(random);
        for (const Cell cell : freeCellsOf(boardWithout(puzzle.board, puzzle.pins)))
            puzzle.board.setHole(cell, puzzle.board.holes().size() < 5 && random.percent(25));
        const std::optional<int> fewest = fewestHolesToClear(puzzle);
        if (fewest == 0)
            continue;
        ++seen[fewest];
        const Opening opening = openHoles(puzzle, solve(puzzle, {}, {.packs = true}).tiles);
        ASSERT_EQ(opening.status, fewest ? Status::Optimal : Status::Impossible);
        ASSERT_EQ(std::ssize(opening.holes), fewest.value_or(0));
        for (const Cell hole : opening.holes)
            puzzle.board.setHole(hole, false);
        EXPECT_EQ(findFault(puzzle, opening.tiles, Coverage::Whole).has_value(), !fewest);
    }
    for (const std::optional<int> fewest : {std::optional<int>(), {1}, {2}, {3}})
        EXPECT_GT(seen[fewest], 10);
}

TEST(PieceSets, ClearingHolesStopsAtAnyPollWithoutAClaim) {
    SetPuzzle puzzle = namedPuzzle("pentominoes", {8, 8});
    for (int index = 0; index < 7; ++index)
        puzzle.board.setHole({index, 2 * index % 8});
    const Opening whole = openHoles(puzzle, {});
    EXPECT_EQ(whole.status, Status::Optimal);
    EXPECT_EQ(whole.holes.size(), 3U);
    for (const int lastPoll : {0, 3, 10}) {
        int polls = 0;
        EXPECT_EQ(openHoles(puzzle, {}, {.interrupt = [&] { return polls++ >= lastPoll; }}).status,
                  Status::Unknown);
    }
}

TEST(PieceSets, ClassicCountsComeOut) {
    EXPECT_EQ(countTilings(namedPuzzle("pentominoes", {20, 3}), Which::All).digits, "8");
    EXPECT_EQ(
        countTilings(namedPuzzle("pentominoes", {8, 8}, {{3, 3}, {3, 4}, {4, 3}, {4, 4}}), Which::Distinct)
            .digits,
        "65");
    EXPECT_EQ(countTilings(namedPuzzle("dominoes", {8, 8}), Which::All).digits, "12988816");
    // The 101st Fibonacci number, which is more than a word holds.
    EXPECT_EQ(countTilings(namedPuzzle("dominoes", {2, 100}), Which::All).digits, "573147844013817084101");
    EXPECT_EQ(setNamed("hexominoes").value().size(), 35);
    EXPECT_EQ(setNamed("one-sided-pentominoes").value().size(), 18);
}

TEST(PieceSets, ReasonsArePlain) {
    const auto reasonOf = [](const SetPuzzle& puzzle) { return solve(puzzle).reason.text; };
    using testing::HasSubstr;
    EXPECT_EQ(reasonOf(namedPuzzle("pentominoes", {8, 8})),
              "The pieces cover 60 cells, and the board has 64.");
    EXPECT_THAT(reasonOf(namedPuzzle("dominoes", {5, 1}, {{1, 0}})),
                HasSubstr("The region at (0,0) has 1 cell"));
    EXPECT_THAT(reasonOf(namedPuzzle("pentominoes", {30, 2})), HasSubstr("F must be used, and fits nowhere"));
    EXPECT_THAT(reasonOf(namedPuzzle("dominoes", {8, 8}, {{0, 0}, {7, 7}})),
                HasSubstr("2 cells more of one colour"));
    EXPECT_THAT(reasonOf(namedPuzzle("hexominoes", {14, 15})), HasSubstr("surpluses cannot add up"));
}

TEST(PieceSets, LargeBoardsAreTiledAndEditsKeepMostPieces) {
    SetPuzzle puzzle = namedPuzzle("trominoes", {72, 72});
    const Answer first = solve(puzzle);
    ASSERT_EQ(first.status, Status::Optimal);
    for (const Cell hole : {Cell{30, 30}, Cell{31, 30}, Cell{32, 31}})
        puzzle.board.setHole(hole);
    const Answer second = solve(puzzle, {}, {.familiar = first.tiles});
    ASSERT_EQ(second.status, Status::Optimal);
    const std::set<Tile> before(first.tiles.begin(), first.tiles.end());
    EXPECT_LT(std::ranges::count_if(second.tiles, [&](const Tile& tile) { return !before.contains(tile); }),
              100);
}

TEST(PieceSets, StopsAtAnyPollWithoutAClaim) {
    const SetPuzzle rectangle = namedPuzzle("pentominoes", {10, 6});
    const SetPuzzle square = namedPuzzle("hexominoes", {14, 15});
    for (const int lastPoll : {0, 3, 30, 100}) {
        std::atomic<int> polls = 0;
        const Budget budget{.interrupt = [&] { return polls++ >= lastPoll; }};
        EXPECT_EQ(countTilings(rectangle, Which::Distinct, budget).limit, Limit::Stop);
        polls = 0;
        EXPECT_EQ(listTilings(rectangle, Which::All, budget, [](const Tiles&) { return true; }), Limit::Stop);
        polls = 0;
        const Answer answer = solve(square, budget, {.packs = true});
        EXPECT_EQ(answer.packing ? answer.packing->limit : answer.limit(), Limit::Stop);
    }
}

TEST(PieceSets, AnotherRunsThroughAllTilings) {
    const SetPuzzle puzzle = namedPuzzle("dominoes", {4, 3});
    std::vector<Tiles> shown;
    for (Answer next; (next = another(puzzle, shown, 0)).status == Status::Optimal;)
        shown.push_back(next.tiles);
    EXPECT_EQ(std::set(shown.begin(), shown.end()).size(), 11U);
    EXPECT_EQ(shown.size(), 11U);
}

TEST(PieceSets, TheCheckerFindsEachFault) {
    const SetPuzzle puzzle{Board({3, 2}),
                           {{{"L", {{0, 0}, {0, 1}, {1, 1}, {2, 1}}}, {"D", {{0, 0}, {1, 0}}, 0, 1}}}};
    const Tile hook{0, puzzle.set.kinds[0].shape};
    const Tile domino{1, {{1, 0}, {2, 0}}};
    EXPECT_EQ(findFault(puzzle, {hook, domino}, Coverage::Whole), std::nullopt);
    for (const Tiles& wrong : std::vector<Tiles>{{hook},
                                                 {domino},
                                                 {hook, domino.movedBy({-1, 0})},
                                                 {hook, domino.movedBy({1, 0})},
                                                 {hook.flippedAbout({1, 0}), domino.movedBy({-1, 0})}})
        EXPECT_NE(findFault(puzzle, wrong, Coverage::Whole), std::nullopt);
    EXPECT_NE(findFault(puzzle, {domino, domino.movedBy({0, 1})}, Coverage::Partial), std::nullopt);
}

} // namespace
} // namespace triptych::tiling::sets
