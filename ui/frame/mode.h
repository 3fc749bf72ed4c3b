#pragma once

#include "ui/frame/command.h"
#include "ui/frame/tool.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/result_banner.h"
#include "ui/widgets/timeline.h"

#include <QSet>

class QActionGroup;
class QMenu;
class QTabWidget;
class QToolBar;

namespace triptych::ui {

class DerivedBase;
class DocumentBase;
class Editor;
class TabFrame;

/// Puzzles of which one is on screen.
struct PuzzleRow {
    /// What one is called in a menu, such as "House".
    QString noun;
    int current = 0;
    int count = 1;
    std::function<void(int)> turnTo;
    /// Such as `House 2 of 5`; may be empty.
    QString place;
};

struct ModeInfo {
    /// One word, for the switch.
    QString name;
    /// What it is for, for the switch's tooltip.
    QString purpose;
    /// Where its page, speed and looping are remembered.
    QString settingsGroup;
    /// Its words for "Step" and "Solve".
    QString stepName;
    QString runName;
};

/// What the user is doing in a tab: its tools, its scene and timeline, its banner and pages, and its
/// commands.
///
/// All that it shows comes from refresh(), which runs when it is entered and then whenever the document or a
/// watched value changes. Its widgets belong to the tab, which shows those of one mode at a time.
class Mode : public QObject {
    Q_OBJECT

public:
    const ModeInfo& info() const { return info_; }
    Timeline& timeline() const { return *timeline_; }
    ResultBanner& banner() const { return *banner_; }
    QTabWidget& pages() const { return *pages_; }
    /// Also brings up a page that is not offered.
    void showPage(QWidget* page);
    bool showsPage(const QWidget* page) const;

    /// Whether the switch has it, for the document as it is. The first mode always is.
    virtual bool isOffered() const { return true; }
    bool isActive() const { return isActive_; }
    /// Refreshes it, if it is on screen.
    void update();

    /// The first one added is in hand at the start.
    QAction* addTool(std::unique_ptr<Tool> tool);
    /// As a group of their own.
    void addTools(Tools tools);
    /// Holds the tools; a mode may add to it.
    QToolBar& toolBar() const { return *toolBar_; }

protected:
    Mode(TabFrame& tab, ModeInfo info);

    virtual void refresh() = 0;
    virtual void run() = 0;
    /// By default it stops all watched values.
    virtual void stop();
    /// Comes before its first refresh().
    virtual void enter() {}
    /// The place to release what only this mode needs worked out.
    virtual void leave() {}
    /// What strokes, Undo and Redo act on: the tab's document, unless the mode has moves of its own.
    virtual DocumentBase& history();
    virtual Editor* editor() { return nullptr; }
    /// What Previous and Next lead through: the document's puzzles, unless the mode has others.
    virtual PuzzleRow puzzleRow();

    TabFrame& tab() const { return tab_; }
    GridCanvas& canvas() const;

    /// Refreshes when `value` changes, and passes on its failures.
    void watch(DerivedBase& value);
    void watch(const std::vector<DerivedBase*>& values);
    /// Whether any watched value is.
    bool isBusy() const;
    /// Adds to the Puzzle menu, which also makes the keys work.
    void addCommands(const QList<QAction*>& actions);
    /// Adds a switch to the View menu. It refreshes the mode.
    void addViewOption(QAction* action);
    void addPage(QWidget* page, const QString& title);
    /// Whether the page has something to show; at first each has. A lone page needs no tab.
    void offerPage(QWidget* page, bool isOffered);
    /// Puts a widget in the place of the tools, the canvas and the timeline, or with null brings them back.
    void coverStage(QWidget* cover);

    void setScene(std::shared_ptr<const Scene> scene);
    /// Says under the canvas what its marks mean. From then on the strip stays, so that the canvas holds
    /// still.
    void setLegend(std::vector<Legend::Item> items);
    /// For the status bar, in place of the tool's.
    void setHint(const QString& hint) { hint_ = hint; }
    QAction* runAction() const { return run_; }
    QAction* stopAction() const { return stop_; }

signals:
    void toolChanged();
    void coverChanged();
    void refreshed();

private:
    friend class TabFrame;

    void setActive(bool active);
    void fillMenus(QMenu& puzzle, QMenu& view) const;
    void addCommandsBeyondMenus(Commands& commands);
    int indexOfPage(const QWidget* page) const;
    void setPageVisible(int index, bool isVisible);

    TabFrame& tab_;
    ModeInfo info_;
    bool isActive_ = false;
    QAction* run_;
    QAction* stop_;
    std::vector<DerivedBase*> watched_;
    Tools tools_;
    Tool* inHand_ = nullptr;
    QActionGroup* toolActions_;
    QList<QList<QAction*>> commandGroups_;
    QToolBar* toolBar_;
    QList<QAction*> viewOptions_;
    QString hint_;
    Legend* legend_;
    bool hasLegend_ = false;
    Timeline* timeline_;
    ResultBanner* banner_;
    QTabWidget* pages_;
    /// Those that have nothing to show, though the user may have asked for them.
    QSet<const QWidget*> idlePages_;
    QWidget* cover_ = nullptr;
};

} // namespace triptych::ui
