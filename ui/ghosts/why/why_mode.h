#pragma once

#include "ui/frame/mode.h"
#include "ui/ghosts/house_solver.h"
#include "ui/ghosts/why/plan_view.h"
#include "ui/ghosts/why/proof_view.h"
#include "ui/ghosts/why/search_view.h"

namespace triptych::ui {

/// Seeing why a house's answer is the best, what its plan comes down to, and how searches find it. The page
/// that is open decides which.
class HouseWhyMode : public Mode {
    Q_OBJECT

public:
    HouseWhyMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver, HouseSolver& sumSolver);

    /// Makes the proof for this deadline what it shows next.
    void askWhyNot(int deadline);

private:
    void refresh() override;
    void run() override;
    void enter() override;
    void leave() override;

    /// The one whose answer the open page is about.
    HouseSolver& shownSolver() const;
    Exhibit exhibit();
    Exhibit exhibitPlan(const std::shared_ptr<const ghosts::Solution>& outcome);
    QString hintFor(const Exhibit& shown) const;

    HouseDocument& document_;
    HouseSolver& solver_;
    HouseSolver& sumSolver_;
    ProofView proof_;
    PlanView plan_;
    SearchView search_;
    /// The rung whose plan is shown in place of the house's.
    std::optional<GroupSolution> rung_;
    bool isAskedWhyNot_ = false;
    /// What the timeline was set up for.
    std::shared_ptr<const void> subject_;
    QRect bounds_;
};

} // namespace triptych::ui
