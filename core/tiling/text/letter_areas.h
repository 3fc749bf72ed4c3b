#pragma once

#include "core/common/limit.h"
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
    Pieces pieces;
    /// The cells that they leave.
    Cells leftOver;
    /// What came before it was known whether any need be left.
    std::optional<Limit> limit;

    bool isWhole() const { return leftOver.empty(); }
};

enum class Splitting { WholeOrNothing, AsFarAsItGoes };

/// Cuts an area into any number of pieces of some kinds, with a bounded effort.
Split splitInto(const Cells& area, const PieceSet& set, const std::vector<int>& kinds,
                const Budget& budget = {}, Splitting splitting = Splitting::WholeOrNothing);

} // namespace triptych::tiling
