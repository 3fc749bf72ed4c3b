#include "ui/tiling/draw/set_chooser.h"

#include "core/tiling/named_sets.h"
#include "core/tiling/set_file.h"
#include "ui/tiling/board_edits.h"
#include "ui/tiling/draw/set_editor.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

#include <utility>

namespace triptych::ui {
namespace {

void fitGridToNames(QListWidget& list) {
    int width = 64;
    for (int row = 0; row < list.count(); ++row)
        width = std::max(width, list.fontMetrics().horizontalAdvance(list.item(row)->text()) + 20);
    list.setGridSize({std::min(width, 140), 38 + list.fontMetrics().height()});
}

} // namespace

SetChooser::SetChooser(TilingDocument& document)
    : document_(document), choice_(makeComboBox(tr("Pieces to use"))), details_(new QWidget),
      kinds_(makePictureList(tr("Pieces of the set"))), flips_(new QCheckBox(tr("They may flip"))),
      optional_(new QCheckBox(tr("Any may be left out"))) {
    choice_->addItem(tr("The seven tetrominoes"), "tetrominoes");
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
    kinds_->setToolTip(
        tr("Tick the pieces to use. Click one to pin it on the board, or double-click to edit it."));
    kinds_->setIconSize({32, 32});
    fitGridToNames(*kinds_);
    kinds_->setMinimumHeight(2 * kinds_->gridSize().height() + 8);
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
    layOutColumn(details_, {{kinds_, 1}, makeRow({flips_, optional_}), buttons});
    layOutColumn(this, {choice_, {details_, 1}});

    connect(choice_, &QComboBox::activated, this, &SetChooser::choose);
    connect(kinds_, &QListWidget::currentRowChanged, this, &SetChooser::kindClicked);
    connect(kinds_, &QListWidget::itemClicked, this, &SetChooser::kindClicked);
    connect(kinds_, &QListWidget::itemDoubleClicked, this, &SetChooser::edit);
    connect(kinds_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        pickKind(kinds_->row(item), item->checkState() == Qt::Checked);
    });
    connect(flips_, &QCheckBox::clicked, this, &SetChooser::allowFlips);
    connect(optional_, &QCheckBox::clicked, this, &SetChooser::makeOptional);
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
        take(*tiling::setNamed(choice_->itemData(index).toString().toStdString()));
    followDocument();
}

void SetChooser::allowFlips(bool flips) {
    take(tiling::SetRules{flips}.appliedTo(listed_));
}

/// A piece that comes back has as many copies as the first of the others.
void SetChooser::pickKind(int kind, bool isUsed) {
    const auto other = std::ranges::find_if(listed_.kinds(), &tiling::PieceKind::isInPlay);
    const tiling::PieceKind model = other == listed_.kinds().end() ? tiling::PieceKind() : *other;
    take(isUsed ? listed_.withCopies(kind, model.least, model.most) : listed_.withCopies(kind, 0, 0));
}

void SetChooser::makeOptional(bool isOptional) {
    std::vector<tiling::PieceKind> kinds = listed_.kinds();
    for (tiling::PieceKind& kind : kinds)
        kind.least = isOptional ? 0 : kind.most == tiling::anyNumber ? 1 : kind.most;
    take(tiling::PieceSet(std::move(kinds)));
}

void SetChooser::take(const tiling::PieceSet& set) {
    document_.editCurrent(tr("Choose Pieces"), [&](auto& board) { setPieces(board, set); });
}

void SetChooser::edit() {
    const tiling::Puzzle& rules = document_.puzzle();
    auto* editor = new SetEditor(rules.set, kind(), rules.board.freeArea(), window());
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &QDialog::accepted, this, [this, editor] { take(editor->set()); });
    editor->open();
}

void SetChooser::followDocument() {
    const tiling::PieceSet& set = document_.puzzle().set;
    details_->setVisible(!set.isTheSeven());
    if (set.isTheSeven())
        return choice_->setCurrentIndex(0);
    // A built-in set keeps its name when some of its pieces are picked.
    const auto& named = tiling::namedSets();
    const auto known = std::ranges::find_if(named, [&](const tiling::NamedSet& each) {
        const auto looksOf = [](const tiling::PieceKind& kind) { return std::tie(kind.name, kind.shape); };
        return !each.set.isTheSeven() &&
               std::ranges::equal(each.set.kinds(), set.kinds(), {}, looksOf, looksOf);
    });
    choice_->setCurrentIndex(known == named.end()
                                 ? choice_->count() - 1
                                 : choice_->findData(QString::fromStdString(std::string(known->name))));
    flips_->setChecked(set.hasMotion(tiling::Motion::Free));
    flips_->setEnabled(set.hasMotion(tiling::Motion::Free) || set.hasMotion(tiling::Motion::OneSided));
    optional_->setChecked(set.leastArea() == 0);
    if (std::exchange(listed_, set) == set)
        return;
    listKinds(*kinds_, set.kinds());
    const QSignalBlocker quiet(kinds_);
    for (int kind = 0; kind < set.size(); ++kind)
        kinds_->item(kind)->setCheckState(set[kind].isInPlay() ? Qt::Checked : Qt::Unchecked);
    fitGridToNames(*kinds_);
}

} // namespace triptych::ui
