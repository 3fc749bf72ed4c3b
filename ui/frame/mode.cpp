#include "ui/frame/mode.h"

#include "ui/frame/derived.h"
#include "ui/frame/tab_frame.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

namespace triptych::ui {

Mode::Mode(TabFrame& tab, ModeInfo info)
    : tab_(tab), info_(std::move(info)), run_(makeAction(this, {}, info_.runName, Qt::CTRL | Qt::Key_Return)),
      stop_(makeAction(this, {}, tr("Stop"), Qt::Key_Escape)), toolActions_(new QActionGroup(this)),
      toolBar_(makeToolBar(tr("Tools"))), viewBar_(makeToolBar(tr("View"))), legend_(new Legend),
      timeline_(new Timeline(info_.stepName, info_.settingsGroup)), banner_(new ResultBanner(run_, stop_)),
      pages_(new QTabWidget) {
    viewBar_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    pages_->setDocumentMode(true);
    pages_->setUsesScrollButtons(false);
    pages_->setTabBarAutoHide(true);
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

DocumentBase& Mode::history() {
    return tab_.document();
}

GridCanvas& Mode::canvas() const {
    return tab_.canvas();
}

void Mode::watch(DerivedBase& value) {
    connect(&value, &DerivedBase::changed, this, &Mode::update);
    // Several modes may watch one value.
    connect(&value, &DerivedBase::failed, &tab_, &Tab::complained, Qt::UniqueConnection);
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
    if (!action->icon().isNull())
        viewBar_->addAction(action);
    connect(action, &QAction::toggled, this, &Mode::update);
}

void Mode::addPage(QWidget* page, const QString& title) {
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    const int index = pages_->addTab(scroller, title);
    if (index == QSettings().value(info_.settingsGroup + "/page").toInt())
        pages_->setCurrentIndex(index);
}

void Mode::showPage(QWidget* page) {
    for (int index = 0; index < pages_->count(); ++index)
        if (pages_->widget(index)->isAncestorOf(page))
            pages_->setCurrentIndex(index);
}

void Mode::setScene(std::shared_ptr<const Scene> scene) {
    timeline_->setGlides(scene->glides());
    canvas().setScene(std::move(scene));
}

void Mode::setLegend(std::vector<Legend::Item> items) {
    legend_->present(std::move(items));
    hasLegend_ = true;
    legend_->setVisible(isActive_);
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
    puzzle.addActions(toolActions_->actions());
    view.addActions(viewOptions_);
    view.addSeparator();
    view.addActions(timeline_->actions());
}

} // namespace triptych::ui
