#include "ui/shell/menus.h"

#include "ui/frame/document.h"
#include "ui/frame/editor.h"
#include "ui/frame/preferences.h"
#include "ui/shell/appearance.h"
#include "ui/shell/command_finder.h"
#include "ui/shell/files.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual.h"
#include "ui/shell/recent_files.h"
#include "ui/shell/saving.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>
#include <iterator>
#include <utility>

namespace triptych::ui {
namespace {

/// A menu would take an ampersand for a mnemonic.
QString literal(QString text) {
    return text.replace('&', "&&");
}

QAction* addEntry(QMenu& menu, const QString& iconName, const QString& text, const QKeySequence& key,
                  std::function<void()> act) {
    QAction* action = makeAction(&menu, iconName, text, key, std::move(act));
    menu.addAction(action);
    return action;
}

/// A menu of which one entry is ticked. It asks `chosen` each time, since another window may change it.
QMenu* makeChoiceMenu(QWidget* owner, const QString& title, const QList<std::pair<QString, int>>& choices,
                      const std::function<int()>& chosen, const std::function<void(int)>& choose) {
    auto* menu = new QMenu(title, owner);
    auto* group = new QActionGroup(menu);
    for (const auto& choice : choices) {
        QAction* action =
            group->addAction(menu->addAction(choice.first, menu, [=] { choose(choice.second); }));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [=] { action->setChecked(chosen() == choice.second); });
    }
    return menu;
}

} // namespace

Menus::Menus(MainWindow& window) : QObject(&window), window_(window) {
    QMenuBar& bar = *window.menuBar();
    QMenu* file = bar.addMenu(tr("&File"));
    edit_ = bar.addMenu(tr("&Edit"));
    view_ = bar.addMenu(tr("&View"));
    puzzle_ = bar.addMenu(tr("&Puzzle"));
    examples_ = bar.addMenu(tr("E&xamples"));
    buildEditMenu(*edit_);
    buildFileMenu(*file);
    buildHelpMenu(*bar.addMenu(tr("&Help")));
    buildChoices();
    fillExamples();
    connect(&window.workspace(), &Workspace::currentChanged, this, &Menus::followTab);
    for (const Tab* tab : window.workspace().tabs()) {
        connect(tab, &Tab::commandsChanged, this, &Menus::followTab);
        connect(tab, &Tab::undoableChanged, this, &Menus::followHistory);
    }
    followTab();
}

void Menus::buildFileMenu(QMenu& menu) {
    Workspace& workspace = window_.workspace();
    QToolBar& bar = workspace.toolBar();
    addEntry(menu, "new", tr("&New"), Qt::CTRL | Qt::Key_N, [this] { window_.startBlank(); });
    addEntry(menu, {}, tr("New &Window"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
             [this] { window_.openAnother(); });
    addLabelledButton(bar, addEntry(menu, "open", tr("&Open…"), Qt::CTRL | Qt::Key_O,
                                    [this] { window_.opener().askAndOpen(); }));
    recent_ = menu.addMenu(tr("Open &Recent"));
    connect(recent_, &QMenu::aboutToShow, this, &Menus::fillRecentFiles);
    addEntry(menu, {}, tr("C&heck an Answer…"), {}, [this] { window_.opener().askAndOpen(); });
    menu.addSeparator();
    addLabelledButton(bar, addEntry(menu, "save", tr("&Save"), Qt::CTRL | Qt::Key_S,
                                    [&] { save(workspace, workspace.current()); }));
    addEntry(menu, {}, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
             [&] { saveAs(workspace, workspace.current()); });

    exports_ = menu.addMenu(icon("export"), tr("&Export"));
    addLabelledButton(bar, exports_->menuAction());
    connect(exports_, &QMenu::aboutToShow, this, &Menus::fillExports);
    const auto addPicture = [this](const QString& text, const QKeySequence& key, PictureKind kind) {
        addEntry(*exports_, {}, text, key, [this, kind] { window_.exporter().exportPicture(kind); });
    };
    exports_->addSeparator();
    addPicture(tr("Picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, PictureKind::Still);
    addPicture(tr("Animation…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, PictureKind::Animation);
    addPicture(tr("Storyboard…"), {}, PictureKind::Storyboard);
    addEntry(*exports_, {}, tr("Booklet…"), {}, [this] { window_.exporter().exportBooklet(); });
    pictureExports_ = exports_->actions();

    menu.addSeparator();
    addEntry(menu, {}, tr("&Close Window"), Qt::CTRL | Qt::Key_W, [this] { window_.close(); });
    addEntry(menu, {}, tr("&Quit"), Qt::CTRL | Qt::Key_Q, QApplication::closeAllWindows);
}

void Menus::buildEditMenu(QMenu& menu) {
    Workspace& workspace = window_.workspace();
    undo_ = addEntry(menu, "undo", tr("&Undo"), Qt::CTRL | Qt::Key_Z,
                     [&] { workspace.current().undoable().undo(); });
    redo_ = addEntry(menu, "redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                     [&] { workspace.current().undoable().redo(); });
    redo_->setShortcuts({redo_->shortcut(), Qt::CTRL | Qt::Key_Y});
    QToolBar& bar = workspace.toolBar();
    historyButtons_ = {bar.addWidget(makeToolButton(undo_)), bar.addWidget(makeToolButton(redo_)),
                       bar.addSeparator()};
    menu.addSeparator();
    addEntry(menu, {}, tr("&Copy as Text"), Qt::CTRL | Qt::Key_C, [this] {
        if (Editor* editor = window_.workspace().current().editor(); !editor || !editor->copy())
            window_.exporter().copyText();
    });
    addEntry(menu, {}, tr("Copy as P&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
             [this] { window_.exporter().copyPicture(); });
    copyAs_ = menu.addMenu(tr("Copy &Other Text"));
    connect(copyAs_, &QMenu::aboutToShow, this, &Menus::fillExports);
    addEntry(menu, {}, tr("&Paste"), Qt::CTRL | Qt::Key_V, [this] {
        const QMimeData* content = QApplication::clipboard()->mimeData();
        if (Editor* editor = window_.workspace().current().editor();
            !editor || !content || !editor->paste(*content))
            window_.receive(content);
    });
    lastingEdits_ = menu.actions().size();
}

void Menus::buildHelpMenu(QMenu& menu) {
    const auto showManual = [this](const QString& page) {
        if (!manual_)
            manual_ = new Manual(&window_);
        manual_->showPage(page);
        manual_->show();
        manual_->raise();
        manual_->activateWindow();
    };
    QAction* find =
        addEntry(menu, "search", tr("&Find a Command…"), Qt::CTRL | Qt::Key_K, [this] { findCommand(); });
    find->setIconText(tr("Commands"));
    addLabelledButton(window_.workspace().toolBar(), find);
    menu.addSeparator();
    addEntry(menu, {}, tr("&Getting Started"), {}, [showManual] { showManual("getting-started.md"); });
    addEntry(menu, "help", tr("&Manual"), Qt::Key_F1,
             [this, showManual] { showManual(window_.workspace().current().info().manualPage); });
    addEntry(menu, {}, tr("&Keys and Files"), Qt::SHIFT | Qt::Key_F1,
             [showManual] { showManual("workbench.md"); });
    addEntry(menu, {}, tr("&About Triptych"), {}, [this] {
        QMessageBox::about(
            &window_, tr("About Triptych"),
            tr("Triptych %1\nA workbench for three grid puzzles.\n\nFree software under the MIT "
               "licence, built with Qt %2.")
                .arg(QApplication::applicationVersion(), qVersion()));
    });
}

void Menus::buildChoices() {
    themes_ = makeChoiceMenu(
        &window_, tr("&Theme"), {{tr("&System"), 0}, {tr("&Light"), 1}, {tr("&Dark"), 2}},
        [] { return static_cast<int>(themeChoice()); },
        [](int choice) { chooseTheme(static_cast<ThemeChoice>(choice)); });
    timeLimits_ = makeChoiceMenu(&window_, tr("Time &Limit"),
                                 {{tr("10 Seconds"), 10},
                                  {tr("30 Seconds"), 30},
                                  {tr("1 Minute"), 60},
                                  {tr("5 Minutes"), 300},
                                  {tr("10 Minutes"), 600},
                                  {tr("None"), 0}},
                                 timeLimitSeconds, setTimeLimitSeconds);
}

void Menus::fillExamples() {
    for (Tab* tab : window_.workspace().tabs()) {
        examples_->addSeparator();
        QMap<QString, QMenu*> groups{{QString(), examples_}};
        for (const Example& example : tab->info().examples) {
            QMenu*& menu = groups[example.group];
            if (!menu)
                menu = examples_->addMenu(icon(tab->info().iconName), example.group);
            addEntry(*menu, menu == examples_ ? tab->info().iconName : QString(), example.title, {},
                     [=, this] { window_.opener().openExample(*tab, example); });
        }
    }
}

void Menus::fillRecentFiles() {
    recent_->clear();
    const QStringList paths = recentFiles();
    for (const QString& path : paths)
        addEntry(*recent_, {}, literal(fileNameOf(path) + "  —  " + QFileInfo(path).path()), {},
                 [this, path] { window_.opener().openFiles({path}); });
    recent_->addSeparator();
    addEntry(*recent_, {}, tr("Clear the List"), {}, clearRecentFiles)->setEnabled(!paths.isEmpty());
}

void Menus::fillExports() {
    copyAs_->clear();
    for (QAction* action : exports_->actions())
        if (!pictureExports_.contains(action))
            delete action;
    for (const TextExport& offer : window_.workspace().current().textExports()) {
        const QString title = offer.title;
        exports_->insertAction(pictureExports_.constFirst(),
                               addEntry(*exports_, {}, title + "…", {},
                                        [this, title] { window_.exporter().exportText(title); }));
        if (offer.files.size() == 1)
            addEntry(*copyAs_, {}, title, {}, [this, title] { window_.exporter().copyText(title); });
    }
}

void Menus::findCommand() {
    commitTyping();
    fillExports();
    fillRecentFiles();
    Commands commands;
    addCommandsOf(commands, window_.menuBar()->actions(), {});
    std::ranges::move(window_.workspace().current().commandsBeyondMenus(), std::back_inserter(commands));
    (new CommandFinder(&window_, commands))->open();
}

void Menus::followTab() {
    for (QAction* action : edit_->actions().mid(lastingEdits_))
        edit_->removeAction(action);
    if (const Editor* editor = window_.workspace().current().editor())
        edit_->addActions(editor->commands());
    view_->clear();
    puzzle_->clear();
    view_->addActions(window_.workspace().actions());
    view_->addMenu(themes_);
    view_->addAction(window_.presenter().toggleAction());
    view_->addSeparator();
    window_.workspace().current().fillMenus(*puzzle_, *view_);
    puzzle_->addSeparator();
    puzzle_->addMenu(timeLimits_);
    followHistory();
}

void Menus::followHistory() {
    const DocumentBase& document = window_.workspace().current().undoable();
    const QUndoStack& history = document.history();
    undo_->setEnabled(history.canUndo() || document.isInStroke());
    redo_->setEnabled(history.canRedo());
    for (QAction* button : std::as_const(historyButtons_))
        button->setVisible(history.count() > 0);
    // A tool bar enables a widget along with the action that holds it.
    historyButtons_[0]->setEnabled(undo_->isEnabled());
    historyButtons_[1]->setEnabled(redo_->isEnabled());
    undo_->setText(tr("&Undo %1").arg(history.undoText()).trimmed());
    redo_->setText(tr("&Redo %1").arg(history.redoText()).trimmed());
}

} // namespace triptych::ui
