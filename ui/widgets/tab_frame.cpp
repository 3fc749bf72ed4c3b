#include "ui/widgets/tab_frame.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/document.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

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

TabFrame::TabFrame(TabInfo info, const QString& stepName, const QString& runName)
    : info_(std::move(info)), run_(makeAction(this, {}, runName, Qt::CTRL | Qt::Key_Return)),
      stop_(makeAction(this, {}, tr("Stop"), Qt::Key_Escape)), tools_(new QActionGroup(this)),
      toolBar_(makeToolBar(tr("Tools"))), viewBar_(makeToolBar(tr("View"))), canvas_(new GridCanvas),
      timeline_(new Timeline(stepName, info_.kind)), banner_(new ResultBanner(run_, stop_)),
      pages_(new QTabWidget), splitter_(new QSplitter), statusLine_(new QWidget(this)),
      hint_(makeLabel({}, LabelRole::Muted)), coordinates_(makeLabel()) {
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(10);
    splitter_->addWidget(buildStage());
    splitter_->addWidget(buildSidePanel());
    splitter_->setStretchFactor(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter_);
    buildStatusLine();
    rememberLayout();

    // A click on anything that takes no focus ends typing, and gives the keys back to the canvas.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(canvas_);

    run_->setShortcuts({run_->shortcut(), Qt::CTRL | Qt::Key_Enter, Qt::Key_F5});
    connect(run_, &QAction::triggered, this, [this] {
        commitTyping();
        run();
    });
    connect(stop_, &QAction::triggered, this, [this] { stop(); });
    addCommands({run_, stop_});
    setBusy(false);

    connect(timeline_, &Timeline::timeChanged, canvas_, &GridCanvas::setTime);
    connect(canvas_, &GridCanvas::stroked, this, [this](const Stroke& stroke) { inHand_.use(stroke); });
}

QWidget* TabFrame::buildStage() {
    zoomActions_ = {makeAction(this, "zoom-out", tr("Zoom Out"), Qt::CTRL | Qt::Key_Minus),
                    makeAction(this, "zoom-in", tr("Zoom In"), Qt::CTRL | Qt::Key_Plus),
                    makeAction(this, "fit", tr("Fit"), Qt::CTRL | Qt::Key_0)};
    zoomActions_[1]->setShortcuts({zoomActions_[1]->shortcut(), Qt::CTRL | Qt::Key_Equal});
    connect(zoomActions_[0], &QAction::triggered, this, [this] { canvas_->zoomBy(1 / 1.5); });
    connect(zoomActions_[1], &QAction::triggered, this, [this] { canvas_->zoomBy(1.5); });
    connect(zoomActions_[2], &QAction::triggered, canvas_, &GridCanvas::fit);
    viewBar_->addActions(zoomActions_);
    viewBar_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* bars = new QHBoxLayout;
    bars->setContentsMargins(8, 5, 8, 5);
    bars->addWidget(toolBar_, 1);
    bars->addWidget(viewBar_);
    QWidget* stage = makeCard();
    auto* column = new QVBoxLayout(stage);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bars);
    for (QWidget* part : std::initializer_list<QWidget*>{makeRule(), canvas_, makeRule(), timeline_})
        column->addWidget(part);
    return stage;
}

QWidget* TabFrame::buildSidePanel() {
    pages_->setDocumentMode(true);
    pages_->setUsesScrollButtons(false);
    pages_->tabBar()->setAccessibleName(tr("Side panel"));
    pages_->tabBar()->setExpanding(true);
    QWidget* side = makeCard();
    side->setMinimumWidth(std::max(340, 48 * fontMetrics().averageCharWidth()));
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(makeRule());
    column->addWidget(pages_, 1);
    return side;
}

void TabFrame::buildStatusLine() {
    hint_->setWordWrap(false);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    coordinates_->setWordWrap(false);
    coordinates_->setAccessibleDescription(tr("The cell under the pointer"));
    auto* row = new QHBoxLayout(statusLine_);
    row->setContentsMargins(10, 0, 10, 0);
    row->addWidget(hint_, 1);
    row->addWidget(coordinates_);
    connect(canvas_, &GridCanvas::hoverChanged, this, &TabFrame::updateStatusLine);
    connect(timeline_, &Timeline::stepChanged, this, &TabFrame::updateStatusLine);
}

void TabFrame::rememberLayout() {
    const QString key = info_.kind + "/sideWidth";
    splitter_->setSizes({1, qBound(360, QSettings().value(key).toInt(), 800)});
    connect(splitter_, &QSplitter::splitterMoved, this,
            [this, key] { QSettings().setValue(key, splitter_->sizes().back()); });
    connect(pages_, &QTabWidget::currentChanged, this, [this](int page) {
        if (isVisible())
            QSettings().setValue(info_.kind + "/page", page);
    });
}

void TabFrame::updateStatusLine() {
    hint_->setText(
        canvas_->showsCellCursor()
            ? tr("Arrows move the cursor, Enter uses the tool, Shift+arrows drag, Delete erases, Esc leaves.")
            : inHand_.hint);
    const auto cell = canvas_->hovered();
    coordinates_->setText(cell && canvas_->scene() ? canvas_->scene()->describe(*cell, timeline_->time())
                                                   : QString());
}

void TabFrame::attach(DocumentBase& document) {
    connect(canvas_, &GridCanvas::strokeBegan, &document, &DocumentBase::beginStroke);
    connect(canvas_, &GridCanvas::strokeEnded, &document, &DocumentBase::endStroke);
    connect(canvas_, &GridCanvas::strokeCancelled, &document, &DocumentBase::cancelStroke);
    connect(&document, &DocumentBase::strokeFinished, canvas_, &GridCanvas::dropStroke);
}

QAction* TabFrame::addTool(Tool tool) {
    QAction* action = tools_->addAction(makeAction(this, tool.iconName, tool.name, tool.key));
    action->setCheckable(true);
    tool.isLabelled ? addLabelledButton(*toolBar_, action) : toolBar_->addAction(action);
    connect(action, &QAction::toggled, this, [this, tool = std::move(tool)](bool chosen) {
        if (!chosen)
            return;
        canvas_->setDragPans(tool.dragPans);
        inHand_ = tool;
        updateStatusLine();
    });
    action->setChecked(tools_->actions().size() == 1);
    return action;
}

void TabFrame::addCommands(const QList<QAction*>& actions) {
    commandGroups_.append(actions);
}

void TabFrame::addViewOption(QAction* action) {
    viewOptions_.append(action);
    if (!action->icon().isNull())
        viewBar_->insertAction(zoomActions_.front(), action);
}

void TabFrame::addPage(QWidget* page, const QString& title) {
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    const int index = pages_->addTab(scroller, title);
    if (index == QSettings().value(info_.kind + "/page").toInt())
        pages_->setCurrentIndex(index);
}

void TabFrame::showPage(QWidget* page) {
    for (int index = 0; index < pages_->count(); ++index)
        if (pages_->widget(index)->isAncestorOf(page))
            pages_->setCurrentIndex(index);
}

void TabFrame::setScene(std::shared_ptr<const Scene> scene) {
    timeline_->setGlides(scene->glides());
    canvas_->setScene(std::move(scene));
    updateStatusLine();
}

void TabFrame::setBusy(bool busy) {
    run_->setEnabled(!busy);
    stop_->setEnabled(busy);
}

Film TabFrame::film() const {
    return {canvas_->scene(), static_cast<double>(timeline_->step()), timeline_->length(),
            timeline_->stepsPerSecond()};
}

void TabFrame::fillMenus(QMenu& puzzle, QMenu& view) {
    for (const QList<QAction*>& group : commandGroups_) {
        puzzle.addActions(group);
        puzzle.addSeparator();
    }
    puzzle.addActions(tools_->actions());
    view.addActions(zoomActions_);
    view.addSeparator();
    view.addActions(viewOptions_);
    view.addSeparator();
    view.addActions(timeline_->actions());
}

bool TabFrame::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && focusNeeds(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Polish)
        orderFocusAsOnScreen();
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

void TabFrame::orderFocusAsOnScreen() {
    QList<QWidget*> controls;
    for (const QToolBar* bar : {toolBar_, viewBar_})
        for (QAction* action : bar->actions())
            controls.append(bar->widgetForAction(action));
    controls.append(canvas_);
    for (const QWidget* part : std::initializer_list<QWidget*>{timeline_, banner_, pages_})
        for (QWidget* next = nextInFocusChain(); next != this; next = next->nextInFocusChain())
            if (part->isAncestorOf(next))
                controls.append(next);
    controls.removeIf([](const QWidget* control) {
        return !(control->focusPolicy() & Qt::TabFocus) || control->focusProxy();
    });
    for (qsizetype index = 1; index < controls.size(); ++index)
        setTabOrder(controls[index - 1], controls[index]);
}

} // namespace triptych::ui
