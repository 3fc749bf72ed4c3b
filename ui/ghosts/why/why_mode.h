#pragma once

#include "ui/frame/mode.h"
#include "ui/ghosts/house_solver.h"
#include "ui/ghosts/why/proof_view.h"
#include "ui/ghosts/why/search_view.h"

namespace triptych::ui {

/// Seeing why a house's answer is the best, and how searches find it. The page that is open decides which.
class HouseWhyMode : public Mode {
    Q_OBJECT

public:
    HouseWhyMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver);

    /// Makes the proof for this deadline what it shows next.
    void askWhyNot(int deadline);

private:
    void refresh() override;
    void run() override;
    void stop() override;
    void enter() override { solver_.insist(); }
    void leave() override;

    bool watchesSearch() const;
    std::vector<DerivedBase*> values();
    Exhibit exhibit();

    HouseDocument& document_;
    HouseSolver& solver_;
    ProofView proof_;
    SearchView search_;
    /// What the timeline was set up for.
    std::shared_ptr<const void> subject_;
    QRect bounds_;
};

} // namespace triptych::ui
