#pragma once

#include "ui/ghosts/why/exhibit.h"
#include "ui/ghosts/why/walks.h"

#include <QObject>

class QLabel;

namespace triptych::ui {

class FindingList;

/// A plan told as its key moments, beside its time diagram. For the sum of costs it also shows who is delayed
/// by whom.
class PlanView : public QObject {
    Q_OBJECT

public:
    PlanView();

    QWidget* page() const { return page_; }
    DerivedBase& walk() { return walk_; }

    /// Also brings the page up to date. The verdict is left to the caller, unless the walk is still missing.
    Exhibit exhibit(const GroupSolution& solved, Verdict verdict);
    void release();
    /// Takes the diagram's axis from the ghost that is on a cell.
    void select(Cell place, double time);

signals:
    /// The user wants to see something else.
    void chosen();
    void stepChosen(int step);

private:
    void listMoments(const Walk& walk, bool isSum);

    QWidget* page_;
    QLabel* summary_;
    FindingList* list_;
    DerivedWalk walk_{walkRules()};
    std::optional<GroupSolution> shown_;
    std::optional<int> selected_;
    std::vector<ghosts::Moment> listed_;
};

} // namespace triptych::ui
