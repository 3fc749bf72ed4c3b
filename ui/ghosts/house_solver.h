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
};

struct HouseProgress {
    ghosts::Progress bounds;
    /// The cost of the best plan found, which may still be in tidying.
    std::optional<int> draft;
    /// The first plan that was found, or null. Later ones would restart the timeline again and again.
    std::shared_ptr<const Playback> firstPlan;
};

struct HouseToSolve {
    ghosts::SharedHouse house;
    /// Its walls are not known, so no answer would be true of it.
    bool awaitsMap = false;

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

private:
    ghosts::Objective objective_;
};

} // namespace triptych::ui
