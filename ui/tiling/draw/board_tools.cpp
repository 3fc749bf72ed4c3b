#include "ui/tiling/draw/board_tools.h"

#include "ui/tiling/board_edits.h"
#include "ui/tiling/board_layers.h"
#include "ui/widgets/shapes.h"

namespace triptych::ui {
namespace {

class BoardEraser : public Tool {
public:
    BoardEraser(ToolInfo info, BoardDesk desk) : Tool(std::move(info)), desk_(std::move(desk)) {}

    void drag(const Stroke& stroke) override { paint(tr("Erase"), stroke, false); }
    Layers hover(Cell /*place*/) const override { return desk_.togglingHint(); }

protected:
    TilingDocument& document() const { return desk_.document; }
    const BoardDesk& desk() const { return desk_; }

    void paint(const QString& name, const Stroke& stroke, bool holes) const {
        document().extendStroke(
            name, document().onPuzzle(
                      [&](auto& puzzle) { paintHoles(puzzle, desk_.withMirrorImages(stroke.fresh), holes); },
                      stroke.current));
    }

private:
    BoardDesk desk_;
};

class HolePencil : public BoardEraser {
public:
    using BoardEraser::BoardEraser;

    void drag(const Stroke& stroke) override {
        stroke.erases ? BoardEraser::drag(stroke) : paint(tr("Paint Holes"), stroke, true);
    }
};

class HoleRectangle : public BoardEraser {
public:
    using BoardEraser::BoardEraser;

    void drag(const Stroke& stroke) override {
        const auto paintAll = [&](tiling::Puzzle& puzzle) {
            paintHoles(
                puzzle,
                desk().withMirrorImages(cellsOfRectangle(stroke.origin, stroke.current, puzzle.board.size())),
                !stroke.erases);
        };
        document().redoStroke(tr("Rectangle"), document().onPuzzle(paintAll, stroke.current));
    }
};

class PinTool : public BoardEraser {
public:
    using BoardEraser::BoardEraser;

    void press(const Stroke& stroke) override {
        if (stroke.erases)
            return drag(stroke);
        const auto clicked = desk().pieceSeenAt(stroke.origin);
        const auto toggle = [&](tiling::Puzzle& puzzle) {
            if (clicked && std::erase(puzzle.pins, *clicked) == 0)
                puzzle.pins.push_back(*clicked);
        };
        document().extendStroke(tr("Pin"), document().onPuzzle(toggle, stroke.current));
    }

    void drag(const Stroke& stroke) override {
        if (stroke.erases)
            BoardEraser::drag(stroke);
    }

    Layers hover(Cell /*place*/) const override { return {}; }
};

class PieceTool : public BoardEraser {
public:
    PieceTool(ToolInfo info, BoardDesk desk, std::function<int()> kind)
        : BoardEraser(std::move(info), std::move(desk)), kind_(std::move(kind)) {}

    void drag(const Stroke& stroke) override {
        if (stroke.erases)
            return BoardEraser::drag(stroke);
        const auto pin = [&](tiling::Puzzle& puzzle) {
            if (const tiling::Piece piece = heldOver(stroke.current); canBePinned(puzzle, piece))
                puzzle.pins.push_back(piece);
        };
        document().redoStroke(tr("Place Piece"), document().onPuzzle(pin, stroke.current));
    }

    Layers hover(Cell place) const override {
        const tiling::Puzzle& puzzle = document().puzzle();
        if (!puzzle.board.size().contains(place))
            return {};
        return {
            pieceInHandLayer(Looks(puzzle.set), heldOver(place), canBePinned(puzzle, heldOver(place)), true)};
    }

private:
    tiling::Piece heldOver(Cell place) const { return desk().inHand(kind_()).movedBy(place); }

    std::function<int()> kind_;
};

} // namespace

Tools makeHoleTools(const BoardDesk& desk) {
    Tools tools;
    append<HolePencil>(
        tools, {"pencil", tr("Holes"), Qt::Key_P, tr("Drag to paint holes. The right button erases.")}, desk);
    append<HoleRectangle>(
        tools,
        {"rectangle", tr("Rectangle"), Qt::Key_R, tr("Drag a rectangle of holes. The right button erases.")},
        desk);
    append<BoardEraser>(
        tools, {"eraser", tr("Eraser"), Qt::Key_E, tr("Drag to clear holes and pinned pieces.")}, desk);
    return tools;
}

std::unique_ptr<Tool> makePinTool(const BoardDesk& desk) {
    return std::make_unique<PinTool>(
        ToolInfo{"pin", tr("Pin"), Qt::Key_K,
                 tr("Click a piece to keep it where it is, or a pinned one to free it."), ToolInfo::Labelled},
        desk);
}

std::unique_ptr<Tool> makePieceTool(const BoardDesk& desk, int kindOfTheSeven) {
    const QString letter = Looks().nameOf(kindOfTheSeven);
    return std::make_unique<PieceTool>(
        ToolInfo{{},
                 tr("Place %1").arg(letter),
                 QKeySequence(letter),
                 tr("Click to pin this piece, and press X to turn it. The right button erases.")},
        desk, [kindOfTheSeven] { return kindOfTheSeven; });
}

std::unique_ptr<Tool> makeSetPieceTool(const BoardDesk& desk, std::function<int()> kind) {
    return std::make_unique<PieceTool>(
        ToolInfo{
            "tetromino", tr("Place"), Qt::Key_N,
            tr("Click to pin the piece chosen under Pieces and Holes. X turns it, and Shift+X flips it."),
            ToolInfo::Labelled},
        desk, std::move(kind));
}

} // namespace triptych::ui
