#pragma once

#include "core/ghosts/solve.h"
#include "ui/ghosts/draw/house_survey.h"
#include "ui/ghosts/house_document.h"

#include <QWidget>

class QLabel;
class QListView;

namespace triptych::ui {

/// For researchers: somebody else's plan, its faults, and its length beside the optimum.
class PlanPage : public QWidget {
    Q_OBJECT

public:
    /// `showPlan` switches the canvas between that plan and the solver's.
    PlanPage(HouseDocument& document, QAction* showPlan);

    /// Either may be null.
    void present(const std::shared_ptr<const HouseSurvey>& survey, const ghosts::Solution* best);

signals:
    void openRequested();
    void faultChosen(int step, triptych::Cell place);

private:
    class FaultList;

    void buildInvitation();
    void buildFaultList();
    void buildDetails(QAction* showPlan);
    QString summaryOf(const HouseSurvey& survey, const ghosts::Solution* best) const;

    HouseDocument& document_;
    QWidget* invitation_;
    QWidget* details_;
    QLabel* summary_;
    FaultList* faults_;
    QListView* view_;
};

} // namespace triptych::ui
