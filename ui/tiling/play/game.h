#pragma once

#include "core/tiling/any_pieces.h"

namespace triptych::ui {

/// The pieces that a player has laid on a board, in order. The board itself never changes.
struct BoardGame {
    tiling::Tiles laid;
    /// Finish laid some of them.
    bool wasFinishedByUs = false;

    std::optional<tiling::Tile> pieceAt(Cell place) const;
    void lift(const tiling::Tile& piece);

    /// Of the seven tetrominoes, pins included.
    tiling::Counts counts(const tiling::sets::SetPuzzle& puzzle) const;
    /// Nothing if there is no end to them.
    std::optional<int> leftOf(int kind, const tiling::sets::SetPuzzle& puzzle) const;
    /// Whether one is left, and its cells are bare.
    bool canLay(const tiling::Tile& piece, const tiling::sets::SetPuzzle& puzzle) const;
    /// The piece if it can be laid, or else the nearest shift of it that can and still covers `place`, or
    /// else itself.
    tiling::Tile settled(const tiling::Tile& piece, Cell place, const tiling::sets::SetPuzzle& puzzle) const;
    int bareCells(const tiling::sets::SetPuzzle& puzzle) const;

    friend bool operator==(const BoardGame&, const BoardGame&) = default;
};

} // namespace triptych::ui
