#include "ui/tiling/why/argument.h"

#include "core/common/sorting.h"

namespace triptych::ui {

Evidence evidenceOf(const tiling::SeededPuzzle& board, const Budget& budget) {
    if (!board.own)
        return {tiling::sealedRegionsOf(board.puzzle), tiling::forcedPieces(board.puzzle, budget)};
    return {tiling::sealedRegionsOf({boardWithout(board.puzzle.board, board.own->pins)}),
            {},
            fillableAreas(rulesOf(board))};
}

std::vector<Argument> argumentsFor(const tiling::SeededPuzzle& board, const tiling::Answer& answer,
                                   const Evidence& evidence) {
    std::vector<Argument> list = board.own ? argumentsWithSet(board, answer, evidence)
                                           : argumentsWithTetrominoes(board.puzzle, answer, evidence);
    sortFew(list, [](const Argument& argument) { return !argument.isDecisive; });
    return list;
}

} // namespace triptych::ui
