#pragma once

#include "core/ghosts/solve.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/house_document.h"
#include "ui/ghosts/playback.h"

namespace triptych::ui {

struct HouseAnswer {
    std::shared_ptr<const ghosts::Solution> solution;
    /// Null if there is no plan.
    std::shared_ptr<const Playback> playback;
    /// Its plan could not be had again at once, and so is saved with the document.
    bool isDear = false;
};

struct HouseProgress {
    ghosts::Progress bounds;
    /// The cost of the best plan found, which may still be in tidying.
    std::optional<int> draft;
    /// The first plan that was found, or null. Later ones would restart the timeline again and again.
    std::shared_ptr<const Playback> firstPlan;
    /// The best so far, or null.
    std::shared_ptr<const ghosts::Plan> bestPlan;
};

struct HouseToSolve {
    ghosts::SharedHouse house;
    /// Its walls are not known, so no answer would be true of it.
    bool awaitsMap = false;
    /// To start from; may be null.
    std::shared_ptr<const std::vector<ghosts::PlanLetters>> bestPlans;

    friend bool operator==(const HouseToSolve&, const HouseToSolve&) = default;
};

/// For the steps, the answers to a document's houses. For the sum of costs, the answer to the current one,
/// while the document asks for that.
class HouseSolver : public Derived<HouseToSolve, HouseAnswer, HouseProgress> {
public:
    HouseSolver(const HouseDocument& document, ghosts::Objective objective);

    ghosts::Objective objective() const { return objective_; }
    /// Its parts are null until there is one.
    HouseAnswer answer(int index) const;
    HouseAnswer answer() const { return answer(currentIndex()); }
    /// Solves the current house if it has no answer at all, for a mode that cannot do without one.
    void insist();
    /// Takes the plan of another answer for the current house, if that has a smaller sum of costs than its
    /// own.
    void takeIfCheaper(const HouseAnswer& other);
    /// Those for one of the document's houses that Save should keep.
    std::vector<std::shared_ptr<const ghosts::Plan>> dearPlans(int index) const;

private:
    void keepDearPlan();

    const HouseDocument& document_;
    ghosts::Objective objective_;
    /// For the sum of costs, whose answers go with the current house.
    std::vector<std::pair<ghosts::SharedHouse, std::shared_ptr<const ghosts::Plan>>> kept_;
};

} // namespace triptych::ui
