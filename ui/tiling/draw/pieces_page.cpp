#include "ui/tiling/draw/pieces_page.h"

#include "ui/tiling/draw/set_chooser.h"
#include "ui/tiling/draw/set_editor.h"
#include "ui/tiling/piece_art.h"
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
    tiling::Counts counts;
    const int pieces = puzzle.kinds == tiling::KindSet{} ? 0 : puzzle.board.freeArea() / 4;
    for (int turn = 0; counts.total() < pieces; ++turn)
        if (const tiling::Kind kind = tiling::allKinds[turn % tiling::kindCount]; puzzle.kinds.contains(kind))
            ++counts[kind];
    return counts;
}

} // namespace

PiecesPage::PiecesPage(TilingDocument& document)
    : document_(document), chooser_(new SetChooser(document)), seven_(new QWidget),
      exact_(new QCheckBox(tr("An exact number of each"))), summary_(makeLabel({}, LabelRole::Muted)),
      pins_(makeLabel()), unpin_(new QPushButton(tr("Unpin All"))) {
    auto* pinRow = new QHBoxLayout;
    pinRow->addWidget(pins_, 1);
    pinRow->addWidget(unpin_);
    QVBoxLayout* column = makePageLayout(this);
    auto* seven = new QVBoxLayout(seven_);
    seven->setContentsMargins({});
    seven->addWidget(exact_);
    seven->addLayout(buildRows());
    column->addWidget(makeLabel(tr("Pieces to use"), LabelRole::Heading));
    column->addWidget(chooser_);
    column->addWidget(seven_);
    column->addWidget(summary_);
    column->addWidget(makeRule());
    column->addLayout(pinRow);
    column->addStretch();

    connect(exact_, &QCheckBox::clicked, this, [this](bool on) {
        change(tr("Choose Pieces"), [on](tiling::Puzzle& puzzle) {
            puzzle.exactly = on ? std::optional(dealtEvenly(puzzle)) : std::nullopt;
        });
    });
    connect(unpin_, &QPushButton::clicked, this, [this] {
        document_.edit(tr("Unpin All"), document_.onBoard([](auto& board) { setPins(board, {}); }));
    });
    connect(&document, &DocumentBase::changed, this, &PiecesPage::followDocument);
    followDocument();
}

QLayout* PiecesPage::buildRows() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    for (const tiling::Kind kind : tiling::allKinds) {
        const int index = static_cast<int>(kind);
        const QChar letter(tiling::letterOf(kind));
        auto* allowed = new QCheckBox(letter);
        allowed->setAccessibleName(tr("Allow %1").arg(letter));
        allowed->setIcon(pieceIcon(Looks(), index));
        allowed->setIconSize({26, 26});
        QSpinBox* number =
            makeSpinBox(tr("Number of %1").arg(letter), 0, tiling::SavedBoards::maxPiecesOfAKind);
        rows_[index] = {allowed, number};
        grid->addWidget(allowed, index / 2, index % 2 * 2);
        grid->addWidget(number, index / 2, index % 2 * 2 + 1);
        connect(allowed, &QCheckBox::clicked, this, [this, kind](bool on) {
            change(tr("Choose Pieces"), [=](tiling::Puzzle& puzzle) {
                if (puzzle.exactly)
                    (*puzzle.exactly)[kind] = on ? 1 : 0;
                else
                    puzzle.kinds.set(kind, on);
            });
        });
        connect(number, &QSpinBox::valueChanged, this, [this, kind](int value) {
            change(tr("Choose Pieces"), [=](tiling::Puzzle& puzzle) {
                if (puzzle.exactly)
                    (*puzzle.exactly)[kind] = value;
            });
        });
    }
    return grid;
}

void PiecesPage::change(const QString& name, const std::function<void(tiling::Puzzle&)>& edit) {
    document_.edit(name, document_.onPuzzle(edit));
}

void PiecesPage::followDocument() {
    const tiling::Puzzle& puzzle = document_.currentPuzzle().puzzle;
    const auto& own = document_.currentPuzzle().own;
    seven_->setVisible(!own);
    static_cast<QBoxLayout*>(layout())->setStretchFactor(chooser_, own ? 1 : 0);
    exact_->setChecked(puzzle.exactly.has_value());
    for (const tiling::Kind kind : tiling::allKinds) {
        const auto [allowed, number] = rows_[static_cast<int>(kind)];
        allowed->setChecked(puzzle.kindsInPlay().contains(kind));
        setQuietly(number, puzzle.exactly.value_or(tiling::Counts{})[kind]);
        number->setVisible(puzzle.exactly.has_value());
    }
    summary_->setText(own              ? compareAreas(own->set, puzzle.board.freeArea())
                      : puzzle.exactly ? tr("These cover %L1 cells, and the board has %L2.")
                                             .arg(4 * puzzle.exactly->total())
                                             .arg(puzzle.board.freeArea())
                                       : tr("The solver uses the ticked kinds as evenly as it can."));
    const std::size_t pinned = pinsOf(document_.currentPuzzle()).size();
    pins_->setText(tr("Pinned pieces: %L1").arg(pinned));
    unpin_->setEnabled(pinned > 0);
}

} // namespace triptych::ui
