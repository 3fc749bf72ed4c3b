#include "core/tiling/checker.h"

#include "core/tiling/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace triptych::tiling {
namespace {

/// Turns and flips the model by itself, so that a slip in the searches' poses cannot hide.
bool hasShapeOf(const PieceKind& kind, const Piece& piece) {
    const auto isShiftOf = [&](const Cells& model) {
        const Cell shift = std::ranges::min(piece.cells) - std::ranges::min(model);
        return std::ranges::all_of(model, [&](Cell cell) { return piece.covers(cell + shift); });
    };
    if (piece.cells.size() != kind.shape.size())
        return false;
    Cells model = kind.shape;
    for (int side = 0; side < (kind.motion == Motion::Free ? 2 : 1); ++side) {
        for (int turn = 0; turn < (kind.motion == Motion::Fixed ? 1 : 4); ++turn) {
            if (isShiftOf(model))
                return true;
            for (Cell& cell : model)
                cell = {-cell.y, cell.x};
        }
        for (Cell& cell : model)
            cell.x = -cell.x;
    }
    return false;
}

Reason blame(const Piece& piece, const PieceSet& set, std::string_view fault) {
    return {fmt::format("The {} at {} {}.", set[piece.kind].name, placeOf(piece.cells.front()), fault),
            piece.cells};
}

std::optional<Reason> findWrongCount(const Puzzle& puzzle, Pieces pieces, Coverage coverage) {
    const Counts used = puzzle.set.countsOf(pieces);
    const Counts pinned = puzzle.set.countsOf(puzzle.pins);
    for (int index = 0; index < puzzle.set.size(); ++index) {
        const PieceKind& kind = puzzle.set[index];
        const int most = puzzle.isBalanced() ? std::max(kind.most, pinned[index]) : kind.most;
        if (used[index] <= most && (used[index] >= kind.least || coverage == Coverage::Partial))
            continue;
        std::erase_if(pieces, [&](const Piece& piece) { return piece.kind != index; });
        return Reason{fmt::format("The number of {}s is {}, but the set {} {}.", kind.name, used[index],
                                  used[index] > most ? "has" : "asks for",
                                  used[index] > most ? most : kind.least),
                      cellsOf(pieces)};
    }
    return std::nullopt;
}

} // namespace

std::optional<Reason> findMisfit(const Board& board, const PieceSet& set, const Pieces& pieces) {
    Grid<bool> covered(board.size());
    for (const Piece& piece : pieces) {
        if (piece.kind < 0 || piece.kind >= set.size() || piece.cells.empty())
            return Reason{"A piece is not of the set.", piece.cells};
        for (const Cell cell : piece.cells) {
            if (!board.isFree(cell))
                return blame(piece, set, board.isHole(cell) ? "covers a hole" : "leaves the board");
            if (covered[cell])
                return blame(piece, set, "overlaps another piece");
            covered[cell] = true;
        }
        if (!hasShapeOf(set[piece.kind], piece))
            return blame(piece, set, "has another shape");
    }
    return std::nullopt;
}

std::optional<Reason> findFault(const Puzzle& puzzle, const Pieces& pieces, Coverage coverage) {
    if (auto misfit = findMisfit(puzzle.board, puzzle.set, pieces))
        return misfit;
    Grid<const Piece*> owners(puzzle.board.size());
    for (const Piece& piece : pieces)
        for (const Cell cell : piece.cells)
            owners[cell] = &piece;
    if (coverage == Coverage::Whole && !puzzle.isFitting())
        for (const Cell cell : puzzle.board.freeCells())
            if (!owners[cell])
                return Reason{fmt::format("The cell {} is not covered.", placeOf(cell)), {cell}};
    for (const Piece& pin : puzzle.pins) {
        const Piece* owner = owners.contains(pin.cells.front()) ? owners[pin.cells.front()] : nullptr;
        if (!owner || owner->kind != pin.kind || !std::ranges::is_permutation(owner->cells, pin.cells))
            return blame(pin, puzzle.set, "is pinned but missing");
    }
    return findWrongCount(puzzle, pieces, coverage);
}

void verify(const Puzzle& puzzle, const Pieces& pieces, Coverage coverage) {
    if (const auto fault = findFault(puzzle, pieces, coverage))
        throw std::logic_error("The solver's answer is wrong. " + fault->text);
}

} // namespace triptych::tiling
