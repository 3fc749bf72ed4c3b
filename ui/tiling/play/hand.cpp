#include "ui/tiling/play/hand.h"

#include "ui/tiling/board_edits.h"
#include "ui/tiling/board_layers.h"

#include <utility>

namespace triptych::ui {

Hand::Hand(const tiling::Puzzle& puzzle, Document<BoardGame>& game, std::function<void()> onChange)
    : Tool({"pointer", tr("Lay"), Qt::Key_P,
            tr("Click to lay the piece in hand, or to lift one. The right button or X turns it."),
            ToolInfo::Labelled}),
      puzzle_(puzzle), game_(game), onChange_(std::move(onChange)), held_(heldPiece(puzzle.set, 0)) {}

void Hand::take(int kind) {
    if (!carried_)
        held_ = heldPiece(puzzle_.set, kind);
}

void Hand::turn() {
    if (puzzle_.set[kind()].motion != tiling::Motion::Fixed)
        hold(held_.turnedAbout({}));
}

void Hand::flip() {
    if (puzzle_.set[kind()].motion == tiling::Motion::Free)
        hold(held_.flippedAbout({}));
}

void Hand::hold(tiling::Piece piece) {
    held_ = std::move(piece);
    if (carried_)
        carried_->hasMoved = true;
    onChange_();
}

void Hand::dropOn(Cell place) {
    carried_ = {place};
    release();
}

BoardGame Hand::gameInView() const {
    BoardGame game = game_.state();
    if (carried_ && carried_->lifted)
        game.lift(*carried_->lifted);
    return game;
}

Layers Hand::ghostOver(Cell place, const BoardGame& game) const {
    const tiling::Piece piece = game.settled(held_.movedBy(place), place, puzzle_);
    return {pieceInHandLayer(Looks(puzzle_.set), piece, game.canLay(piece, puzzle_))};
}

Layers Hand::carriedLayers() const {
    return carried_ ? ghostOver(carried_->place, gameInView()) : Layers();
}

Layers Hand::hover(Cell place) const {
    const BoardGame& game = game_.state();
    const bool canLay =
        puzzle_.board.size().contains(place) && !game.pieceAt(place) && game.leftOf(kind(), puzzle_) != 0;
    return canLay ? ghostOver(place, game) : Layers();
}

void Hand::press(const Stroke& stroke) {
    const auto under = game_.state().pieceAt(stroke.origin);
    if (stroke.erases)
        return under ? drag(stroke) : turn();
    if (under)
        held_ = under->movedBy(Cell{} - stroke.origin);
    carried_ = {stroke.origin, under};
    onChange_();
}

void Hand::drag(const Stroke& stroke) {
    if (carried_) {
        carried_->hasMoved = carried_->hasMoved || stroke.current != stroke.origin;
        carried_->place = stroke.current;
        onChange_();
    } else if (stroke.erases) {
        game_.extendStroke(tr("Lift"), [&](BoardGame& game) {
            for (const Cell cell : stroke.fresh)
                if (const auto piece = game.pieceAt(cell))
                    game.lift(*piece);
        });
    }
}

void Hand::release() {
    if (!carried_)
        return;
    BoardGame next = gameInView();
    const auto [place, lifted, hasMoved] = *std::exchange(carried_, std::nullopt);
    const tiling::Piece piece = next.settled(held_.movedBy(place), place, puzzle_);
    if (lifted && (!hasMoved || !puzzle_.board.size().contains(place))) {
        game_.replace(tr("Lift"), std::move(next));
    } else if (piece != lifted && next.canLay(piece, puzzle_)) {
        next.laid.push_back(piece);
        game_.replace(lifted ? tr("Move") : tr("Lay"), std::move(next));
    }
    onChange_();
}

} // namespace triptych::ui
