#include "ui/tiling/draw/board_tools.h"

#include "ui/tiling/board_edits.h"
#include "ui/tiling/board_layers.h"
#include "ui/widgets/shapes.h"

namespace triptych::ui {
namespace {

void paintAlong(const BoardDesk& desk, const Stroke& stroke, bool holes) {
    const auto paint = [&](tiling::Puzzle& puzzle) {
        paintHoles(puzzle, desk.withMirrorImages(stroke.fresh), holes);
    };
    desk.document.extendStroke(holes ? tr("Paint Holes") : tr("Erase"),
                               desk.document.onPuzzle(paint, stroke.current));
}

void paintRectangle(const BoardDesk& desk, const Stroke& stroke) {
    const auto paint = [&](tiling::Puzzle& puzzle) {
        const std::vector<Cell> cells = cellsOfRectangle(stroke.origin, stroke.current, puzzle.board.size());
        paintHoles(puzzle, desk.withMirrorImages(cells), !stroke.erases);
    };
    desk.document.redoStroke(tr("Rectangle"), desk.document.onPuzzle(paint, stroke.current));
}

class PinTool : public Tool {
public:
    PinTool(ToolInfo info, BoardDesk desk) : Tool(std::move(info)), desk_(std::move(desk)) {}

    void press(const Stroke& stroke) override {
        if (stroke.erases)
            return drag(stroke);
        const auto clicked = desk_.pieceSeenAt(stroke.origin);
        const auto toggle = [&](tiling::Puzzle& puzzle) {
            if (clicked && std::erase(puzzle.pins, *clicked) == 0)
                puzzle.pins.push_back(*clicked);
        };
        desk_.document.extendStroke(tr("Pin"), desk_.document.onPuzzle(toggle, stroke.current));
    }

    void drag(const Stroke& stroke) override {
        if (stroke.erases)
            paintAlong(desk_, stroke, false);
    }

private:
    BoardDesk desk_;
};

class PieceTool : public Tool {
public:
    PieceTool(ToolInfo info, BoardDesk desk, std::function<int()> kind)
        : Tool(std::move(info)), desk_(std::move(desk)), kind_(std::move(kind)) {}

    void drag(const Stroke& stroke) override {
        if (stroke.erases)
            return paintAlong(desk_, stroke, false);
        const auto pin = [&](tiling::Puzzle& puzzle) {
            if (const tiling::Piece piece = heldOver(stroke.current); canBePinned(puzzle, piece))
                puzzle.pins.push_back(piece);
        };
        desk_.document.redoStroke(tr("Place Piece"), desk_.document.onPuzzle(pin, stroke.current));
    }

    Layers hover(Cell place) const override {
        const tiling::Puzzle& puzzle = desk_.document.puzzle();
        if (!puzzle.board.size().contains(place))
            return {};
        const tiling::Piece piece = heldOver(place);
        return {pieceInHandLayer(Looks(puzzle.set), piece, canBePinned(puzzle, piece), true)};
    }

private:
    tiling::Piece heldOver(Cell place) const { return desk_.inHand(kind_()).movedBy(place); }

    BoardDesk desk_;
    std::function<int()> kind_;
};

} // namespace

Tools makeHoleTools(const BoardDesk& desk) {
    const auto paint = [desk](const Stroke& stroke) { paintAlong(desk, stroke, !stroke.erases); };
    const auto erase = [desk](const Stroke& stroke) { paintAlong(desk, stroke, false); };
    const auto hint = [desk](Cell) { return desk.togglingHint(); };
    Tools tools;
    append<DragTool>(tools,
                     {"pencil", tr("Holes"), Qt::Key_P, tr("Drag to paint holes. The right button erases.")},
                     paint, hint);
    append<DragTool>(
        tools,
        {"rectangle", tr("Rectangle"), Qt::Key_R, tr("Drag a rectangle of holes. The right button erases.")},
        std::bind_front(paintRectangle, desk), hint);
    append<DragTool>(tools, {"eraser", tr("Eraser"), Qt::Key_E, tr("Drag to clear holes and pinned pieces.")},
                     erase, hint);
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
