#include "ui/tiling/draw/holes_box.h"

#include "core/tiling/reading.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QPlainTextEdit>

#include <utility>

namespace triptych::ui {
namespace {

/// A line for each row that has holes: one endless line would be slow to lay out and hard to read.
QString listOfHoles(const tiling::Board& board) {
    QString text;
    std::optional<int> row;
    for (const Cell hole : board.holes()) {
        if (row)
            text += row == hole.y ? "; " : ";\n";
        text += '(' + QString::number(hole.x) + ',' + QString::number(hole.y) + ')';
        row = hole.y;
    }
    return text;
}

} // namespace

HolesBox::HolesBox(TilingDocument& document)
    : document_(document), summary_(makeLabel({}, LabelRole::Muted)), holes_(new QPlainTextEdit),
      error_(makeLabel({}, LabelRole::Error)) {
    holes_->setAccessibleName(tr("Holes"));
    holes_->setPlaceholderText(tr("Type or paste holes: (1,1); (8,1)"));
    holes_->setFont(monospaceFont());
    holes_->setTabChangesFocus(true);
    holes_->setMinimumHeight(64);
    holes_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    holes_->installEventFilter(this);
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(400);

    layOutColumn(this, {makeLabel(tr("Holes as (x,y)"), LabelRole::Heading), {holes_, 1}, error_, summary_});

    connect(holes_, &QPlainTextEdit::textChanged, &typingPause_, qOverload<>(&QTimer::start));
    connect(&typingPause_, &QTimer::timeout, this, &HolesBox::readHoles);
    connect(&document, &DocumentBase::changed, this, &HolesBox::followDocument);
}

void HolesBox::showEvent(QShowEvent*) {
    followDocument();
}

bool HolesBox::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut && typingPause_.isActive())
        readHoles();
    return QWidget::eventFilter(watched, event);
}

void HolesBox::readHoles() {
    typingPause_.stop();
    const QString text = holes_->toPlainText();
    try {
        const auto boards =
            tiling::readBoards(text.trimmed().isEmpty() ? "[]" : text.toStdString(), document_.puzzle())
                .value;
        if (boards.size() > 1)
            return showRefusal(holes_, error_,
                               tr("This is %1 boards. Remove the empty lines, or paste a set on the canvas.")
                                   .arg(boards.size()));
        listed_ = boards.front().puzzle.board;
        showRefusal(holes_, error_, {});
        document_.editPuzzle(tr("Edit Holes"), [&](tiling::Puzzle& edited) { edited.board = *listed_; });
    } catch (const InputError& error) {
        showRefusal(holes_, error_, describe(error));
    }
}

void HolesBox::followDocument() {
    if (!isVisible())
        return;
    const tiling::Board& board = document_.puzzle().board;
    summary_->setText(tr("Holes: %L1. Cells to cover: %L2.")
                          .arg(board.size().area() - board.freeArea())
                          .arg(board.freeArea()));
    if (std::exchange(listed_, board) == board)
        return;
    holes_->setPlainText(listOfHoles(board));
    typingPause_.stop();
    showRefusal(holes_, error_, {});
}

} // namespace triptych::ui
