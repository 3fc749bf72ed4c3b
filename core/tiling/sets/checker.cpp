#include "core/tiling/sets/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace triptych::tiling::sets {
namespace {

bool isShiftOf(Shape one, Shape other) {
    std::ranges::sort(one);
    std::ranges::sort(other);
    return std::ranges::equal(one, other, [&](Cell a, Cell b) { return a - one[0] == b - other[0]; });
}

bool isCongruent(const Shape& cells, Shape model, bool flips) {
    for (int side = 0; side < (flips ? 2 : 1); ++side) {
        for (int turn = 0; turn < 4; ++turn) {
            if (isShiftOf(cells, model))
                return true;
            for (Cell& cell : model)
                cell = {-cell.y, cell.x};
        }
        for (Cell& cell : model)
            cell.x = -cell.x;
    }
    return false;
}

} // namespace

std::optional<std::string> findMisfit(const Board& board, const PieceSet& set, const Tiles& tiles) {
    Grid<bool> covered(board.size());
    for (const Tile& tile : tiles) {
        if (tile.kind < 0 || tile.kind >= set.size())
            return "A piece is not of the set.";
        const PieceKind& kind = set.kinds[tile.kind];
        if (!isCongruent(tile.cells, kind.shape, set.flips))
            return fmt::format("A piece {} has the wrong shape.", kind.name);
        for (const Cell cell : tile.cells) {
            if (!board.isFree(cell) || covered[cell])
                return fmt::format("A piece {} lies on ({},{}), which is not free.", kind.name, cell.x,
                                   cell.y);
            covered[cell] = true;
        }
    }
    return std::nullopt;
}

std::optional<std::string> findFault(const SetPuzzle& puzzle, const Tiles& tiles, Coverage coverage) {
    if (auto misfit = findMisfit(puzzle.board, puzzle.set, tiles))
        return misfit;
    std::set<Tile> missing(puzzle.pins.begin(), puzzle.pins.end());
    std::vector<int> used(puzzle.set.kinds.size());
    long long bare = puzzle.board.freeArea();
    for (const Tile& tile : tiles) {
        missing.erase(tile);
        ++used[tile.kind];
        bare -= std::ssize(tile.cells);
    }
    if (!missing.empty())
        return "A pinned piece is missing.";
    for (auto count = used.begin(); const PieceKind& kind : puzzle.set.kinds) {
        if (*count > kind.most)
            return fmt::format("There are {} of piece {}, and the set has {}.", *count, kind.name, kind.most);
        if (*count++ < kind.least && coverage == Coverage::Whole)
            return fmt::format("There are too few of piece {}.", kind.name);
    }
    if (bare > 0 && coverage == Coverage::Whole)
        return "Some cells are not covered.";
    return std::nullopt;
}

void verify(const SetPuzzle& puzzle, const Tiles& tiles, Coverage coverage) {
    if (const auto fault = findFault(puzzle, tiles, coverage))
        throw std::logic_error("The solver's answer is wrong. " + *fault);
}

} // namespace triptych::tiling::sets
