#pragma once

#include "core/tiling/solve.h"
#include "ui/widgets/scene.h"

#include <QCoreApplication>

namespace triptych::ui {

/// Layers over a board, on a timeline that lays so many pieces.
class BoardScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(BoardScene)

public:
    BoardScene(Size size, int pieces, Layers layers);

    QRect bounds(double time) const override;
    bool glides() const override { return true; }
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

private:
    QRect cells_;
    int pieces_;
};

/// The result's tiling without the pins. `result` may be null.
std::vector<tiling::Piece> laidPieces(const tiling::Puzzle& puzzle, const tiling::Result* result);

/// A board with its pins and its result, if that is not null.
std::shared_ptr<const BoardScene> sceneOf(const tiling::Puzzle& puzzle, const tiling::Result* result,
                                          std::optional<tiling::Kind> pickedOut = {});

} // namespace triptych::ui
