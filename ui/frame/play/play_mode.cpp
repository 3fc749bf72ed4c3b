#include "ui/frame/play/play_mode.h"

#include "ui/frame/play/level_picker.h"
#include "ui/frame/play/progress_page.h"
#include "ui/frame/tab_frame.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>
#include <QToolBar>
#include <QUuid>

#include <algorithm>

namespace triptych::ui {

PlayModeBase::PlayModeBase(TabFrame& tab, ModeInfo info, CourseInfo course, Pace pace)
    : Mode(tab, std::move(info)), pace_(pace), record_(Mode::info().settingsGroup),
      course_(std::move(course), record_),
      levels_(makeAction(this, "levels", tr("Levels"), Qt::ALT | Qt::Key_Home)),
      hint_(makeAction(this, "hint", tr("Hint"), Qt::Key_H)),
      finish_(makeAction(this, "finish", tr("Finish"), Qt::Key_F)),
      restart_(makeAction(this, "restart", tr("Restart"), Qt::Key_R)),
      showsVerdict_(makeSwitch(this, tr("Show the verdict"), Qt::Key_V)),
      openInDraw_(makeAction(this, {}, tr("Open This Level in Draw"))),
      daily_(makeAction(this, {}, tr("Play the %1 of the Day").arg(course_.info().noun))),
      reset_(makeAction(this, {}, tr("Reset Progress…"))), gameActions_(new QActionGroup(this)),
      picker_(new LevelPicker(&tab)), progressPage_(new ProgressPage(daily_, reset_)),
      heading_(new LevelHeading), gamePage_(new QWidget) {
    buildActions();
    connect(picker_, &LevelPicker::picked, this, &PlayModeBase::open);
    connect(picker_, &LevelPicker::currentRowChanged, this, &Mode::update);
    connect(&course_.generated(), &DerivedBase::changed, this, [this] {
        if (awaited_)
            open(*awaited_);
    });
    watch(course_.generated());
}

void PlayModeBase::buildActions() {
    extendToolTip(hint_, tr("Shows where to look; again, says why; again, makes the move"));
    connect(levels_, &QAction::triggered, this, [this] { showPicker(index_); });
    connect(hint_, &QAction::triggered, this, &PlayModeBase::askForHint);
    connect(finish_, &QAction::triggered, this, [this] {
        help().usedFinish = true;
        noticeMoves();
        finish();
    });
    connect(restart_, &QAction::triggered, this, &PlayModeBase::restart);
    connect(showsVerdict_, &QAction::triggered, this,
            [this](bool on) { QSettings().setValue(verdictKey(), on); });
    connect(openInDraw_, &QAction::triggered, this, &PlayModeBase::openInDraw);
    connect(daily_, &QAction::triggered, this, [this] { open(course_.dailyIndex()); });
    connect(reset_, &QAction::triggered, this, &PlayModeBase::askToReset);
}

void PlayModeBase::addGame(QWidget* page, const QList<QAction*>& commands) {
    gamePage_->setProperty("role", "page");
    layOutColumn(gamePage_, {heading_, {page, 1}}, 0);
    addPage(progressPage_, tr("Progress"));
    addPage(gamePage_, tr("Game"));

    const QList<QAction*> shared{hint_, finish_, restart_};
    addLabelledButton(toolBar(), levels_);
    toolBar().addSeparator();
    for (QAction* action : shared)
        addLabelledButton(toolBar(), action);
    addCommands(commands + shared);
    addCommands({levels_, daily_, openInDraw_, reset_});
    banner().addOption(makeCheckBox(showsVerdict_));
    addViewOption(showsVerdict_);
    gameActions_->setExclusive(false);
    for (QAction* action : commands + shared + QList{levels_, showsVerdict_, openInDraw_})
        gameActions_->addAction(action);
}

/// A verdict on each move leaves a level little to think about, so there it is off until asked for.
QString PlayModeBase::verdictKey() const {
    return info().settingsGroup + (playsOwnPuzzle() ? "/verdict" : "/verdictInLevels");
}

bool PlayModeBase::showsVerdict() const {
    return showsVerdict_->isChecked();
}

void PlayModeBase::followOwnPuzzle() {
    ownThumbnailKey_.clear();
    hasNewOwnPuzzle_ = !isActive();
    if (isActive())
        open(0);
}

void PlayModeBase::enter() {
    if (!std::exchange(hasNewOwnPuzzle_, false))
        return;
    if (playsOwnPuzzle())
        return open(0);
    const DocumentBase& document = tab().document();
    const bool isOpened = document.name() != tab().info().examples.front().title;
    showPicker(
        document.isModified() || (isOpened && record_.lastSlot().isEmpty()) ? 0 : course_.suggestedIndex());
}

void PlayModeBase::leave() {
    awaited_.reset();
    rest();
}

void PlayModeBase::showPicker(int chosen) {
    {
        const QScopedValueRollback settingUp(isSettingUp_, true);
        level_.reset();
        awaited_.reset();
        rest();
        beginWith({});
        timeline().setLength(0);
        presentPicker();
        picker_->setCurrentRow(chosen);
    }
    update();
}

void PlayModeBase::open(int index) {
    Level level = course_.levels()[index];
    if (!level.isReady()) {
        showPicker(index);
        awaited_ = index;
        return update();
    }
    {
        const QScopedValueRollback settingUp(isSettingUp_, true);
        rest();
        awaited_.reset();
        index_ = index;
        level_ = std::move(level);
        // The old moves may not fit the new puzzle.
        beginWith({});
        setUp(level_->text);
        fingerprint_ = fingerprintOfPuzzle(playsOwnPuzzle() ? documentText({}) : level_->text);
        if (playsOwnPuzzle())
            level_->slot += '/' + fingerprint_;
        const UnfinishedGame kept = record_.game(level_->slot, fingerprint_).value_or(UnfinishedGame());
        beginWith(kept.moves);
        helpByAttempt_ = {{attempt(), kept.help}};
        hintStage_ = HintStage::None;
        isWon_ = hasUnkeptMoves_ = false;
        showsVerdict_->setChecked(QSettings().value(verdictKey(), playsOwnPuzzle()).toBool());
        heading_->present(*level_, record_.best(level_->id));
    }
    update();
    canvas().fit();
}

/// Nothing where the way leads back to the picker, or on through the document.
std::optional<int> PlayModeBase::nextIndex() {
    switch (level_->kind) {
    case Level::Kind::Lesson: return index_ + 1 == course_.dailyIndex() ? index_ + 2 : index_ + 1;
    case Level::Kind::Endless: return index_;
    default: return std::nullopt;
    }
}

PuzzleRow PlayModeBase::puzzleRow() {
    if (!level_ || playsOwnPuzzle())
        return tab().documentRow();
    return {tr("Level"), index_ - 1, course_.size() - 1, [this](int index) { open(index + 1); },
            level_->title};
}

void PlayModeBase::run() {
    if (!level_)
        return open(picker_->currentRow());
    if (!isWon_)
        return move();
    if (const auto next = nextIndex())
        return open(*next);
    if (const PuzzleRow row = puzzleRow(); playsOwnPuzzle() && row.current + 1 < row.count)
        return row.turnTo(row.current + 1);
    showPicker(playsOwnPuzzle() ? 0 : course_.suggestedIndex());
}

void PlayModeBase::refresh() {
    if (isSettingUp_)
        return;
    coverStage(level_ ? nullptr : picker_);
    offerPage(level_ ? gamePage_ : progressPage_, true);
    offerPage(level_ ? progressPage_ : gamePage_, false);
    gameActions_->setVisible(level_.has_value());
    level_ ? presentGame() : presentPicker();
}

void PlayModeBase::presentRun(const QString& text, bool isEnabled) {
    runAction()->setText(text);
    runAction()->setToolTip(withKeyOf(*runAction(), text));
    runAction()->setEnabled(isEnabled);
}

void PlayModeBase::presentPicker() {
    if (ownThumbnailKey_.isEmpty())
        ownThumbnailKey_ = QUuid::createUuid().toString();
    const std::vector<Level> levels = course_.levels();
    std::vector<LevelPicker::Card> cards;
    for (const Level& level : levels) {
        LevelPicker::Card& card = cards.emplace_back(LevelPicker::Card{level.title, level.idea});
        if (level.kind == Level::Kind::Own) {
            card.thumbnail = [this] { return ownThumbnail(); };
            card.thumbnailKey = ownThumbnailKey_;
            continue;
        }
        const auto best = record_.best(level.id);
        card.stars = best ? best->stars() : 0;
        card.result = course_.isUnderWay(level) ? tr("Under way")
                      : best                    ? best->help.appendedTo(best->words)
                                                : QString();
        card.thumbnailKey = fingerprintOfPuzzle(level.text);
        if (level.isReady())
            card.thumbnail = std::bind_front(course_.info().thumbnailOf, level.text);
    }
    picker_->present(std::move(cards));
    progressPage_->present(course_.summary());

    const Level& chosen = levels[std::max(picker_->currentRow(), 0)];
    banner().setVerdict(awaited_ ? Verdict{Tone::Working, tr("Making the level…"), chosen.name, chosen.idea}
                                 : Verdict{Tone::Neutral, chosen.place, chosen.name, chosen.idea});
    stopAction()->setEnabled(false);
    presentRun(course_.isUnderWay(chosen) ? tr("Continue") : tr("Start"), !awaited_);
    setHint(tr("Click a level to play it, or choose one with the arrow keys and press Enter."));
}

void PlayModeBase::presentGame() {
    setHint({});
    GameView view = showGame();
    hasHint_ = view.hint.has_value();
    if (view.win) {
        view.win->help = help();
        if (!help().isNone())
            view.verdict.badge = help().appendedTo(view.verdict.badge.remove('!'));
    }
    const bool isNewWin = !std::exchange(isWon_, view.win.has_value()) && isWon_;
    if (isNewWin)
        noteWin(*view.win);
    // A win that can still be bettered is also a game under way.
    if ((std::exchange(hasUnkeptMoves_, false) || isNewWin) && (!isWon_ || view.canHelp))
        keepGame();

    banner().setVerdict(hintStage_ != HintStage::None && view.canHelp ? verdictWithHint(view) : view.verdict);
    hint_->setEnabled(view.canHelp);
    finish_->setEnabled(view.canHelp);
    openInDraw_->setEnabled(!playsOwnPuzzle());
    const PuzzleRow row = puzzleRow();
    if (!isWon_)
        presentRun(info().runName, view.canMove);
    else if (nextIndex() || (playsOwnPuzzle() && row.current + 1 < row.count))
        presentRun(tr("Next"), true);
    else
        presentRun(tr("Back to the Levels"), true);
}

Verdict PlayModeBase::verdictWithHint(const GameView& view) const {
    const QString& headline = view.verdict.headline;
    if (!view.hint)
        return view.verdict.tone == Tone::Working
                   ? Verdict{Tone::Working, tr("Looking for a hint…"), headline}
                   : view.verdict;
    if (hintStage_ == HintStage::Where)
        return {Tone::Neutral, tr("Hint: where to look"), headline,
                view.hint->where + ' ' + tr("Hint again says why.")};
    return {Tone::Neutral, tr("Hint: why"), headline,
            view.hint->why + ' ' + tr("Hint again %1.").arg(view.hint->move)};
}

void PlayModeBase::askForHint() {
    if (hintStage_ == HintStage::Why && hasHint_)
        return makeHintedMove();
    if (hintStage_ == HintStage::None) {
        ++help().hints;
        hasUnkeptMoves_ = true;
    }
    // Nobody is told why before having seen where.
    hintStage_ = hintStage_ != HintStage::None && hasHint_ ? HintStage::Why : HintStage::Where;
    prepareHint();
    update();
}

void PlayModeBase::noticeMoves() {
    hintStage_ = HintStage::None;
    hasUnkeptMoves_ = true;
}

void PlayModeBase::keepGame() {
    constexpr qsizetype mostLetters = 1'000'000;
    const QStringList moves = movesSoFar();
    if ((moves.isEmpty() && help().isNone()) || moves.size() * moves.value(0).size() > mostLetters)
        record_.dropGame(level_->slot, fingerprint_);
    else
        noteWriting(record_.keepGame(level_->slot, {fingerprint_, help(), moves}));
}

void PlayModeBase::noteWin(const LevelResult& result) {
    if (!playsOwnPuzzle()) {
        noteWriting(record_.addResult(level_->id, result));
        heading_->present(*level_, record_.best(level_->id));
    }
    record_.dropGame(level_->slot, fingerprint_);
    if (result.stars() == LevelResult::mostStars)
        celebrate(canvas());
}

void PlayModeBase::noteWriting(bool hasSucceeded) {
    if (!std::exchange(hasComplained_, !hasSucceeded) && hasComplained_)
        emit tab().complained(
            tr("The settings cannot be written, so your progress lasts only until you quit."));
}

void PlayModeBase::openInDraw() {
    const Source copy{.text = documentText(level_->name), .isDocument = true};
    tab().setMode(*tab().modes().front());
    tab().reader().read(copy).apply();
}

void PlayModeBase::askToReset() {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("Reset Progress"),
                        tr("Forget all your results and unfinished games in %1? Undo cannot bring them back.")
                            .arg(tab().info().title),
                        QMessageBox::Reset | QMessageBox::Cancel, &tab());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->button(QMessageBox::Reset), &QPushButton::clicked, this, [this] {
        if (!record_.reset())
            emit tab().complained(
                tr("The settings cannot be written, so your progress will be back at the next start."));
        showPicker(1);
    });
    box->open();
}

void PlayModeBase::playMoves(int from, int moves) {
    timeline().setLength(moves);
    timeline().setPace(std::max(pace_.slowest, moves / pace_.longest));
    timeline().jumpTo(std::min(from, moves));
    if (moves > from + 1)
        timeline().play();
    else
        timeline().glideTo(moves);
}

} // namespace triptych::ui
