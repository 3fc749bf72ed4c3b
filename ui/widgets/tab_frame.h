#pragma once

#include "ui/widgets/grid_canvas.h"
#include "ui/widgets/result_banner.h"
#include "ui/widgets/tab.h"
#include "ui/widgets/timeline.h"

class QActionGroup;
class QLabel;
class QSplitter;
class QTabWidget;
class QToolBar;

namespace triptych::ui {

/// The layout and habits that all tabs share: tools over a canvas over a timeline, and beside them the
/// result over pages of controls.
class TabFrame : public Tab {
    Q_OBJECT

public:
    const TabInfo& info() const final { return info_; }
    Film film() const final;
    void fillMenus(QMenu& puzzle, QMenu& view) final;
    QWidget* statusLine() final { return statusLine_; }

    GridCanvas& canvas() const { return *canvas_; }
    Timeline& timeline() const { return *timeline_; }
    ResultBanner& banner() const { return *banner_; }

protected:
    struct Tool {
        QString iconName;
        QString name;
        QKeySequence key;
        /// How to use it, for the status bar.
        QString hint;
        std::function<void(const Stroke&)> use;
        /// It only picks a cell, so dragging pans.
        bool dragPans = false;
        /// Its name stands beside its icon.
        bool isLabelled = true;
    };

    /// `stepName` and `runName` are the tab's words for "Step" and "Solve".
    TabFrame(TabInfo info, const QString& stepName, const QString& runName);

    /// Makes each stroke on the canvas one undo step of `document`.
    void attach(DocumentBase& document);

    /// The first one added is in hand at the start.
    QAction* addTool(Tool tool);
    /// Holds the tools; a tab may add to it.
    QToolBar& toolBar() const { return *toolBar_; }
    /// Adds to the Puzzle menu, which also makes the keys work.
    void addCommands(const QList<QAction*>& actions);
    /// Adds to the View menu and, if it has an icon, beside the zoom buttons.
    void addViewOption(QAction* action);
    void addPage(QWidget* page, const QString& title);
    void showPage(QWidget* page);

    void setScene(std::shared_ptr<const Scene> scene);
    /// Enables Stop in place of the run button.
    void setBusy(bool busy);
    QAction* runAction() const { return run_; }

    virtual void run() = 0;
    virtual void stop() = 0;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildStage();
    QWidget* buildSidePanel();
    void buildStatusLine();
    void rememberLayout();
    void orderFocusAsOnScreen();
    void updateStatusLine();

    TabInfo info_;
    QAction* run_;
    QAction* stop_;
    QActionGroup* tools_;
    QList<QAction*> zoomActions_;
    QList<QAction*> viewOptions_;
    QList<QList<QAction*>> commandGroups_;
    Tool inHand_;
    QToolBar* toolBar_;
    QToolBar* viewBar_;
    GridCanvas* canvas_;
    Timeline* timeline_;
    ResultBanner* banner_;
    QTabWidget* pages_;
    QSplitter* splitter_;
    QWidget* statusLine_;
    QLabel* hint_;
    QLabel* coordinates_;
};

} // namespace triptych::ui
