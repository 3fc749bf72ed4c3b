#pragma once

#include "tests/support/files.h"
#include "ui/frame/tab_frame.h"
#include "ui/shell/main_window.h"

#include <QMessageBox>

#include <gmock/gmock.h>

#include <deque>

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace triptych::ui {

/// Drives a real window with mouse and key events, as a user would. Settings start empty in each test.
/// Whatever cannot be found on screen throws, which fails the test.
class WorkbenchTest : public testing::Test {
protected:
    explicit WorkbenchTest(TabFactory makeTabs);
    ~WorkbenchTest() override;

    /// Destroys the window without closing it, and shows a new one.
    void restart();
    MainWindow& window() const { return *window_; }
    TabFrame& frame() const;
    const Verdict& verdict() const { return frame().mode().banner().verdict(); }
    Timeline& timeline() const { return frame().mode().timeline(); }
    int undoSteps() const;
    std::string problem() const;
    std::string note() const { return window().workspace().notes().message().toStdString(); }

    [[nodiscard]] static bool waitFor(const std::function<bool()>& condition);
    /// Until nothing is being opened or exported, and the current tab is not working.
    void settle();
    /// Gives the window the keys back after a menu or a dialog.
    void reactivate();

    void mouseDown(Cell place, Qt::MouseButton button = Qt::LeftButton);
    void mouseTo(Cell place);
    void mouseUp();
    void click(Cell place, Qt::MouseButton button = Qt::LeftButton);
    /// With a mouse event at the two ends alone.
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton);
    static void clickAt(QWidget& widget, QPoint point);
    static void moveTo(QWidget& widget, QPoint point);
    /// By its text or its accessible name.
    void clickButton(const QString& name);
    void showPage(const QString& title);
    /// Titles without ampersands, from the menu bar down.
    void chooseMenu(const QStringList& path);

    /// An entry of the Puzzle menu; the window then has the keys again.
    void choosePuzzleCommand(const QString& title);
    /// Through Find a Command; runs the first that it offers.
    void runCommand(const QString& words);

    /// Goes to Play and clicks the card whose title holds these words.
    void playLevel(const QString& title);
    /// What its card says under the picture; the picker must be on screen.
    QString cardOf(const QString& title) const;
    bool isCelebrating() const;

    /// To the focused control.
    static void press(const QKeySequence& keys);
    static void type(const QString& text);
    /// Clicks the field of this accessible name, replaces its text and presses Enter.
    void fillIn(const QString& name, const QString& text);

    /// The visible one with this accessible name.
    template <typename Widget = QWidget>
    Widget& control(const QString& name) const {
        return dynamic_cast<Widget&>(find(name));
    }
    /// The text of every visible label, a line each.
    std::string visibleText() const;

    // Dialogs block, so say beforehand what to do with each, in order. One that comes unannounced, or is
    // announced and never comes, fails the test.
    void onDialog(std::function<void(QDialog&)> answer);
    void onFileDialog(const std::string& path);
    void onQuestion(QMessageBox::StandardButton button);

    // These settle before they return.
    void paste(const std::string& text);
    void openFile(const std::string& path);
    /// Through the Export menu to a scratch file, whose contents it returns.
    std::string exportText(const QString& title);
    /// The file's name that an export's dialog offers.
    std::string nameOfferedFor(const QString& title);
    /// Through Save As; returns the path.
    std::string saveDocument(const std::string& name = "saved.triptych");

    test::ScratchFolder scratch;

private:
    QWidget& find(const QString& name) const;
    QPoint pointOf(Cell place) const;
    /// A window can shrink under the pointer, as when presenting ends.
    QPoint withinWindow(QPoint point) const;
    void answerDialog();

    TabFactory makeTabs_;
    std::unique_ptr<MainWindow> window_;
    Qt::MouseButton held_ = Qt::NoButton;
    QPoint pointer_;
    std::deque<std::function<void(QDialog&)>> answers_;
    QTimer dialogWatch_;
};

} // namespace triptych::ui
