#pragma once

#include "ui/frame/check_mode.h"
#include "ui/frame/tab.h"
#include "ui/ghosts/check/plan_panel.h"
#include "ui/ghosts/draw/house_survey.h"
#include "ui/ghosts/house_solver.h"

class QComboBox;

namespace triptych::ui {

class AgentsPage;

/// Checking the plans that were opened for the current house, and comparing them with each other or with
/// ours.
class PlanCheckMode : public CheckMode {
    Q_OBJECT

public:
    PlanCheckMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver, HouseSolver& sumSolver);

    bool isOffered() const override { return !plans().empty(); }
    std::vector<TextExport> textExports() const;
    const std::vector<int>& selected() const { return selected_; }

private:
    void refresh() override;
    void enter() override;
    void leave() override;
    void stop() override;
    void closeAnswer() override;
    void showFault(int index) override;

    void buildChoices();
    void buildAgentsPage();
    const std::vector<ghosts::SharedPlan>& plans() const { return document_.currentPuzzle().plans; }
    const HouseSolver& shownSolver() const { return document_.asksForSum() ? sumSolver_ : solver_; }
    QString titleOf(int index) const;
    /// Ours, without an index.
    PlanOnStage onStage(std::optional<int> index) const;
    ghosts::Comparison comparison() const;
    Verdict verdict() const;

    void followPlans();
    void showChoices();
    void showTimeline(const PlanOnStage& theirs);
    void setVanishing(bool vanishes);
    void select(std::vector<int> chosen);
    void selectAt(Cell place);
    void centreOnSelected();

    HouseDocument& document_;
    HouseSolver& solver_;
    HouseSolver& sumSolver_;
    DerivedStudies studies_{studyRules()};
    DerivedDistances distances_{distanceRules()};
    DerivedDifferences differences_{differenceRules()};
    /// The titles of the plans and the number of ghosts, as they were at the last refresh.
    QStringList titles_;
    int ghostCount_ = 0;
    std::weak_ptr<const ghosts::OpenedPlan> newest_;
    int shown_ = 0;
    /// The plan beside it, unless that is ours.
    std::optional<int> other_;
    /// The first is the one to follow.
    std::vector<int> selected_;
    std::shared_ptr<const PlanStudy> marked_;
    QAction* vanish_;
    QAction* follow_;
    QComboBox* shownChoice_;
    QComboBox* otherChoice_;
    AgentsPage* agentsPage_;
};

} // namespace triptych::ui
