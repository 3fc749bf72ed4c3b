#include "ui/tiling/draw/set_chooser.h"

#include "core/tiling/sets/named_sets.h"
#include "ui/tiling/board_edits.h"
#include "ui/tiling/draw/set_editor.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

namespace triptych::ui {
namespace {

void fitGridToNames(QListWidget& list) {
    int width = 48;
    for (int row = 0; row < list.count(); ++row)
        width = std::max(width, list.fontMetrics().horizontalAdvance(list.item(row)->text()) + 20);
    list.setGridSize({std::min(width, 140), 38 + list.fontMetrics().height()});
}

} // namespace

SetChooser::SetChooser(TilingDocument& document)
    : document_(document), choice_(new QComboBox), details_(new QWidget), kinds_(new QListWidget),
      flips_(new QCheckBox(tr("Pieces may flip"))) {
    choice_->setAccessibleName(tr("Pieces to use"));
    choice_->addItem(tr("The seven tetrominoes"));
    for (const auto& [title, name] : {std::pair{tr("Free tetrominoes"), "free-tetrominoes"},
                                      {tr("Dominoes"), "dominoes"},
                                      {tr("Trominoes"), "trominoes"},
                                      {tr("Pentominoes"), "pentominoes"},
                                      {tr("One-sided pentominoes"), "one-sided-pentominoes"},
                                      {tr("Hexominoes"), "hexominoes"},
                                      {tr("Calendar pieces"), "calendar"}})
        choice_->addItem(title, name);
    choice_->addItem(tr("Your own…"));
    ignoreWheelUnlessFocused(choice_);
    kinds_->setAccessibleName(tr("Pieces of the set"));
    kinds_->setToolTip(tr("Click a piece to pin it on the board, or double-click to edit it"));
    kinds_->setProperty("usesArrowKeys", true);
    kinds_->setViewMode(QListView::IconMode);
    kinds_->setMovement(QListView::Static);
    kinds_->setResizeMode(QListView::Adjust);
    kinds_->setIconSize({32, 32});
    fitGridToNames(*kinds_);
    kinds_->setMinimumHeight(kinds_->gridSize().height() + 8);
    kinds_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* buttons = new QHBoxLayout;
    for (const auto& [title, effect] : {std::pair{tr("Edit…"), &SetChooser::edit},
                                        {tr("Open…"), &SetChooser::openRequested},
                                        {tr("Export…"), &SetChooser::exportRequested}}) {
        auto* button = new QPushButton(title);
        setStyleProperty(button, "role", "slim");
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, effect);
    }
    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->addWidget(kinds_, 1);
    details->addWidget(flips_);
    details->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(choice_);
    column->addWidget(details_, 1);

    connect(choice_, &QComboBox::activated, this, &SetChooser::choose);
    connect(kinds_, &QListWidget::currentRowChanged, this, &SetChooser::kindClicked);
    connect(kinds_, &QListWidget::itemClicked, this, &SetChooser::kindClicked);
    connect(kinds_, &QListWidget::itemDoubleClicked, this, &SetChooser::edit);
    connect(flips_, &QCheckBox::clicked, this,
            [this](bool flips) { take(tiling::sets::PieceSet{listed_.kinds, flips}); });
    connect(&document, &DocumentBase::changed, this, &SetChooser::followDocument);
    followDocument();
}

int SetChooser::kind() const {
    return std::max(kinds_->currentRow(), 0);
}

void SetChooser::choose(int index) {
    if (index == choice_->count() - 1)
        edit();
    else
        take(tiling::sets::setNamed(choice_->itemData(index).toString().toStdString()));
    followDocument();
}

void SetChooser::take(std::optional<tiling::sets::PieceSet> set) {
    document_.edit(tr("Choose Pieces"), document_.onCurrent([&](auto& board) { setPieces(board, set); }));
}

void SetChooser::edit() {
    const tiling::sets::SetPuzzle rules = rulesOf(document_.currentPuzzle());
    auto* editor = new SetEditor(rules.set, kind(), rules.board.freeArea(), window());
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &QDialog::accepted, this, [this, editor] { take(editor->set()); });
    editor->open();
}

void SetChooser::followDocument() {
    const auto& own = document_.currentPuzzle().own;
    details_->setVisible(own.has_value());
    if (!own)
        return choice_->setCurrentIndex(0);
    const auto& named = tiling::sets::namedSets();
    const auto known = std::ranges::find(named, own->set, &tiling::sets::NamedSet::set);
    choice_->setCurrentIndex(known == named.end()
                                 ? choice_->count() - 1
                                 : choice_->findData(QString::fromStdString(std::string(known->name))));
    flips_->setChecked(own->set.flips);
    if (std::exchange(listed_, own->set) != own->set) {
        listKinds(*kinds_, listed_);
        fitGridToNames(*kinds_);
    }
}

} // namespace triptych::ui
