#include "ui/frame/mode.h"

#include "ui/frame/derived.h"
#include "ui/frame/tab_frame.h"
#include "ui/widgets/controls.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QMenu>
#include <QPointer>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

#include <utility>

namespace triptych::ui {

Mode::Mode(TabFrame& tab, ModeInfo info)
    : tab_(tab), info_(std::move(info)), run_(makeAction(this, {}, info_.runName, Qt::CTRL | Qt::Key_Return)),
      stop_(makeAction(this, {}, tr("Stop"), Qt::Key_Escape)), toolActions_(new QActionGroup(this)),
      toolBar_(makeToolBar(tr("Tools"))), legend_(new Legend),
      timeline_(new Timeline(info_.stepName, info_.settingsGroup)), banner_(new ResultBanner(run_, stop_)),
      pages_(new QTabWidget) {
    pages_->setDocumentMode(true);
    pages_->setUsesScrollButtons(false);
    pages_->tabBar()->setAccessibleName(tr("Side panel"));
    pages_->tabBar()->setExpanding(true);
    connect(pages_, &QTabWidget::currentChanged, this, [this](int page) {
        if (pages_->isVisible())
            QSettings().setValue(info_.settingsGroup + "/page", page);
    });

    run_->setShortcuts({run_->shortcut(), Qt::CTRL | Qt::Key_Enter, Qt::Key_F5});
    stop_->setEnabled(false);
    connect(run_, &QAction::triggered, this, [this] {
        commitTyping();
        run();
    });
    connect(stop_, &QAction::triggered, this, [this] { stop(); });
    addCommands({run_, stop_});
}

void Mode::update() {
    if (!isActive_)
        return;
    refresh();
    emit refreshed();
}

void Mode::stop() {
    for (DerivedBase* value : watched_)
        value->stop();
}

DocumentBase& Mode::history() {
    return tab_.document();
}

PuzzleRow Mode::puzzleRow() {
    return tab_.documentRow();
}

GridCanvas& Mode::canvas() const {
    return tab_.canvas();
}

void Mode::watch(DerivedBase& value) {
    watched_.push_back(&value);
    connect(&value, &DerivedBase::changed, this, &Mode::update);
    // Several modes may watch one value.
    connect(&value, &DerivedBase::failed, &tab_, &Tab::complained, Qt::UniqueConnection);
}

void Mode::watch(const std::vector<DerivedBase*>& values) {
    for (DerivedBase* value : values)
        watch(*value);
}

bool Mode::isBusy() const {
    return std::ranges::any_of(watched_, &DerivedBase::isBusy);
}

QAction* Mode::addTool(std::unique_ptr<Tool> tool) {
    const ToolInfo& about = tool->info();
    QAction* action = toolActions_->addAction(makeAction(this, about.iconName, about.name, about.key));
    action->setCheckable(true);
    about.button == ToolInfo::Labelled ? addLabelledButton(*toolBar_, action) : toolBar_->addAction(action);
    connect(action, &QAction::toggled, this, [this, chosen = tool.get()](bool isChosen) {
        if (!isChosen)
            return;
        inHand_ = chosen;
        emit toolChanged();
    });
    tools_.push_back(std::move(tool));
    action->setChecked(tools_.size() == 1);
    // A single tool is always in hand, so its button would do nothing.
    toolActions_->setVisible(tools_.size() > 1);
    return action;
}

void Mode::addTools(Tools tools) {
    if (!tools_.empty())
        toolBar_->addSeparator();
    for (std::unique_ptr<Tool>& tool : tools)
        addTool(std::move(tool));
}

void Mode::addCommands(const QList<QAction*>& actions) {
    commandGroups_.append(actions);
}

void Mode::addViewOption(QAction* action) {
    viewOptions_.append(action);
    connect(action, &QAction::toggled, this, &Mode::update);
}

void Mode::addPage(QWidget* page, const QString& title) {
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    const int index = pages_->addTab(scroller, title);
    setPageVisible(index, true);
    if (index == QSettings().value(info_.settingsGroup + "/page").toInt())
        pages_->setCurrentIndex(index);
}

int Mode::indexOfPage(const QWidget* page) const {
    int index = 0;
    while (!pages_->widget(index)->isAncestorOf(page))
        ++index;
    return index;
}

void Mode::setPageVisible(int index, bool isVisible) {
    if (pages_->isTabVisible(index) != isVisible) {
        if (!isVisible && index == pages_->currentIndex())
            pages_->setCurrentIndex(index == 0 ? 1 : 0);
        pages_->setTabVisible(index, isVisible);
    }
    int shown = 0;
    for (int each = 0; each < pages_->count(); ++each)
        shown += int{pages_->isTabVisible(each)};
    pages_->tabBar()->setVisible(shown > 1);
}

void Mode::offerPage(QWidget* page, bool isOffered) {
    if (idlePages_.contains(page) != isOffered)
        return;
    if (isOffered)
        idlePages_.remove(page);
    else
        idlePages_.insert(page);
    setPageVisible(indexOfPage(page), isOffered);
}

void Mode::showPage(QWidget* page) {
    setPageVisible(indexOfPage(page), true);
    pages_->setCurrentIndex(indexOfPage(page));
}

bool Mode::showsPage(const QWidget* page) const {
    return pages_->currentWidget()->isAncestorOf(page);
}

void Mode::coverStage(QWidget* cover) {
    if (std::exchange(cover_, cover) != cover)
        emit coverChanged();
}

void Mode::setScene(std::shared_ptr<const Scene> scene) {
    timeline_->setGlides(scene->glides());
    canvas().setScene(std::move(scene));
}

void Mode::setLegend(std::vector<Legend::Item> items) {
    legend_->present(std::move(items));
    hasLegend_ = true;
    legend_->setVisible(isActive_ && !cover_);
}

void Mode::setActive(bool active) {
    isActive_ = active;
    active ? enter() : leave();
    update();
}

void Mode::fillMenus(QMenu& puzzle, QMenu& view) const {
    for (const QList<QAction*>& group : commandGroups_) {
        puzzle.addActions(group);
        puzzle.addSeparator();
    }
    view.addActions(viewOptions_);
    view.addSeparator();
    view.addAction(timeline_->menuAction());
}

void Mode::addCommandsBeyondMenus(Commands& commands) {
    const auto enterIt = [this] { tab_.setMode(*this); };
    addCommandsOf(commands, toolActions_->actions(), tr("%1 ▸ Tools").arg(info_.name), enterIt);
    if (!isActive_) {
        // The first group, to run and to stop, means nothing from outside.
        for (const QList<QAction*>& group : commandGroups_.mid(1))
            addCommandsOf(commands, group, info_.name, enterIt);
        addCommandsOf(commands, viewOptions_, info_.name, enterIt);
    }
    for (int index = 0; index < pages_->count(); ++index) {
        QWidget* page = static_cast<QScrollArea*>(pages_->widget(index))->widget();
        const auto showIt = [this, enterIt, page] {
            enterIt();
            showPage(page);
        };
        for (const QPointer<QAbstractButton> button : page->findChildren<QAbstractButton*>()) {
            const QString name = button->accessibleName().isEmpty() ? withoutMnemonic(button->text())
                                                                    : button->accessibleName();
            if (!name.isEmpty() && button->isVisibleTo(page))
                commands.push_back({name,
                                    info_.name + " ▸ " + pages_->tabText(index),
                                    {},
                                    button->isEnabled(),
                                    [showIt, button] {
                                        showIt();
                                        if (button)
                                            button->click();
                                    }});
        }
    }
}

} // namespace triptych::ui
