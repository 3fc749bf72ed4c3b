#include "ui/shell/workspace.h"

#include "ui/frame/document.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QKeyEvent>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

namespace triptych::ui {
namespace {

constexpr QMargins usualMargins(10, 4, 10, 0);

} // namespace

Workspace::Workspace(std::vector<Tab*> tabs)
    : tabs_(std::move(tabs)), tabBar_(new QTabBar), toolBar_(makeToolBar(tr("File"))),
      problems_(new NoticeBar(Tone::Warning)), offers_(new NoticeBar(Tone::Neutral)),
      notes_(new NoticeBar(Tone::Neutral)), stack_(new QStackedWidget) {
    tabBar_->setObjectName("puzzles");
    tabBar_->setAccessibleName(tr("Puzzles"));
    tabBar_->setIconSize({20, 20});
    tabBar_->setUsesScrollButtons(false);
    for (Tab* tab : tabs_) {
        const int index = tabBar_->addTab(icon(tab->info().iconName, &Theme::accent), tab->info().title);
        stack_->addWidget(tab);
        QAction* choose =
            makeAction(this, tab->info().iconName, tab->info().title,
                       Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), [this, tab] { setCurrent(*tab); });
        addAction(choose);
        tabBar_->setTabToolTip(index, choose->toolTip());
        connect(&tab->document(), &DocumentBase::statusChanged, this, &Workspace::updateTitles);
        connect(&tab->document().history(), &QUndoStack::indexChanged, notes_, &QWidget::hide);
        connect(tab, &Tab::informed, this, &Workspace::succeeded);
        connect(tab, &Tab::complained, this,
                [this](const QString& message) { problems_->announce(message); });
    }
    connect(tabBar_, &QTabBar::currentChanged, this, [this](int index) {
        stack_->setCurrentIndex(index);
        if (!tabBar_->hasFocus())
            current().setFocus();
        emit currentChanged();
    });

    layOutColumn(this, {makeRow({tabBar_, spacer(), toolBar_}), offers_, problems_, notes_, {stack_, 1}}, 8,
                 usualMargins);
}

Tab& Workspace::current() const {
    return *tabs_[stack_->currentIndex()];
}

void Workspace::setCurrent(Tab& tab) {
    tabBar_->setCurrentIndex(stack_->indexOf(&tab));
}

Tab* Workspace::tabOfKind(const QString& kind) const {
    for (Tab* tab : tabs_)
        if (tab->info().kind == kind)
            return tab;
    return nullptr;
}

std::optional<Workspace::Origin> Workspace::origin(Tab& tab) const {
    if (const DocumentBase& document = tab.document(); !document.path().isEmpty())
        return Origin{document.name(), document.path()};
    return origins_.contains(&tab) ? std::optional(origins_.value(&tab)) : std::nullopt;
}

void Workspace::setPresenting(bool isPresenting) {
    tabBar_->setVisible(!isPresenting);
    toolBar_->setVisible(!isPresenting);
    layout()->setContentsMargins(isPresenting ? QMargins() : usualMargins);
    for (Tab* tab : tabs_)
        tab->setPresenting(isPresenting);
    current().setFocus();
}

void Workspace::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || (problems_->isHidden() && notes_->isHidden()))
        return QWidget::keyPressEvent(event);
    problems_->hide();
    notes_->hide();
}

void Workspace::updateTitles() {
    for (int index = 0; index < tabBar_->count(); ++index) {
        const QString title = tabs_[index]->info().title;
        const bool isModified = tabs_[index]->document().isModified();
        if (const QString shown = isModified ? title + " •" : title; shown != tabBar_->tabText(index)) {
            tabBar_->setTabText(index, shown);
            tabBar_->setAccessibleTabName(index, isModified ? tr("%1, unsaved").arg(title) : title);
        }
    }
    emit statusChanged();
}

} // namespace triptych::ui
