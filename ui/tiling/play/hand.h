#pragma once

#include "ui/frame/document.h"
#include "ui/frame/tool.h"
#include "ui/tiling/play/game.h"

namespace triptych::ui {

/// The player's one tool. It holds a piece, which a click or a drag lays. A laid piece can be dragged
/// elsewhere or off the board, and a click lifts it into the hand. The right button takes a piece away, or
/// else turns the hand.
class Hand : public Tool {
public:
    /// `onChange` is told of turns and drags, which do not change the game.
    Hand(const tiling::Puzzle& puzzle, Document<BoardGame>& game, std::function<void()> onChange);

    int kind() const { return held_.kind; }
    const tiling::Piece& held() const { return held_; }
    void take(int kind);
    void turn();
    void flip();
    /// Lays the piece in hand, if it can lie there.
    void dropOn(Cell place);
    /// Forgets the drag under way.
    void letGo() { carried_.reset(); }

    /// The game without the piece that is being dragged, and that piece where it would land.
    BoardGame gameInView() const;
    Layers carriedLayers() const;

    void press(const Stroke& stroke) override;
    void drag(const Stroke& stroke) override;
    void release() override;
    Layers hover(Cell place) const override;

private:
    struct Carried {
        Cell place;
        /// Where it lay, if it was picked up from the board.
        std::optional<tiling::Piece> lifted;
        bool hasMoved = false;
    };

    void hold(tiling::Piece piece);
    Layers ghostOver(Cell place, const BoardGame& game) const;

    const tiling::Puzzle& puzzle_;
    Document<BoardGame>& game_;
    std::function<void()> onChange_;
    /// With the pointer on cell (0, 0).
    tiling::Piece held_;
    std::optional<Carried> carried_;
};

} // namespace triptych::ui
