#include "ui/tiling/draw/challenge_box.h"

#include "ui/widgets/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace triptych::ui {

ChallengeBox::ChallengeBox(TilingDocument& document, const Tiler& tiler)
    : document_(document), tiler_(tiler), outcome_(makeLabel({}, LabelRole::Muted)),
      count_(makeSpinBox(tr("Number of challenges"), 1, tiling::maxChallenges)) {
    QAction* unique = makeAction(this, {}, tr("Make Unique"), Qt::Key_U, [this] { makeUnique(); });
    QAction* challenges = makeAction(this, {}, tr("Make Challenges"), {}, [this] { makeChallenges(); });
    addActions({unique, challenges});
    unique->setToolTip(tr("Pins the fewest of these pieces that leave no other solution (U)"));
    challenges->setToolTip(tr("Adds so many boards with one solution each, from easy to hard"));
    for (QAction* action : actions())
        action->setWhatsThis(tr("Needs other or exact pieces"));
    count_->setValue(12);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(makeButton(unique), 0, 0);
    grid->addWidget(makeButton(challenges), 0, 1);
    grid->addWidget(count_, 0, 2);
    grid->addWidget(outcome_, 1, 0, 1, 3);
    outcome_->hide();

    connect(&runner_, &JobRunner::runningChanged, this, &ChallengeBox::busyChanged, Qt::QueuedConnection);
    connect(&runner_, &JobRunner::failed, this,
            [this](const QString& message) { showMessage(outcome_, message); });
    connect(&document, &DocumentBase::changed, this, &ChallengeBox::release);
}

void ChallengeBox::release() {
    runner_.abandon();
    showMessage(outcome_, {});
}

void ChallengeBox::present() {
    const bool applies = !document_.puzzle().isBalanced();
    setVisible(applies);
    const auto answer = tiler_.isDue() ? nullptr : tiler_.value();
    for (QAction* action : actions()) {
        action->setVisible(applies);
        action->setEnabled(answer && hasSolution(answer->status) && !isBusy());
    }
}

void ChallengeBox::makeUnique() {
    showMessage(outcome_, tr("Looking for the fewest pins…"));
    const auto answer = tiler_.value();
    runner_.start(
        [puzzle = document_.puzzle(), answer, limit = timeLimit()](Job& job) {
            return fewestPins(puzzle, answer->pieces, job.budget().within(limit));
        },
        [this](const std::optional<tiling::UniquePins>& unique) {
            if (!unique)
                return showMessage(outcome_,
                                   tr("Pins may not do it, since there can be room for one more piece."));
            const tiling::UniquePins& found = *unique;
            document_.editPuzzle(tr("Make Unique"),
                                 [&](tiling::Puzzle& puzzle) { puzzle = puzzle.withPins(found.pins); });
            showMessage(outcome_, (found.areFewest ? tr("Pins added: %L1. No fewer will do.")
                                                   : tr("Pins added: %L1. Fewer may do."))
                                      .arg(found.pins.size()));
        });
}

void ChallengeBox::makeChallenges() {
    commitTyping();
    showMessage(outcome_, tr("Making challenges…"));
    runner_.start(
        [board = document_.currentPuzzle(),
         count = std::min(count_->value(), tiling::maxBoardsInFile - document_.count()),
         limit = timeLimit()](Job& job) {
            return tiling::makeChallenges(board->puzzle, count, board->seed, job.budget().within(limit));
        },
        [this](const tiling::Challenges& made) { addChallenges(made); });
}

void ChallengeBox::addChallenges(const tiling::Challenges& made) {
    std::vector<SharedBoard> boards;
    for (const tiling::Challenge& challenge : made.all) {
        tiling::SavedBoard board{.puzzle = document_.puzzle(), .labels = document_.board().labels};
        board.puzzle.pins = challenge.pins;
        board.name =
            tr("Challenge %1, difficulty %2").arg(boards.size() + 1).arg(challenge.difficulty).toStdString();
        boards.emplace_back(std::move(board));
    }
    document_.edit(tr("Make Challenges"), [&, place = document_.currentIndex() + 1](BoardList& list) {
        list.boards.insert(list.boards.begin() + place, boards.begin(), boards.end());
    });
    showMessage(
        outcome_,
        tr("Challenges added: %L1. They are on the All Boards page, ready to play.").arg(boards.size()));
}

} // namespace triptych::ui
