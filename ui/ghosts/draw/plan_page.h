#pragma once

#include "core/ghosts/solve.h"
#include "ui/ghosts/draw/house_survey.h"
#include "ui/ghosts/house_document.h"

#include <QWidget>

class QLabel;
class QListView;

namespace triptych::ui {

/// For researchers: somebody else's plan, its faults, and its steps and sum of costs beside our bounds.
class PlanPage : public QWidget {
    Q_OBJECT

public:
    /// What is known of the house. Each may be null.
    struct Known {
        std::shared_ptr<const GhostDistances> alone;
        std::shared_ptr<const ghosts::Solution> shortest;
        std::shared_ptr<const ghosts::Solution> cheapest;
    };

    /// `showPlan` switches the canvas between that plan and the solver's; `leastSum` asks for the best sum.
    PlanPage(HouseDocument& document, QAction* showPlan, QAction* leastSum);

    /// `survey` may be null.
    void present(const std::shared_ptr<const HouseSurvey>& survey, const Known& known);

signals:
    void openRequested();
    void faultChosen(int step, triptych::Cell place);

private:
    class FaultList;

    void buildInvitation();
    void buildFaultList();
    void buildDetails(QAction* showPlan, QAction* leastSum);
    QString summaryOf(const HouseSurvey& survey, const Known& known) const;

    HouseDocument& document_;
    QWidget* invitation_;
    QWidget* details_;
    QLabel* summary_;
    FaultList* faults_;
    QListView* view_;
};

} // namespace triptych::ui
