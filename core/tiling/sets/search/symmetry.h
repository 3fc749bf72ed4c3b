#pragma once

#include "core/tiling/sets/piece_set.h"

namespace triptych::tiling::sets {

/// A turn or reflection that maps a board onto itself.
struct Symmetry {
    /// Where a step right and a step down go, and where (0, 0) goes.
    Cell right{1, 0};
    Cell down{0, 1};
    Cell origin;

    bool isReflection() const { return right.x * down.y != right.y * down.x + 1; }
    Cell operator()(Cell cell) const {
        return origin + Cell{cell.x * right.x + cell.y * down.x, cell.x * right.y + cell.y * down.y};
    }
    /// In reading order.
    Shape operator()(const Shape& cells) const;
};

/// Those that keep the free cells and the pins' outlines, the identity first.
std::vector<Symmetry> symmetriesOf(const Board& board, const Tiles& pins);

/// The same tilings as outlines: one kind for each shape, with the copies of all kinds that have it.
PieceSet mergedByShape(const PieceSet& set);
/// For a merged set: the counts within which a tiling's mirror image is a tiling too. Nothing if there are
/// none.
std::optional<PieceSet> mirrorable(const PieceSet& merged);
/// Whether the mirror image of every tiling is one, with like kinds exchanged.
bool isOwnMirrorImage(const PieceSet& set);

} // namespace triptych::tiling::sets
