#pragma once

#include "core/tiling/play.h"
#include "core/tiling/saved_boards.h"
#include "core/tiling/sets/count.h"
#include "core/tiling/sets/opening.h"
#include "core/tiling/sets/solve.h"

// One way to ask about a document's board, whether it has the seven tetrominoes or a set of its own. Each
// function hands it to the engine for its pieces, and speaks of tiles.
namespace triptych::tiling {

using sets::Answer;
using sets::Tile;
using sets::Tiles;

/// The board, its pieces and its pins.
sets::SetPuzzle rulesOf(const SeededPuzzle& board);
Tiles pinsOf(const SeededPuzzle& board);
void setPins(SeededPuzzle& board, Tiles pins);
/// The pieces that the next answer should stay near.
Tiles familiarOf(const SeededPuzzle& board);
void setFamiliar(SeededPuzzle& board, Tiles tiles);
/// Without what only picks among its answers, and so the key for all that holds of every answer.
SeededPuzzle bare(const SeededPuzzle& board);

/// The best tiling, or else why there is none and the best packing.
Answer answerTo(const SeededPuzzle& board, const Budget& budget = {},
                const std::function<void(const Answer&)>& onProgress = {});
Answer anotherAnswerTo(const SeededPuzzle& board, const std::vector<Tiles>& shown, const Budget& budget = {});
std::optional<bool> hasTiling(const SeededPuzzle& board, const Budget& budget = {});
/// For a board without a tiling, whose familiar pieces are its best packing.
sets::Opening openHoles(const SeededPuzzle& board, const Budget& budget = {});
CountOutcome countTilings(const SeededPuzzle& board, sets::Which which, const Budget& budget = {},
                          const std::function<void(double)>& onProgress = {});

/// As Prospect. With a set, every tiling is at par.
struct TileProspect {
    Prospect::Standing standing = Prospect::Standing::Unknown;
    Outcome outcome;
    Tiles target;
    Tiles wrong;
    std::optional<Tile> hint;
};

TileProspect prospectOf(const SeededPuzzle& board, const Tiles& best, const Tiles& laid,
                        const Budget& budget = {});

} // namespace triptych::tiling
