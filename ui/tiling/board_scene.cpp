#include "ui/tiling/board_scene.h"

#include "ui/tiling/board_layers.h"

#include <algorithm>

namespace triptych::ui {

QString BoardScene::caption(int step) const {
    return pieces_ == 0 ? tr("Board") : tr("Piece %1 of %2").arg(step).arg(pieces_);
}

tiling::Pieces piecesBesidePins(const tiling::Puzzle& puzzle, const tiling::Pieces& pieces) {
    const tiling::Board rest = puzzle.openBoard();
    tiling::Pieces fitting;
    std::ranges::copy_if(pieces, std::back_inserter(fitting),
                         [&](const tiling::Piece& piece) { return rest.hasRoomFor(piece); });
    return fitting;
}

Layers groundLayers(const tiling::SavedBoard& board) {
    const tiling::Board& cells = board.puzzle.board;
    return {rulersLayer(cells.size()), boardLayer(cells), labelsLayer(cells, board.labels)};
}

Layers troubleLayers(const tiling::Board& board, const tiling::Result& answer) {
    Layers layers;
    if (answer.status == Status::Impossible &&
        (!answer.packing || 3 * std::ssize(answer.reason.cells) < board.freeArea()))
        layers.push_back(blameLayer(board.size(), answer.reason.cells));
    if (answer.packing)
        layers.push_back(gapsLayer(answer.uncovered));
    return layers;
}

} // namespace triptych::ui
