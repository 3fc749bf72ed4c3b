#pragma once

#include "core/tiling/piece.h"

#include <algorithm>

namespace triptych::tiling {

/// A corner of an outline: that of `cell` which lies `toward` a diagonal, away from the shape.
struct OutlineCorner {
    Cell cell;
    Cell toward;
};

/// The closed edges of some cells, one round the outside and one round each hole. `covers` says whether a
/// cell is one of them. Each is a walk with the outside on the left, from the top of a cell that no earlier
/// walk has passed.
std::vector<std::vector<OutlineCorner>> outlinesOf(const Cells& cells, const auto& covers) {
    std::vector<std::vector<OutlineCorner>> outlines;
    Cells passed;
    for (const Cell start : cells) {
        if (covers(start - Cell{0, 1}) || std::ranges::binary_search(passed, start))
            continue;
        std::vector<OutlineCorner>& corners = outlines.emplace_back();
        Cell cell = start;
        Cell ahead = sides.front();
        do {
            if (ahead == sides.front())
                passed.insert(std::ranges::lower_bound(passed, cell), cell);
            const Cell left{ahead.y, -ahead.x};
            if (!covers(cell + ahead)) {
                corners.push_back({cell, ahead + left});
                ahead = Cell{} - left;
            } else if (covers(cell + ahead + left)) {
                corners.push_back({cell + ahead, left - ahead});
                cell = cell + ahead + left;
                ahead = left;
            } else {
                cell = cell + ahead;
            }
        } while (cell != start || ahead != sides.front());
    }
    return outlines;
}

} // namespace triptych::tiling
