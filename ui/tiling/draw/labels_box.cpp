#include "ui/tiling/draw/labels_box.h"

#include "core/tiling/family.h"
#include "ui/tiling/draw/labels_editor.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace triptych::ui {

LabelsBox::LabelsBox(TilingDocument& document)
    : document_(document), openRow_(new QWidget), family_(new QPushButton) {
    constexpr std::size_t mostGroups = 3;
    QBoxLayout* openRow = layOutRow(openRow_, {new QLabel(tr("Leave open"))});
    for (std::size_t group = 0; group < mostGroups; ++group) {
        QComboBox* choice = choices_.emplace_back(makeComboBox(tr("Open label %1").arg(group + 1)));
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        ignoreWheelUnlessFocused(choice);
        openRow->addWidget(choice, 1);
        connect(choice, &QComboBox::activated, this, [this, group](int index) {
            document_.editPuzzle(tr("Leave Open"), [cells = groups_[group], index](tiling::Puzzle& puzzle) {
                leaveOpen(puzzle, cells, cells[index]);
            });
        });
    }
    auto* edit = new QPushButton(tr("Labels…"));
    family_->setAccessibleName(tr("Add Every Combination"));
    layOutColumn(this, {openRow_, makeRow({edit, {family_, 1}, spacer()})});
    connect(edit, &QPushButton::clicked, this, &LabelsBox::editLabels);
    connect(family_, &QPushButton::clicked, this, &LabelsBox::addFamily);
    connect(&document, &DocumentBase::changed, this, &LabelsBox::followDocument);
    followDocument();
}

void LabelsBox::editLabels() {
    auto* editor = new LabelsEditor(document_.board(), window());
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &QDialog::accepted, this, [this, editor] {
        document_.editCurrent(tr("Edit Labels"),
                              [editor](tiling::SavedBoard& board) { board.labels = editor->labels(); });
    });
    editor->open();
}

void LabelsBox::addFamily() {
    const std::vector<tiling::SavedBoard> family = familyOf(document_.board());
    document_.edit(tr("Add Family"), [&, place = document_.currentIndex() + 1](BoardList& list) {
        list.boards.insert(list.boards.begin() + place, family.begin(), family.end());
    });
    emit familyAdded();
}

void LabelsBox::followDocument() {
    const tiling::SavedBoard& board = document_.board();
    groups_ = labelGroupsOf(board);
    setVisible(!groups_.empty() || !board.puzzle.set.isTheSeven());
    openRow_->setVisible(!groups_.empty());
    for (std::size_t group = 0; group < choices_.size(); ++group) {
        QComboBox& choice = *choices_[group];
        choice.setVisible(group < groups_.size());
        choice.clear();
        int open = -1;
        for (const Cell cell : group < groups_.size() ? groups_[group] : tiling::Cells()) {
            open = board.puzzle.board.isHole(cell) ? choice.count() : open;
            choice.addItem(QString::fromStdString(board.labels.at(cell)));
        }
        choice.setCurrentIndex(open);
    }
    constexpr long long mostCells = 4'000'000;
    const long long size = sizeOfFamily(board);
    family_->setVisible(!groups_.empty());
    family_->setText(tr("Add All %L1 Combinations").arg(size));
    family_->setEnabled(size + document_.count() <= tiling::maxBoardsInFile &&
                        size * board.puzzle.board.size().area() <= mostCells);
    family_->setToolTip(family_->isEnabled() ? tr("Adds a board for each choice, and counts their solutions")
                                             : tr("These are more than a document can hold"));
}

} // namespace triptych::ui
