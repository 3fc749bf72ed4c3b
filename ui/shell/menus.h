#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace triptych::ui {

class MainWindow;
class Manual;

/// A window's menu bar and file tool bar, kept in step with the current tab.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

private:
    void buildFileMenu(QMenu& menu);
    void buildEditMenu(QMenu& menu);
    void buildHelpMenu(QMenu& menu);
    void buildChoices();
    void fillExamples();
    void fillRecentFiles();
    void fillExports();
    void findCommand();
    void followTab();
    void followHistory();

    MainWindow& window_;
    QMenu* edit_ = nullptr;
    /// So many of its entries are the same in every mode.
    qsizetype lastingEdits_ = 0;
    QMenu* view_ = nullptr;
    QMenu* puzzle_ = nullptr;
    QMenu* examples_ = nullptr;
    QMenu* recent_ = nullptr;
    QMenu* exports_ = nullptr;
    QMenu* copyAs_ = nullptr;
    QMenu* themes_ = nullptr;
    QMenu* timeLimits_ = nullptr;
    QList<QAction*> pictureExports_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    /// The tool bar's Undo and Redo, which wait for the first edit.
    QList<QAction*> historyButtons_;
    Manual* manual_ = nullptr;
};

} // namespace triptych::ui
