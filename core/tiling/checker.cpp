#include "core/tiling/checker.h"

#include "core/tiling/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

/// Compares with pictures of its own, so that a slip in the solver's table of turns cannot hide.
bool hasItsShape(Piece piece) {
    // Four bits a row, from the lowest bit at the top left.
    constexpr std::array<unsigned, kindCount> pictures{0x1111, 0x33, 0x311, 0x322, 0x72, 0x63, 0x36};
    for (int turn = 0; turn < 4; ++turn) {
        const int left = std::ranges::min(piece.cells, {}, &Cell::x).x;
        const int top = std::ranges::min(piece.cells, {}, &Cell::y).y;
        unsigned picture = 0;
        for (Cell& cell : piece.cells) {
            if (cell.x - left > 3 || cell.y - top > 3)
                return false;
            picture |= 1U << ((cell.y - top) * 4 + cell.x - left);
            cell = {-cell.y, cell.x};
        }
        if (picture == pictures.at(static_cast<std::size_t>(piece.kind)))
            return true;
    }
    return false;
}

std::optional<std::string> findWrongCount(const Puzzle& puzzle, const Tiling& tiling) {
    const Counts counts = countsOf(tiling);
    const Counts pinned = countsOf(puzzle.pins);
    for (const Kind kind : allKinds) {
        if (puzzle.exactly && counts[kind] != (*puzzle.exactly)[kind])
            return fmt::format("The number of {}s is {}, not {}.", letterOf(kind), counts[kind],
                               (*puzzle.exactly)[kind]);
        if (!puzzle.exactly && !puzzle.kinds.contains(kind) && counts[kind] > pinned[kind])
            return fmt::format("The kind {} is not allowed.", letterOf(kind));
    }
    return std::nullopt;
}

} // namespace

std::optional<Misfit> firstMisfit(const Board& board, const std::vector<Piece>& pieces) {
    Grid<bool> covered(board.size());
    for (const Piece& piece : pieces) {
        for (const Cell cell : piece.cells) {
            if (!board.isFree(cell))
                return Misfit{piece, board.isHole(cell) ? Misfit::How::CoversHole : Misfit::How::LeavesBoard};
            if (covered[cell])
                return Misfit{piece, Misfit::How::Overlaps};
            covered[cell] = true;
        }
        if (!hasItsShape(piece))
            return Misfit{piece, Misfit::How::WrongShape};
    }
    return std::nullopt;
}

std::optional<std::string> findMisfit(const Board& board, const std::vector<Piece>& pieces) {
    const auto misfit = firstMisfit(board, pieces);
    return misfit ? std::optional(sentenceOf(*misfit)) : std::nullopt;
}

std::optional<std::string> findFault(const Puzzle& puzzle, const Tiling& tiling) {
    if (auto misfit = findMisfit(puzzle.board, tiling))
        return misfit;
    Grid<const Piece*> owners(puzzle.board.size());
    for (const Piece& piece : tiling)
        for (const Cell cell : piece.cells)
            owners[cell] = &piece;
    for (int index = 0; index < owners.size().area(); ++index)
        if (const Cell cell = owners.size().cellAt(index); puzzle.board.isFree(cell) && !owners[cell])
            return fmt::format("The cell ({},{}) is not covered.", cell.x, cell.y);
    for (const Piece& pin : puzzle.pins) {
        const Piece* owner = owners.contains(pin.cells[0]) ? owners[pin.cells[0]] : nullptr;
        if (!owner || owner->kind != pin.kind || !std::ranges::is_permutation(owner->cells, pin.cells))
            return fmt::format("The {} at ({},{}) is pinned but missing.", letterOf(pin.kind), pin.cells[0].x,
                               pin.cells[0].y);
    }
    return findWrongCount(puzzle, tiling);
}

} // namespace triptych::tiling
