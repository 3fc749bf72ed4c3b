#pragma once

#include "ui/ghosts/draw/ghost_table.h"
#include "ui/ghosts/house_document.h"

#include <QWidget>

class QLabel;
class QSortFilterProxyModel;
class QSpinBox;
class QTreeView;

namespace triptych::ui {

/// How many ghosts are in play, and the table of what each does.
class GhostsPage : public QWidget {
    Q_OBJECT

public:
    /// `leastSum` switches the objective.
    GhostsPage(HouseDocument& document, QAction* leastSum);

    void present(GhostTable::Facts facts);

signals:
    /// In the table, and not on the canvas.
    void ghostChosen(int ghost);

private:
    void buildTable();
    void setInPlay(int count);
    void followDocument();
    void showSelection();

    HouseDocument& document_;
    QSpinBox* inPlay_;
    QLabel* total_;
    QLabel* sum_;
    QLabel* error_;
    GhostTable* table_;
    QSortFilterProxyModel* sorted_;
    QTreeView* view_;
    bool isPresenting_ = false;
};

} // namespace triptych::ui
