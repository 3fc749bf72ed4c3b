#pragma once

#include "ui/frame/mode.h"
#include "ui/frame/tab.h"
#include "ui/frame/tool_driver.h"

#include <QPointer>

class QBoxLayout;
class QLabel;
class QSplitter;
class QTabBar;

namespace triptych::ui {

class ResultStrip;

/// The layout and habits that all tabs share: tools over a canvas over a timeline, and beside them the mode
/// switch, the result and pages of controls. The canvas, with its zoom, is the tab's; the rest is the mode's.
class TabFrame : public Tab {
    Q_OBJECT

public:
    const TabInfo& info() const final { return info_; }
    DocumentBase& undoable() final { return mode_->history(); }
    Film film() const final;
    void fillMenus(QMenu& puzzle, QMenu& view) final;
    Commands commandsBeyondMenus() final;
    Editor* editor() final { return mode_->editor(); }
    void setPresenting(bool isPresenting) final;
    void step(int steps) final;
    QWidget* statusLine() final { return statusLine_; }

    GridCanvas& canvas() const { return *canvas_; }
    Mode& mode() const { return *mode_; }
    const QList<Mode*>& modes() const { return modes_; }
    void setMode(Mode& mode);
    /// By default the document holds one puzzle, and has no noun for it.
    virtual PuzzleRow documentRow() { return {}; }

protected:
    explicit TabFrame(TabInfo info);

    /// The tab opens in the first. Make each a member that is declared after the document.
    void addMode(Mode& mode);

    /// For documentRow(), if the document is a ListDocument.
    template <typename List>
    static PuzzleRow rowOfList(List& list, const QString& noun) {
        return {noun, list.currentIndex(), list.count(), [&list](int index) { list.setCurrentIndex(index); },
                placeInList(noun, list.currentIndex(), list.count())};
    }

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildStage();
    QWidget* buildSidePanel();
    void buildStatusLine();
    void buildTurningKeys();
    static QString placeInList(const QString& noun, int current, int count);
    void rememberLayout();
    QList<QWidget*> partsAsOnScreen() const;
    void showWidgetsOf(const Mode& mode, bool isShown);
    void showStage();
    void updateTurningKeys();
    void offerModes();
    void takeUpTool();
    void updateStatusLine();
    void updateResultStrip();

    TabInfo info_;
    QList<Mode*> modes_;
    QPointer<Mode> mode_;
    QActionGroup* modeActions_;
    QTabBar* modeSwitch_;
    QToolBar* zoomBar_;
    GridCanvas* canvas_;
    ToolDriver toolDriver_;
    ResultStrip* resultStrip_;
    /// Previous and Next.
    QList<QAction*> turningKeys_;
    /// What stands in the canvas's place, or null.
    QWidget* cover_ = nullptr;
    QList<QWidget*> stageRules_;
    bool isPresenting_ = false;
    QBoxLayout* bars_ = nullptr;
    QBoxLayout* stage_ = nullptr;
    QBoxLayout* sidePanel_ = nullptr;
    QSplitter* splitter_;
    QWidget* statusLine_;
    QLabel* hint_;
    QLabel* coordinates_;
    QLabel* place_;
};

} // namespace triptych::ui
