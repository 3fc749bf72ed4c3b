#pragma once

#include "core/ghosts/mistakes.h"
#include "ui/ghosts/house_solver.h"

#include <QWidget>

class QTreeWidget;

namespace triptych::ui {

/// For each typical mistake, the houses whose answers it changes. It works only while it is on screen.
class CatchTable : public QWidget {
    Q_OBJECT

public:
    CatchTable(HouseDocument& document, HouseSolver& solver);

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void hideEvent(QHideEvent*) override { catches_.release(); }

private:
    using Solved = std::pair<ghosts::SharedHouse, std::shared_ptr<const ghosts::Solution>>;
    /// In the order of allMistakes; nothing where a limit came first.
    using Catches = std::array<std::optional<bool>, ghosts::allMistakes.size()>;

    void refresh();
    QString catchersOf(std::size_t mistake) const;

    HouseDocument& document_;
    HouseSolver& solver_;
    Derived<Solved, Catches> catches_;
    QTreeWidget* table_;
};

} // namespace triptych::ui
