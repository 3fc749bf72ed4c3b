#include "ui/tiling/draw/mend_row.h"

#include "ui/tiling/board_edits.h"
#include "ui/tiling/board_layers.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QEvent>
#include <QLabel>
#include <QPushButton>

namespace triptych::ui {

MendRow::MendRow(TilingDocument& document)
    : document_(document),
      holesToClear_({.work =
                         [](const auto& packed, const auto& task) {
                             // Nobody has asked for it yet, so it settles for what it has after a moment.
                             return fewestHolesToClear(packed.first, packed.second,
                                                       task.budget.within(std::chrono::seconds(2)));
                         },
                     .pause = std::chrono::milliseconds(30),
                     .bytes =
                         [](const auto&, const tiling::HolesToClear& found) {
                             return 4 * sizeof(tiling::Piece) * found.pieces.size();
                         }}),
      adding_{makeAction(this, {}, tr("Mend by Adding Holes"), Qt::Key_M), new QPushButton, true},
      removing_{makeAction(this, {}, tr("Mend by Removing Holes"), Qt::SHIFT | Qt::Key_M), new QPushButton} {
    layOutRow(this, {new QLabel(tr("Mend")), {adding_.button, 1}, {removing_.button, 1}}, -1, {0, 6, 0, 0});
    for (const Way* way : {&adding_, &removing_}) {
        way->button->setAccessibleName(way->action->text());
        way->button->installEventFilter(this);
        setStyleProperty(way->button, "role", "slim");
        addAction(way->action);
        connect(way->button, &QPushButton::clicked, way->action, &QAction::trigger);
        connect(way->action, &QAction::triggered, this, [this, way] { mend(*way); });
    }
}

void MendRow::present(const tiling::Result* answer) {
    if (answer && answer->packing) {
        offerAdding(*answer);
        offerRemoving(answer->pieces);
        return;
    }
    holesToClear_.release();
    for (Way* way : {&adding_, &removing_})
        offer(*way, {}, {}, way->button->text(), {});
}

void MendRow::offer(Way& way, std::vector<Cell> cells, tiling::Pieces pieces, const QString& text,
                    const QString& toolTip) {
    way.cells = std::move(cells);
    way.pieces = std::move(pieces);
    way.action->setEnabled(!way.cells.empty());
    way.button->setEnabled(!way.cells.empty());
    way.button->setText(text);
    way.button->setToolTip(way.cells.empty() ? toolTip : withKeyOf(*way.action, toolTip));
}

void MendRow::offerAdding(const tiling::Result& answer) {
    if (answer.leftOut().most() > 0)
        return offer(adding_, {}, {}, tr("Add holes"),
                     tr("No way was found to lay all the pieces asked for"));
    const std::size_t count = answer.uncovered.size();
    offer(adding_, answer.uncovered, answer.pieces,
          count == 1 ? tr("Add 1 hole") : tr("Add %L1 holes").arg(count),
          answer.statusOfPieces() == Status::Optimal
              ? tr("Makes holes of the uncovered cells. No fewer would do.")
              : tr("Makes holes of the uncovered cells. Fewer might do."));
}

void MendRow::offerRemoving(const tiling::Pieces& packing) {
    const auto found = holesToClear_.of({document_.puzzle(), packing});
    if (!found || !hasSolution(found->status))
        return offer(removing_, {}, {}, tr("Remove holes"),
                     !found                                ? tr("Looking for holes to remove…")
                     : found->status == Status::Impossible ? tr("No choice of holes to remove gives a tiling")
                                                           : tr("None were found in time"));
    const std::size_t count = found->holes.size();
    offer(removing_, found->holes, found->pieces,
          count == 1 ? tr("Remove 1 hole") : tr("Remove %L1 holes").arg(count),
          found->status == Status::Optimal ? tr("Clears the marked holes. No fewer would do.")
                                           : tr("Clears the marked holes. Fewer might do."));
}

void MendRow::mend(const Way& way) {
    document_.editCurrent(tr("Mend"), [&](tiling::SavedBoard& board) {
        paintHoles(board.puzzle, way.cells, way.makesHoles);
        board.precedent = {way.pieces};
    });
}

Layers MendRow::preview() const {
    return pointedAt_ ? Layers{toggledCellsLayer(pointedAt_->cells, pointedAt_->makesHoles)} : Layers();
}

bool MendRow::eventFilter(QObject* watched, QEvent* event) {
    const Way* way = watched == adding_.button ? &adding_ : &removing_;
    const QEvent::Type type = event->type();
    const Way* before = pointedAt_;
    if (type == QEvent::Enter || type == QEvent::FocusIn)
        pointedAt_ = way;
    else if ((type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::Hide) && pointedAt_ == way)
        pointedAt_ = nullptr;
    if (pointedAt_ != before)
        emit previewChanged();
    return false;
}

} // namespace triptych::ui
