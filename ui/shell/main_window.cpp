#include "ui/shell/main_window.h"

#include "ui/frame/document.h"
#include "ui/shell/appearance.h"
#include "ui/shell/files.h"
#include "ui/shell/menus.h"
#include "ui/shell/saving.h"
#include "ui/widgets/focus_order.h"

#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QUrl>
#include <QtEvents>

#include <algorithm>

namespace triptych::ui {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto currentTabKey = "window/tab";

QString originKey(const Tab& tab) {
    return tab.info().kind + "/lastDocument";
}

} // namespace

MainWindow::MainWindow(TabFactory makeTabs)
    : makeTabs_(std::move(makeTabs)), workspace_(new Workspace(makeTabs_())),
      exporter_(new Exporter(*workspace_)), presenter_(new Presenter(*this)), opener_(*workspace_),
      recovery_(*workspace_) {
    setCentralWidget(workspace_);
    setAcceptDrops(true);
    buildStatusBar();
    new Menus(*this);
    connect(workspace_, &Workspace::statusChanged, this, &MainWindow::updateTitle);
    connect(workspace_, &Workspace::currentChanged, this, &MainWindow::updateTitle);
    connect(&recovery_, &Recovery::failed, this,
            [this](const QString& message) { workspace_->problems().announce(message); });
    for (Tab* tab : workspace_->tabs()) {
        connect(tab, &Tab::exportRequested, exporter_, &Exporter::exportText);
        connect(tab, &Tab::openRequested, &opener_, &Opener::askAndOpen);
        const Example& first = tab->info().examples.front();
        Opener::load(*tab, examplePath(first));
        tab->document().startAfresh(first.title, {});
    }

    // Only now, since under a style sheet Qt restyles all of a widget each time that it gets a parent.
    applyChosenTheme();

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
    if (Tab* last = workspace_->tabOfKind(settings.value(currentTabKey).toString()))
        workspace_->setCurrent(*last);
    workspace_->current().setFocus();
}

MainWindow::~MainWindow() {
    // A field that loses the focus as the window falls apart must not edit a tab that is half gone.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
}

void MainWindow::buildStatusBar() {
    auto* lines = new QStackedWidget;
    for (Tab* tab : workspace_->tabs())
        lines->addWidget(tab->statusLine());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setMinimumHeight(fontMetrics().height() + 12);
    statusBar()->addWidget(lines, 1);
    statusBar()->addPermanentWidget(exporter_);
    connect(workspace_, &Workspace::currentChanged, lines,
            [this, lines] { lines->setCurrentWidget(workspace_->current().statusLine()); });
    connect(workspace_, &Workspace::succeeded, this,
            [this](const QString& message) { statusBar()->showMessage("  " + message, 4000); });
}

void MainWindow::updateTitle() {
    const DocumentBase& document = workspace_->current().document();
    // Doubled, Qt's placeholder for the asterisk stands for itself.
    setWindowTitle(document.name().replace("[*]", "[*][*]") + "[*] - " + workspace_->current().info().title +
                   " - Triptych");
    setWindowModified(document.isModified());
}

void MainWindow::startBlank() {
    Tab& tab = workspace_->current();
    if (!mayDiscard(*workspace_, tab))
        return;
    tab.clear();
    tab.document().startAfresh(tr("Untitled"), {});
    workspace_->setOrigin(tab, {});
}

MainWindow* MainWindow::openAnother() {
    auto* window = new MainWindow(makeTabs_);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->move(pos() + QPoint(32, 32));
    window->show();
    return window;
}

void MainWindow::receive(const QMimeData* content) {
    QStringList paths;
    for (const QUrl& url : content ? content->urls() : QList<QUrl>())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    if (!paths.isEmpty())
        opener_.openFiles(paths);
    else if (content && content->hasText())
        opener_.paste(content->text());
    else
        workspace_->problems().announce(tr("There is no text or file to paste."));
}

void MainWindow::reopenLastDocuments() {
    const QSettings settings;
    for (Tab* tab : workspace_->tabs())
        if (const QStringList origin = settings.value(originKey(*tab)).toStringList();
            origin.size() == 2 && QFileInfo(origin[1]).isFile())
            opener_.reopen(*tab, {origin[0], origin[1]});
}

void MainWindow::offerRecovery() {
    const auto folders = RecoveryFolder::claimAbandoned();
    QStringList names;
    for (const auto& folder : folders)
        for (const RecoveryFolder::Entry& entry : folder->entries()) {
            const Tab* tab = workspace_->tabOfKind(entry.kind);
            names.append(tr("“%1” in %2").arg(entry.name, tab ? tab->info().title : entry.kind));
        }
    if (names.isEmpty())
        return;
    const auto restoreAll = [this, folders] {
        for (const auto& folder : folders)
            (hasRoomFor(*folder) ? this : openAnother())->restore(*folder);
    };
    const auto discardAll = [folders] { std::ranges::for_each(folders, &RecoveryFolder::removeAll); };
    workspace_->offers().announce(
        tr("Triptych did not close properly, and kept your unsaved work: %1.").arg(names.join(", ")),
        {{tr("Restore"), restoreAll}, {tr("Discard"), discardAll}});
}

bool MainWindow::hasRoomFor(const RecoveryFolder& folder) const {
    return std::ranges::none_of(folder.entries(), [this](const RecoveryFolder::Entry& entry) {
        Tab* tab = workspace_->tabOfKind(entry.kind);
        return tab && tab->document().isModified();
    });
}

void MainWindow::restore(RecoveryFolder& folder) {
    for (const RecoveryFolder::Entry& entry : folder.entries()) {
        try {
            Tab* tab = workspace_->tabOfKind(entry.kind);
            if (!tab)
                throw FileError({});
            Opener::load(*tab, entry.file);
            tab->document().startAfresh(entry.name, entry.path);
            workspace_->setFingerprint(*tab, entry.fingerprint);
            tab->document().markUnsaved();
            workspace_->setCurrent(*tab);
        } catch (const std::runtime_error&) {
            workspace_->problems().announce(
                tr("The copy of “%1” is damaged and could not be restored. It is now %2.")
                    .arg(entry.name, QDir::toNativeSeparators(folder.setAside(entry))));
        }
    }
    if (recovery_.flush())
        folder.removeAll();
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocusIn(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->ignore();
    if (!exporter_->cancelForClosing())
        return;
    for (Tab* tab : workspace_->tabs())
        if (!mayDiscard(*workspace_, *tab))
            return;
    recovery_.discard();
    presenter_->toggleAction()->setChecked(false);
    QSettings settings;
    for (Tab* tab : workspace_->tabs())
        if (const auto origin = workspace_->origin(*tab))
            settings.setValue(originKey(*tab), QStringList{origin->name, origin->path});
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(currentTabKey, workspace_->current().info().kind);
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Always a copy: to accept a move would tell the sender to delete the original.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    receive(event->mimeData());
}

} // namespace triptych::ui
