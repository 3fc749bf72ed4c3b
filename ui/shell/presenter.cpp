#include "ui/shell/presenter.h"

#include "ui/shell/main_window.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QStatusBar>

namespace triptych::ui {

Presenter::Presenter(MainWindow& window)
    : QObject(&window), window_(window), toggle_(makeSwitch(this, tr("Present"), Qt::Key_F11)) {
    connect(toggle_, &QAction::toggled, this, &Presenter::setPresenting);
    for (const int steps : {-1, 1}) {
        QAction* click = clicks_.emplace_back(new QAction(this));
        click->setShortcut(steps < 0 ? Qt::Key_PageUp : Qt::Key_PageDown);
        connect(click, &QAction::triggered, this,
                [this, steps] { window_.workspace().current().step(steps); });
    }
    window.installEventFilter(this);
}

void Presenter::setPresenting(bool isPresenting) {
    commitTyping();
    // The keys of a hidden menu bar work only if the window holds its menus too.
    for (QAction* action : window_.menuBar()->actions() + clicks_)
        isPresenting ? window_.addAction(action) : window_.removeAction(action);
    window_.menuBar()->setVisible(!isPresenting);
    window_.statusBar()->setVisible(!isPresenting);
    window_.workspace().setPresenting(isPresenting);
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, isPresenting));
}

bool Presenter::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        toggle_->setChecked(false);
    return false;
}

} // namespace triptych::ui
