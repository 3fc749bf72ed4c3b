#include "ui/tiling/draw/size_box.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/size_editor.h"

#include <QAction>
#include <QPushButton>

#include <algorithm>

namespace triptych::ui {

SizeBox::SizeBox(TilingDocument& document)
    : document_(document), size_(new SizeEditor(1, tiling::maxBoardSide)),
      challenge_(makeAction(this, {}, tr("Use the Challenge’s 10 × 20"))) {
    challenge_->setToolTip(
        tr("Makes this the empty board of the original puzzle, with the seven in any number"));
    auto* button = new QPushButton(challenge_->text());
    button->setToolTip(challenge_->toolTip());
    layOutColumn(this, {makeFieldRow(tr("Size"), size_), button});

    connect(size_, &SizeEditor::sizeRequested, this, &SizeBox::resizeBoard);
    connect(button, &QPushButton::clicked, challenge_, &QAction::trigger);
    connect(challenge_, &QAction::triggered, this, [this] {
        document_.editCurrent(tr("Use the Challenge’s Board"), [](tiling::SavedBoard& board) { board = {}; });
        emit informed(tr("This is the challenge’s board. Undo brings back the one before."));
    });
    const auto followDocument = [this, button] {
        const tiling::Puzzle& puzzle = document_.puzzle();
        size_->showSize(puzzle.board.size());
        button->setVisible(puzzle.set.isTheSeven() && puzzle.board.size() != tiling::defaultBoardSize);
    };
    connect(&document, &DocumentBase::changed, this, followDocument);
    followDocument();
}

void SizeBox::resizeBoard(Size size) {
    const tiling::Puzzle& puzzle = document_.puzzle();
    const tiling::Board resized = puzzle.board.resized(size);
    if (!std::ranges::all_of(document_.puzzle().pins,
                             [&](const tiling::Piece& pin) { return resized.hasRoomFor(pin); }))
        return size_->showSize(puzzle.board.size(),
                               tr("A pinned piece would fall off the board. Unpin it first."));
    const std::size_t lost = puzzle.board.holes().size() - resized.holes().size();
    document_.editPuzzle(tr("Resize"), [&](tiling::Puzzle& edited) { edited.board = resized; });
    if (lost > 0)
        size_->showSize(size, lost == 1
                                  ? tr("1 hole fell off the board. Undo brings it back.")
                                  : tr("%L1 holes fell off the board. Undo brings them back.").arg(lost));
}

} // namespace triptych::ui
