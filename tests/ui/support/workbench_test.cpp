#include "tests/ui/support/workbench_test.h"

#include "ui/frame/document.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QScrollArea>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTest>
#include <QWindow>

namespace triptych::ui {
namespace {

void require(bool condition, const QString& complaint) {
    if (!condition)
        throw std::runtime_error(complaint.toStdString());
}

QAction* entryOf(const QWidget& menu, const QString& title) {
    for (QAction* action : menu.actions())
        if (action->text().remove('&') == title && action->isEnabled())
            return action;
    throw std::runtime_error("no enabled menu entry " + title.toStdString());
}

const QListWidgetItem& cardIn(const QListWidget& picker, const QString& title) {
    const auto cards = picker.findItems(title, Qt::MatchContains);
    require(!cards.isEmpty(), "no level " + title);
    return *cards.front();
}

void scrollTo(QWidget& widget) {
    QCoreApplication::processEvents();
    for (QWidget* above = widget.parentWidget(); above; above = above->parentWidget())
        if (auto* scroller = qobject_cast<QScrollArea*>(above))
            scroller->ensureWidgetVisible(&widget);
}

} // namespace

WorkbenchTest::WorkbenchTest(TabFactory makeTabs) : makeTabs_(std::move(makeTabs)) {
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialog(); });
    dialogWatch_.start(5);
    restart();
}

WorkbenchTest::~WorkbenchTest() {
    EXPECT_TRUE(answers_.empty()) << "an expected dialog never came";
    if (held_ != Qt::NoButton)
        mouseUp();
}

void WorkbenchTest::restart() {
    window_.reset();
    // As in a new process. Under the last window's style sheet, the next takes three times as long to build.
    qApp->setStyleSheet({});
    window_ = std::make_unique<MainWindow>(makeTabs_);
    window_->resize(1280, 720);
    window_->show();
    window_->offerRecovery();
    require(QTest::qWaitForWindowActive(window_.get()), "the window never became active");
    settle();
}

TabFrame& WorkbenchTest::frame() const {
    return dynamic_cast<TabFrame&>(window_->workspace().current());
}

int WorkbenchTest::undoSteps() const {
    return frame().document().history().index();
}

std::string WorkbenchTest::problem() const {
    return window_->workspace().problems().message().toStdString();
}

bool WorkbenchTest::waitFor(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

void WorkbenchTest::settle() {
    require(waitFor([this] {
                return !window_->opener().isBusy() && !window_->exporter().isBusy() &&
                       verdict().tone != Tone::Working;
            }),
            "the window never settled");
    reactivate();
}

void WorkbenchTest::reactivate() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // With no window manager, nobody hands the focus back after a dialog or a menu.
    if (window_->isVisible() && (!window_->isActiveWindow() || !QGuiApplication::focusWindow())) {
        window_->activateWindow();
        require(QTest::qWaitForWindowActive(window_.get()), "the window never became active again");
    }
}

QPoint WorkbenchTest::pointOf(Cell place) const {
    return frame().canvas().mapTo(window_.get(), frame().canvas().viewport().centreOf(place).toPoint());
}

QPoint WorkbenchTest::withinWindow(QPoint point) const {
    const QSize size = window_->windowHandle()->size();
    return {qBound(1, point.x(), size.width() - 1), qBound(1, point.y(), size.height() - 1)};
}

void WorkbenchTest::mouseDown(Cell place, Qt::MouseButton button) {
    QCoreApplication::processEvents();
    mouseTo(place);
    held_ = button;
    QTest::mousePress(window_->windowHandle(), button, {}, pointer_);
}

void WorkbenchTest::mouseTo(Cell place) {
    pointer_ = withinWindow(pointOf(place));
    QTest::mouseMove(window_->windowHandle(), pointer_);
}

void WorkbenchTest::mouseUp() {
    QTest::mouseRelease(window_->windowHandle(), std::exchange(held_, Qt::NoButton), {},
                        withinWindow(pointer_));
}

void WorkbenchTest::click(Cell place, Qt::MouseButton button) {
    mouseDown(place, button);
    mouseUp();
}

void WorkbenchTest::drag(Cell from, Cell to, Qt::MouseButton button) {
    mouseDown(from, button);
    mouseTo(to);
    mouseUp();
}

void WorkbenchTest::clickAt(QWidget& widget, QPoint point) {
    scrollTo(widget);
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), point));
}

void WorkbenchTest::moveTo(QWidget& widget, QPoint point) {
    scrollTo(widget);
    QTest::mouseMove(widget.window()->windowHandle(), widget.mapTo(widget.window(), point));
}

void WorkbenchTest::clickButton(const QString& name) {
    QCoreApplication::processEvents();
    for (QAbstractButton* button : window_->findChildren<QAbstractButton*>())
        if (button->isVisible() && (button->text().remove('&') == name || button->accessibleName() == name))
            return clickAt(*button, {8, button->height() / 2});
    require(false, "no visible button " + name);
}

void WorkbenchTest::showPage(const QString& title) {
    for (QTabBar* bar : window_->findChildren<QTabBar*>())
        for (int index = 0; bar->isVisible() && index < bar->count(); ++index)
            if (bar->isTabVisible(index) && bar->tabText(index).startsWith(title))
                return clickAt(*bar, bar->tabRect(index).center());
    require(false, "no page " + title);
}

void WorkbenchTest::chooseMenu(const QStringList& path) {
    QMenuBar* bar = window_->menuBar();
    QAction* entry = entryOf(*bar, path.front());
    // A menu ignores clicks until the pointer has been somewhere.
    moveTo(*bar, bar->actionGeometry(entry).center());
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(entry).center());
    for (const QString& title : path.mid(1)) {
        QMenu* menu = entry->menu();
        require(waitFor([menu] { return menu->isVisible(); }), "a menu never opened");
        entry = entryOf(*menu, title);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
    }
}

void WorkbenchTest::choosePuzzleCommand(const QString& title) {
    chooseMenu({"Puzzle", title});
    reactivate();
}

void WorkbenchTest::runCommand(const QString& words) {
    bool isTyped = false;
    onDialog([&](QDialog& finder) {
        auto* box = finder.findChild<QLineEdit*>();
        QTest::keyClicks(box, words);
        QTest::keyClick(box, Qt::Key_Return);
        isTyped = true;
    });
    // The finder comes before any dialog that the command opens.
    std::rotate(answers_.begin(), answers_.end() - 1, answers_.end());
    press(Qt::CTRL | Qt::Key_K);
    require(waitFor([&] { return isTyped; }), "the finder never came");
    reactivate();
}

void WorkbenchTest::playLevel(const QString& title) {
    press(Qt::ALT | Qt::Key_3);
    press(Qt::ALT | Qt::Key_Home);
    auto& picker = control<QListWidget>("Levels");
    const QListWidgetItem& card = cardIn(picker, title);
    picker.scrollToItem(&card);
    clickAt(*picker.viewport(), picker.visualItemRect(&card).center());
    settle();
}

QString WorkbenchTest::cardOf(const QString& title) const {
    return cardIn(control<QListWidget>("Levels"), title).data(Qt::AccessibleDescriptionRole).toString();
}

bool WorkbenchTest::isCelebrating() const {
    return frame().canvas().findChild<QWidget*>("confetti") != nullptr;
}

void WorkbenchTest::press(const QKeySequence& keys) {
    QCoreApplication::processEvents();
    require(QGuiApplication::focusWindow(), "no window has the focus");
    QTest::keySequence(QGuiApplication::focusWindow(), keys);
}

void WorkbenchTest::type(const QString& text) {
    for (const QChar character : text)
        QTest::keyClick(QGuiApplication::focusWindow(), character.toLatin1());
}

void WorkbenchTest::fillIn(const QString& name, const QString& text) {
    QWidget& field = find(name);
    clickAt(field, {12, field.height() / 2});
    press(QKeySequence::SelectAll);
    text.isEmpty() ? press(Qt::Key_Delete) : type(text);
    press(Qt::Key_Return);
}

QWidget& WorkbenchTest::find(const QString& name) const {
    QCoreApplication::processEvents();
    for (QWidget* widget : window_->findChildren<QWidget*>())
        if (widget->isVisible() && widget->accessibleName() == name)
            return *widget;
    throw std::runtime_error("no visible control " + name.toStdString());
}

std::string WorkbenchTest::visibleText() const {
    QStringList lines;
    for (const QLabel* label : window_->findChildren<QLabel*>())
        if (label->isVisible())
            lines.append(label->text());
    return lines.join('\n').toStdString();
}

void WorkbenchTest::onDialog(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void WorkbenchTest::onFileDialog(const std::string& path) {
    onDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(QString::fromStdString(path));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WorkbenchTest::onQuestion(QMessageBox::StandardButton button) {
    onDialog([button](QDialog& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

void WorkbenchTest::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("answered").toBool())
        return;
    dialog->setProperty("answered", true);
    if (answers_.empty()) {
        ADD_FAILURE() << "an unexpected dialog: " << dialog->windowTitle().toStdString();
        return dialog->reject();
    }
    // Outside this timer's slot, so that the timer can still answer a dialog that this one opens.
    QTimer::singleShot(0, dialog, [dialog, answer = std::move(answers_.front())] { answer(*dialog); });
    answers_.pop_front();
}

void WorkbenchTest::paste(const std::string& text) {
    QApplication::clipboard()->setText(QString::fromStdString(text));
    frame().setFocus();
    press(QKeySequence::Paste);
    settle();
}

void WorkbenchTest::openFile(const std::string& path) {
    // The file dialog comes before any question that the caller has announced.
    onFileDialog(path);
    std::rotate(answers_.begin(), answers_.end() - 1, answers_.end());
    press(QKeySequence::Open);
    settle();
}

std::string WorkbenchTest::exportText(const QString& title) {
    const std::string path = scratch.path("exported.txt");
    std::filesystem::remove(path);
    onFileDialog(path);
    chooseMenu({"File", "Export", title + "…"});
    settle();
    return test::contentsOf(path);
}

std::string WorkbenchTest::nameOfferedFor(const QString& title) {
    QString path;
    onDialog([&path](QDialog& dialog) {
        path = dynamic_cast<QFileDialog&>(dialog).selectedFiles().value(0);
        dialog.reject();
    });
    chooseMenu({"File", "Export", title + "…"});
    reactivate();
    return QFileInfo(path).fileName().toStdString();
}

std::string WorkbenchTest::saveDocument(const std::string& name) {
    std::filesystem::remove(scratch.path(name));
    onFileDialog(scratch.path(name));
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    settle();
    return scratch.path(name);
}

} // namespace triptych::ui
