#pragma once

#include "core/tiling/saved_boards.h"
#include "ui/widgets/rulers.h"

namespace triptych::ui {

/// Layers over a board, on a timeline that lays so many pieces.
class BoardScene : public RuledScene {
public:
    BoardScene(Size size, int pieces, Layers layers) : RuledScene(size, std::move(layers)), pieces_(pieces) {}

    QString caption(int step) const override;

private:
    int pieces_;
};

/// Those of some pieces that fit on the board beside its pins.
tiling::Pieces piecesBesidePins(const tiling::Puzzle& puzzle, const tiling::Pieces& pieces);

/// The rulers and the board, with any words on it.
Layers groundLayers(const tiling::SavedBoard& board);

/// What marks an answer without a tiling: its gaps, and the cells at fault unless they are most of the board.
Layers troubleLayers(const tiling::Board& board, const tiling::Result& answer);

} // namespace triptych::ui
