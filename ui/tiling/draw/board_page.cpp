#include "ui/tiling/draw/board_page.h"

#include "core/tiling/reading.h"
#include "ui/tiling/board_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/size_editor.h"

#include <QBoxLayout>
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

BoardPage::BoardPage(TilingDocument& document)
    : document_(document), size_(new SizeEditor(1, tiling::maxBoardSide)),
      summary_(makeLabel({}, LabelRole::Muted)), holes_(new QPlainTextEdit),
      error_(makeLabel({}, LabelRole::Error)) {
    holes_->setAccessibleName(tr("Holes"));
    holes_->setPlaceholderText(tr("Type or paste holes: (1,1); (8,1)"));
    holes_->setFont(monospaceFont());
    holes_->setTabChangesFocus(true);
    holes_->setMinimumHeight(80);
    holes_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    holes_->installEventFilter(this);
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(400);

    QVBoxLayout* column = makePageLayout(this);
    column->addWidget(makeFieldRow(tr("Size"), size_));
    column->addWidget(makeLabel(tr("Holes as (x,y)"), LabelRole::Heading));
    column->addWidget(holes_, 1);
    column->addWidget(error_);
    column->addWidget(summary_);

    connect(size_, &SizeEditor::sizeRequested, this, &BoardPage::resizeBoard);
    connect(holes_, &QPlainTextEdit::textChanged, &typingPause_, qOverload<>(&QTimer::start));
    connect(&typingPause_, &QTimer::timeout, this, &BoardPage::readHoles);
    connect(&document, &DocumentBase::changed, this, &BoardPage::followDocument);
}

void BoardPage::showEvent(QShowEvent*) {
    followDocument();
}

bool BoardPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut && typingPause_.isActive())
        readHoles();
    return QWidget::eventFilter(watched, event);
}

void BoardPage::resizeBoard(Size size) {
    const tiling::Puzzle& puzzle = document_.puzzle();
    const tiling::Board resized = puzzle.board.resized(size);
    if (!std::ranges::all_of(document_.puzzle().pins,
                             [&](const tiling::Piece& pin) { return resized.hasRoomFor(pin); }))
        return size_->showSize(puzzle.board.size(),
                               tr("A pinned piece would fall off the board. Unpin it first."));
    const std::size_t lost = puzzle.board.holes().size() - resized.holes().size();
    document_.edit(tr("Resize"), document_.onPuzzle([&](tiling::Puzzle& edited) { edited.board = resized; }));
    if (lost > 0)
        size_->showSize(size, lost == 1
                                  ? tr("1 hole fell off the board. Undo brings it back.")
                                  : tr("%L1 holes fell off the board. Undo brings them back.").arg(lost));
}

void BoardPage::readHoles() {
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
        document_.edit(tr("Edit Holes"),
                       document_.onPuzzle([&](tiling::Puzzle& edited) { edited.board = *listed_; }));
    } catch (const InputError& error) {
        showRefusal(holes_, error_, describe(error));
    }
}

void BoardPage::followDocument() {
    if (!isVisible())
        return;
    const tiling::Board& board = document_.puzzle().board;
    size_->showSize(board.size());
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
