#include "ui/tiling/draw/labels_editor.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace triptych::ui {

LabelsEditor::LabelsEditor(const tiling::SavedBoard& board, QWidget* parent)
    : QDialog(parent),
      table_(new QTableWidget(board.puzzle.board.size().height, board.puzzle.board.size().width)) {
    setWindowTitle(tr("Labels"));
    table_->setAccessibleName(tr("Labels"));
    table_->horizontalHeader()->setDefaultSectionSize(56);
    table_->horizontalHeader()->hide();
    table_->verticalHeader()->hide();
    for (const auto& [cell, text] : board.labels)
        if (board.puzzle.board.size().contains(cell))
            table_->setItem(cell.y, cell.x, new QTableWidgetItem(QString::fromStdString(text)));
    table_->setCurrentCell(0, 0);
    original_ = labels();
    QAction* paste = makeAction(this, {}, tr("Paste"), QKeySequence::Paste, [this] { pasteCells(); });
    QAction* erase = makeAction(this, {}, tr("Erase"), QKeySequence::Delete,
                                [this] { qDeleteAll(table_->selectedItems()); });
    table_->addActions({paste, erase});
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    layOutPage(this, {makeLabel(tr("Type on a cell, or paste cells from a spreadsheet."), LabelRole::Muted),
                      {table_, 1},
                      makeDialogButtons(this)});
    resize(640, 460);
}

std::map<Cell, std::string> LabelsEditor::labels() const {
    std::map<Cell, std::string> found;
    for (int y = 0; y < table_->rowCount(); ++y)
        for (int x = 0; x < table_->columnCount(); ++x)
            if (const QTableWidgetItem* item = table_->item(y, x);
                item && !item->text().simplified().isEmpty())
                found[{x, y}] = item->text().simplified().toStdString();
    return found;
}

void LabelsEditor::reject() {
    labels() == original_ ? QDialog::reject()
                          : askToDiscard(this, tr("Discard your changes to these labels?"));
}

void LabelsEditor::pasteCells() {
    QStringList rows = QGuiApplication::clipboard()->text().split('\n');
    if (rows.back().isEmpty())
        rows.pop_back();
    for (int y = table_->currentRow(); const QString& row : std::as_const(rows)) {
        for (int x = table_->currentColumn(); const QString& text : row.split('\t')) {
            if (y < table_->rowCount() && x < table_->columnCount())
                table_->setItem(y, x, new QTableWidgetItem(text.simplified()));
            ++x;
        }
        ++y;
    }
}

} // namespace triptych::ui
