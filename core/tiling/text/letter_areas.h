#pragma once

#include "core/common/budget.h"
#include "core/tiling/piece_set.h"

#include <string>

namespace triptych::tiling {

/// Cells that hang together and have one mark.
struct LetterArea {
    char mark = 0;
    Cells cells;
};

/// Those of a grid's rows whose mark is wanted, in the order of their first cells.
std::vector<LetterArea> areasOfMarks(const std::vector<std::string>& rows,
                                     const std::function<bool(char)>& isWanted);

struct Split {
    /// Nothing if there is no way, or none was found in time.
    std::optional<Pieces> pieces;
    bool isProved = true;
};

/// Cuts an area into any number of pieces of some kinds. Copies that touch run together in a grid, so this is
/// a tiling puzzle of its own.
Split splitInto(const Cells& area, const PieceSet& set, const std::vector<int>& kinds,
                const Budget& budget = {});

} // namespace triptych::tiling
