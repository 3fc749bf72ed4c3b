#include "ui/tiling/board_scene.h"

#include "ui/tiling/board_layers.h"

#include <algorithm>

namespace triptych::ui {

BoardScene::BoardScene(Size size, int pieces, Layers layers)
    : Scene(std::move(layers)), cells_(0, 0, size.width, size.height), pieces_(pieces) {}

QRect BoardScene::bounds(double) const {
    // A column and a row for the rulers, and a column to balance the first.
    return cells_.adjusted(-1, -1, 1, 0);
}

QString BoardScene::caption(int step) const {
    return pieces_ == 0 ? tr("Board") : tr("Piece %1 of %2").arg(step).arg(pieces_);
}

QString BoardScene::describe(Cell place, double time) const {
    return cells_.contains(place.x, place.y) ? Scene::describe(place, time) : QString();
}

std::vector<tiling::Piece> laidPieces(const tiling::Puzzle& puzzle, const tiling::Result* result) {
    if (!result)
        return {};
    Grid<bool> pinned(puzzle.board.size());
    for (const tiling::Piece& pin : puzzle.pins)
        pinned[pin.cells.front()] = true;
    std::vector<tiling::Piece> laid;
    std::ranges::copy_if(result->tiling, std::back_inserter(laid),
                         [&](const tiling::Piece& piece) { return !pinned[piece.cells.front()]; });
    return laid;
}

std::shared_ptr<const BoardScene> sceneOf(const tiling::Puzzle& puzzle, const tiling::Result* result,
                                          std::optional<tiling::Kind> pickedOut) {
    const Size size = puzzle.board.size();
    const std::vector<tiling::Piece> laid = laidPieces(puzzle, result);
    Layers layers{rulersLayer(size), boardLayer(puzzle.board),
                  piecesLayer(size, puzzle.pins, laid, pickedOut)};
    if (result && result->status == Status::Impossible)
        layers.push_back(blameLayer(size, result->reason.cells));
    return std::make_shared<const BoardScene>(size, static_cast<int>(laid.size()), std::move(layers));
}

} // namespace triptych::ui
