#include "ui/frame/tab_frame.h"

#include "ui/frame/document.h"
#include "ui/frame/result_strip.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_order.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

#include <utility>

namespace triptych::ui {
namespace {

/// Whether the focused control needs a key that is also one of the timeline's.
bool focusNeeds(const QKeyEvent& event) {
    const QWidget* focus = QApplication::focusWidget();
    if (!focus || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const bool isMove = event.key() >= Qt::Key_Home && event.key() <= Qt::Key_Down;
    if (event.key() == Qt::Key_Space)
        return qobject_cast<const QAbstractButton*>(focus) || qobject_cast<const QComboBox*>(focus);
    return isMove && (qobject_cast<const QTabBar*>(focus) || focus->property("usesArrowKeys").toBool());
}

} // namespace

TabFrame::TabFrame(TabInfo info)
    : info_(std::move(info)), modeActions_(new QActionGroup(this)), modeSwitch_(makeSwitchBar(tr("Mode"))),
      zoomBar_(makeToolBar(tr("Zoom"))), canvas_(new GridCanvas), toolDriver_(*canvas_),
      resultStrip_(new ResultStrip), splitter_(new QSplitter), statusLine_(new QWidget(this)),
      hint_(makeOneLineLabel(LabelRole::Muted)), coordinates_(makeOneLineLabel()),
      place_(makeLabel({}, LabelRole::Heading)) {
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(10);
    splitter_->addWidget(buildStage());
    splitter_->addWidget(buildSidePanel());
    splitter_->setStretchFactor(0, 1);
    layOutColumn(this, {splitter_});
    buildStatusLine();
    buildTurningKeys();
    rememberLayout();

    // A click on anything that takes no focus ends typing, and gives the keys back to the canvas.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(canvas_);
}

QWidget* TabFrame::buildStage() {
    QAction* zoomOut = makeAction(this, "zoom-out", tr("Zoom Out"), Qt::CTRL | Qt::Key_Minus,
                                  [this] { canvas_->zoomBy(1 / 1.5); });
    QAction* zoomIn =
        makeAction(this, "zoom-in", tr("Zoom In"), Qt::CTRL | Qt::Key_Plus, [this] { canvas_->zoomBy(1.5); });
    QAction* fit = makeAction(this, "fit", tr("Fit"), Qt::CTRL | Qt::Key_0, [this] { canvas_->fit(); });
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    zoomBar_->addActions({zoomOut, zoomIn, fit});
    zoomBar_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* barRow = new QWidget;
    bars_ = layOutRow(barRow, {zoomBar_}, 2, {8, 5, 8, 5});
    QWidget* stage = makeCard();
    stageRules_ = {makeRule(), makeRule()};
    stage_ = layOutColumn(stage, {barRow, resultStrip_, stageRules_[0], {canvas_, 1}, stageRules_[1]}, 0);
    resultStrip_->hide();
    return stage;
}

QWidget* TabFrame::buildSidePanel() {
    modeSwitch_->setAutoHide(true);
    connect(modeSwitch_, &QTabBar::currentChanged, this, [this](int index) { setMode(*modes_[index]); });
    QBoxLayout* switchRow = makeRow({modeSwitch_});
    switchRow->setContentsMargins(9, 7, 9, 0);

    QWidget* side = makeCard();
    side->setMinimumWidth(std::max(340, 48 * fontMetrics().averageCharWidth()));
    sidePanel_ = layOutColumn(side, {switchRow, makeRule()}, 0, {0, 0, 0, 4});

    side->addAction(makeAction(this, {}, tr("Go to the Side Panel or Back"), Qt::Key_F6, [this, side] {
        QTabBar* pages = mode_->pages().tabBar();
        if (!side->isVisible() || side->isAncestorOf(focusWidget()))
            setFocus();
        else
            (pages->isVisible() ? pages : modeSwitch_)->setFocus(Qt::TabFocusReason);
    }));
    return side;
}

void TabFrame::buildStatusLine() {
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    coordinates_->setAccessibleDescription(tr("The cell under the pointer"));
    layOutRow(statusLine_, {{hint_, 1}, coordinates_, place_}, -1, {10, 0, 10, 0});
    connect(canvas_, &GridCanvas::hoverChanged, this, &TabFrame::updateStatusLine);
    connect(canvas_, &GridCanvas::stepChosen, this, [this](int step) { mode_->timeline().jumpTo(step); });
}

void TabFrame::buildTurningKeys() {
    for (const int by : {-1, 1}) {
        QAction* turn = turningKeys_.emplace_back(
            makeAction(this, {}, {}, Qt::CTRL | (by < 0 ? Qt::Key_Up : Qt::Key_Down)));
        connect(turn, &QAction::triggered, this, [this, by] {
            commitTyping();
            const PuzzleRow row = mode_->puzzleRow();
            row.turnTo(qBound(0, row.current + by, row.count - 1));
        });
    }
}

QString TabFrame::placeInList(const QString& noun, int current, int count) {
    return count > 1 ? tr("%1 %L2 of %L3").arg(noun).arg(current + 1).arg(count) : QString();
}

void TabFrame::updateTurningKeys() {
    const PuzzleRow row = mode_->puzzleRow();
    const auto present = [&](QAction* key, const QString& text, bool isPossible) {
        key->setVisible(!row.noun.isEmpty());
        key->setEnabled(isPossible);
        key->setText(text);
        key->setToolTip(withKeyOf(*key, text));
    };
    present(turningKeys_.front(), tr("Previous %1").arg(row.noun), row.current > 0);
    present(turningKeys_.back(), tr("Next %1").arg(row.noun), row.current + 1 < row.count);
    showMessage(place_, row.place);
}

void TabFrame::rememberLayout() {
    const QString key = info_.kind + "/sideWidth";
    splitter_->setSizes({1, qBound(360, QSettings().value(key).toInt(), 800)});
    connect(splitter_, &QSplitter::splitterMoved, this,
            [this, key] { QSettings().setValue(key, splitter_->sizes().back()); });
}

void TabFrame::addMode(Mode& mode) {
    bars_->insertWidget(bars_->indexOf(zoomBar_), mode.toolBar_, 1);
    stage_->insertWidget(stage_->indexOf(canvas_) + 1, mode.legend_);
    stage_->addWidget(mode.timeline_);
    sidePanel_->insertWidget(1, mode.banner_);
    sidePanel_->addWidget(mode.pages_, 1);
    showWidgetsOf(mode, false);

    connect(&document(), &DocumentBase::changed, this, &TabFrame::offerModes, Qt::UniqueConnection);
    connect(&document(), &DocumentBase::changed, &mode, &Mode::update);
    if (&mode.history() != &document())
        connect(&mode.history(), &DocumentBase::changed, &mode, &Mode::update);
    connect(&mode.history(), &DocumentBase::statusChanged, this, &Tab::undoableChanged, Qt::UniqueConnection);
    connect(&mode, &Mode::toolChanged, this, &TabFrame::takeUpTool);
    connect(&mode, &Mode::coverChanged, this, &TabFrame::showStage);
    connect(&mode, &Mode::refreshed, this, [this] {
        canvas_->setTime(mode_->timeline().time());
        toolDriver_.showPreview();
        updateStatusLine();
        updateTurningKeys();
        updateResultStrip();
    });
    connect(mode.timeline_, &Timeline::timeChanged, &mode, [this, &mode](double time) {
        if (mode.isActive())
            canvas_->setTime(time);
    });
    connect(mode.timeline_, &Timeline::stepChanged, this, &TabFrame::updateStatusLine);
    connect(mode.timeline_, &Timeline::stepChanged, this, &TabFrame::updateResultStrip);

    const int index = static_cast<int>(modes_.size());
    modes_.append(&mode);
    // Modes of one name are offered by turns, and share a key.
    const auto namesake =
        std::ranges::find(modes_, mode.info().name, [](const Mode* each) { return each->info().name; });
    QAction* choose = modeActions_->addAction(makeAction(
        this, {}, mode.info().name, Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + (namesake - modes_.begin()))));
    choose->setCheckable(true);
    connect(choose, &QAction::triggered, &mode, [this, &mode] { setMode(mode); });
    modeSwitch_->addTab(mode.info().name);
    modeSwitch_->setTabToolTip(index, withKeyOf(*choose, mode.info().purpose));
    offerModes();
}

void TabFrame::offerModes() {
    const auto standIn = std::ranges::find_if(modes_, [this](const Mode* each) {
        return each->info().name == mode_->info().name && each->isOffered();
    });
    if (!mode_->isOffered())
        setMode(standIn == modes_.end() ? *modes_.front() : **standIn);
    for (int index = 0; index < modes_.size(); ++index) {
        if (const bool isOffered = modes_[index]->isOffered();
            isOffered != modeSwitch_->isTabVisible(index)) {
            modeSwitch_->setTabVisible(index, isOffered);
            modeActions_->actions().at(index)->setVisible(isOffered);
        }
    }
}

void TabFrame::setMode(Mode& mode) {
    if (mode_ == &mode)
        return;
    if (mode_) {
        if (!modeSwitch_->hasFocus() && isVisible())
            setFocus();
        toolDriver_.hold(nullptr, mode_->history());
        mode_->setActive(false);
        showWidgetsOf(*mode_, false);
    }
    mode_ = &mode;
    const int index = static_cast<int>(modes_.indexOf(&mode));
    modeSwitch_->setCurrentIndex(index);
    modeActions_->actions().at(index)->setChecked(true);
    showWidgetsOf(mode, true);
    showStage();
    mode.setActive(true);
    takeUpTool();
    emit commandsChanged();
}

void TabFrame::showWidgetsOf(const Mode& mode, bool isShown) {
    for (QWidget* part :
         std::initializer_list<QWidget*>{mode.toolBar_, mode.timeline_, mode.banner_, mode.pages_})
        part->setVisible(isShown);
    mode.legend_->setVisible(isShown && mode.hasLegend_);
    // The tools are in no menu, and their buttons may be hidden, so the canvas holds their keys.
    for (QAction* tool : mode.toolActions_->actions())
        isShown ? canvas_->addAction(tool) : canvas_->removeAction(tool);
}

void TabFrame::showStage() {
    QWidget* before = std::exchange(cover_, mode_->cover_);
    QWidget* middle = cover_ ? cover_ : canvas_;
    const bool hadFocus = focusProxy() && focusProxy()->hasFocus();
    if (cover_ && stage_->indexOf(cover_) < 0)
        stage_->addWidget(cover_, 1);
    middle->show();
    setFocusProxy(middle);
    if (hadFocus || (before != cover_ && isVisible() && !modeSwitch_->hasFocus()))
        setFocus();
    if (before && before != cover_)
        before->hide();
    canvas_->setVisible(!cover_);
    for (QWidget* rule : std::as_const(stageRules_))
        rule->setVisible(!cover_);
    bars_->parentWidget()->setVisible(!cover_ && !isPresenting_);
    mode_->timeline_->setVisible(!cover_);
    mode_->legend_->setVisible(!cover_ && mode_->hasLegend_);
}

void TabFrame::takeUpTool() {
    toolDriver_.hold(mode_->inHand_, mode_->history());
    updateStatusLine();
}

void TabFrame::updateStatusLine() {
    // The widgets outlive the modes, and signal as they are hidden.
    if (!mode_)
        return;
    if (canvas_->showsCellCursor())
        hint_->setText(
            tr("Arrows move the cursor, Enter uses the tool, Shift+arrows drag, Delete erases, Esc leaves."));
    else if (!mode_->hint_.isEmpty())
        hint_->setText(mode_->hint_);
    else
        hint_->setText(mode_->inHand_ ? mode_->inHand_->info().hint : mode_->info().purpose + '.');
    coordinates_->setText(canvas_->wordsForPointer());
}

void TabFrame::updateResultStrip() {
    if (!mode_ || resultStrip_->isHidden() || !canvas_->scene())
        return;
    QStringList captions{place_->text(),
                         cover_ ? QString() : canvas_->scene()->caption(mode_->timeline().step())};
    captions.removeAll(QString());
    resultStrip_->present(mode_->banner().verdict(), captions.join(" · "));
}

void TabFrame::setPresenting(bool isPresenting) {
    setFocus();
    isPresenting_ = isPresenting;
    showStage();
    sidePanel_->parentWidget()->setVisible(!isPresenting);
    resultStrip_->setVisible(isPresenting);
    canvas_->setPresenting(isPresenting);
    for (const Mode* each : std::as_const(modes_)) {
        each->timeline_->setLarge(isPresenting);
        each->legend_->setFont(scaledFont(isPresenting ? 1.5 : 1));
    }
    updateResultStrip();
}

void TabFrame::step(int steps) {
    mode_->timeline().glideTo(mode_->timeline().step() + steps);
}

Film TabFrame::film() const {
    const Timeline& timeline = mode_->timeline();
    return {.scene = canvas_->scene(),
            .time = static_cast<double>(timeline.step()),
            .steps = timeline.length(),
            .stepsPerSecond = timeline.stepsPerSecond(),

            .stepName = mode_->info().stepName};
}

void TabFrame::fillMenus(QMenu& puzzle, QMenu& view) {
    if (modes_.size() > 1) {
        puzzle.addActions(modeActions_->actions());
        puzzle.addSeparator();
    }
    puzzle.addActions(turningKeys_);
    puzzle.addSeparator();
    view.addActions(sidePanel_->parentWidget()->actions() + zoomBar_->actions());
    view.addSeparator();
    mode_->fillMenus(puzzle, view);
}

Commands TabFrame::commandsBeyondMenus() {
    Commands commands;
    mode_->addCommandsBeyondMenus(commands);
    for (Mode* other : std::as_const(modes_))
        if (other != mode_ && other->isOffered())
            other->addCommandsBeyondMenus(commands);
    return commands;
}

bool TabFrame::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && focusNeeds(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::PaletteChange && mode_)
        mode_->update();
    if (event->type() == QEvent::Polish)
        setFocusOrder(*this, partsAsOnScreen());
    return Tab::event(event);
}

void TabFrame::keyPressEvent(QKeyEvent* event) {
    // Enter finishes a field, so that Space and Undo mean the puzzle again.
    const QWidget* field = focusWidget();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isField = field && (field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox")) &&
                         !field->parentWidget()->parentWidget()->inherits("QAbstractItemView");
    if (isEnter && isField && !holdsRefusedText(field))
        canvas_->setFocus();
    else
        Tab::keyPressEvent(event);
}

QList<QWidget*> TabFrame::partsAsOnScreen() const {
    QList<QWidget*> toolBars;
    QList<QWidget*> timelines;
    QList<QWidget*> sidePanel{modeSwitch_};
    for (const Mode* mode : modes_) {
        toolBars << mode->toolBar_;
        timelines << mode->timeline_;
        sidePanel << mode->banner_ << mode->pages_;
    }
    return toolBars << zoomBar_ << canvas_ << timelines << sidePanel;
}

} // namespace triptych::ui
