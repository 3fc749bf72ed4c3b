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
    /// The best so far, or null.
    std::shared_ptr<const Playback> best;
    bool isUntidied = false;
};

struct HouseToSolve {
    ghosts::SharedHouse house;
    /// Its walls are not known, so no answer would be true of it.
    bool awaitsMap = false;
    /// To start from; may be null.
    std::shared_ptr<const std::vector<ghosts::PlanLetters>> bestPlans;

    friend bool operator==(const HouseToSolve&, const HouseToSolve&) = default;
};

/// The answers to a document's houses: always for the steps, and for the sum of costs while the document asks
/// for that.
class HouseSolver : public Derived<HouseToSolve, HouseAnswer, HouseProgress> {
public:
    HouseSolver(const HouseDocument& document, ghosts::Objective objective);

    ghosts::Objective objective() const { return objective_; }
    /// Its parts are null until there is one.
    HouseAnswer answer(int index) const;
    HouseAnswer answer() const { return answer(currentIndex()); }
    /// While the current house is being solved, the best that this try or an earlier one has found. Its cost
    /// is that of its plan.
    std::optional<HouseProgress> soFar() const;
    /// Takes the plan of another answer for the current house, if that has a smaller sum of costs than its
    /// own.
    void takeIfCheaper(const HouseAnswer& other);
    /// Those for one of the document's houses that Save should keep.
    std::vector<std::shared_ptr<const ghosts::Plan>> dearPlans(int index) const;

private:
    void followDocument();
    void keepDearPlans();

    const HouseDocument& document_;
    ghosts::Objective objective_;
    /// The houses that the answers are for, or null.
    std::shared_ptr<const std::vector<ghosts::SavedHouse>> followed_;
    /// From before the document last stopped asking for the sum of costs.
    std::vector<std::pair<ghosts::SharedHouse, std::shared_ptr<const ghosts::Plan>>> kept_;
};

} // namespace triptych::ui
