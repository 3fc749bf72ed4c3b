#include "ui/tiling/draw/pieces_page.h"

#include "ui/tiling/draw/set_chooser.h"
#include "ui/tiling/draw/set_editor.h"
#include "ui/tiling/piece_art.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace triptych::ui {
namespace {

/// A starting point that fills the board: its pieces dealt round the allowed kinds.
tiling::Counts dealtEvenly(const tiling::Puzzle& puzzle) {
    tiling::Counts counts = puzzle.set.countsOf({});
    int pieces = puzzle.set.mostArea() == 0 ? 0 : puzzle.board.freeArea() / 4;
    for (int kind = 0; pieces > 0; kind = (kind + 1) % puzzle.set.size()) {
        counts.values[kind] += int{puzzle.set[kind].isInPlay()};
        pieces -= int{puzzle.set[kind].isInPlay()};
    }
    return counts;
}

tiling::Counts mostCopiesOf(const tiling::PieceSet& set) {
    tiling::Counts counts = set.countsOf({});
    std::ranges::transform(set.kinds(), counts.values.begin(), &tiling::PieceKind::most);
    return counts;
}

} // namespace

PiecesPage::PiecesPage(TilingDocument& document)
    : document_(document), chooser_(new SetChooser(document)), seven_(new QWidget),
      exact_(new QCheckBox(tr("An exact number of each"))), fits_(new QCheckBox(tr("Cells may stay empty"))),
      summary_(makeLabel({}, LabelRole::Muted)), pins_(makeLabel()),
      unpin_(new QPushButton(tr("Unpin All"))) {
    layOutColumn(seven_, {exact_, buildRows()});
    layOutPage(this, {makeLabel(tr("Pieces to use"), LabelRole::Heading), chooser_, seven_, fits_, summary_,
                      makeRow({{pins_, 1}, unpin_}), makeRule()});

    connect(exact_, &QCheckBox::clicked, this, [this](bool on) {
        document_.editPuzzle(tr("Choose Pieces"), [on](tiling::Puzzle& puzzle) {
            puzzle.set = on ? puzzle.set.withExactly(dealtEvenly(puzzle))
                            : puzzle.set.withAnyNumberOf(mostCopiesOf(puzzle.set));
            puzzle.objective = on ? tiling::Objective::AnyTiling : tiling::Objective::MostEven;
        });
    });
    fits_->setToolTip(tr("Asks whether all the pieces fit, rather than whether they cover the board"));
    connect(fits_, &QCheckBox::clicked, this, [this](bool on) {
        document_.editPuzzle(tr("Choose Objective"), [on](tiling::Puzzle& puzzle) {
            puzzle.objective = on ? tiling::Objective::Fit : tiling::Objective::AnyTiling;
        });
    });
    connect(unpin_, &QPushButton::clicked, this, [this] {
        document_.editPuzzle(tr("Unpin All"), [](tiling::Puzzle& puzzle) { puzzle.pins.clear(); });
    });
    connect(&document, &DocumentBase::changed, this, &PiecesPage::followDocument);
    followDocument();
}

QLayout* PiecesPage::buildRows() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    const Looks seven;
    for (int kind = 0; kind < tiling::PieceSet().size(); ++kind) {
        const QString letter = seven.nameOf(kind);
        auto* allowed = new QCheckBox(letter);
        allowed->setAccessibleName(tr("Allow %1").arg(letter));
        allowed->setIcon(pieceIcon(seven, kind));
        allowed->setIconSize({26, 26});
        QSpinBox* number =
            makeSpinBox(tr("Number of %1").arg(letter), 0, tiling::SavedBoards::maxTetrominoes);
        rows_.push_back({allowed, number});
        grid->addWidget(allowed, kind / 2, kind % 2 * 2);
        grid->addWidget(number, kind / 2, kind % 2 * 2 + 1);
        connect(allowed, &QCheckBox::clicked, this, [this, kind](bool on) {
            document_.editPuzzle(tr("Choose Pieces"), [=](tiling::Puzzle& puzzle) {
                puzzle.set = puzzle.isBalanced() ? puzzle.set.withCopies(kind, 0, on ? tiling::anyNumber : 0)
                                                 : puzzle.set.withCopies(kind, int{on}, int{on});
            });
        });
        connect(number, &QSpinBox::valueChanged, this, [this, kind](int value) {
            document_.editPuzzle(tr("Choose Pieces"), [=](tiling::Puzzle& puzzle) {
                if (puzzle.set.isTheSeven() && !puzzle.isBalanced())
                    puzzle.set = puzzle.set.withCopies(kind, value, value);
            });
        });
    }
    return grid;
}

void PiecesPage::followDocument() {
    const tiling::Puzzle& puzzle = document_.puzzle();
    seven_->setVisible(puzzle.set.isTheSeven());
    static_cast<QBoxLayout*>(layout())->setStretchFactor(chooser_, int{seven_->isHidden()});
    exact_->setChecked(!puzzle.isBalanced());
    for (int kind = 0; !seven_->isHidden() && kind < puzzle.set.size(); ++kind) {
        const auto [allowed, number] = rows_[kind];
        allowed->setChecked(puzzle.set[kind].isInPlay());
        setQuietly(number, puzzle.set[kind].least);
        number->setVisible(!puzzle.isBalanced());
    }
    fits_->setVisible(!puzzle.isBalanced());
    fits_->setChecked(puzzle.isFitting());
    summary_->setText(puzzle.isBalanced() ? tr("The solver uses the ticked kinds as evenly as it can.")
                                          : compareAreas(puzzle.set, puzzle.board.freeArea()));
    const std::size_t pinned = document_.puzzle().pins.size();
    showMessage(pins_, pinned > 0 ? tr("Pinned pieces: %L1").arg(pinned) : QString());
    unpin_->setVisible(pinned > 0);
}

} // namespace triptych::ui
