#pragma once

#include "core/ghosts/search/bound.h"
#include "core/ghosts/search/graph/route.h"
#include "core/ghosts/search/problem.h"

#include <memory>

namespace triptych::ghosts {

/// Who stands in the way of a plan as short as the lower bound.
struct Suspects {
    /// All ghosts, the likeliest first.
    std::vector<int> ghosts;
    /// How many still collide in the best attempt at such a plan.
    int colliding = 0;

    /// While a whole crowd collides, the order says little, and no small group is likely to give a proof.
    bool areFew() const { return colliding <= tuning::largestParty; }
};

/// What a solve knows between two rounds.
struct Knowledge {
    Bound bound;
    /// The best legal plan, which need not be tidy; or none.
    Routes draft;
    int draftCost = never;
    /// Of the last draft that was tidied, if it had to be, and checked.
    int planCost = never;
    Suspects suspects;
};

/// Whether the least sum of costs is so near the bound that the prover should get most of the time.
inline bool isProofInReach(const Knowledge& known) {
    return known.draftCost - known.bound.cost <= tuning::widestProvableGap;
}

/// What a method has to add after a round. Any part may be left empty.
struct Finding {
    Bound bound;
    /// A legal plan.
    Routes routes;
    bool isTidy = false;
    Suspects suspects;
};

/// A search that works in rounds, and goes on where it left off.
class Method {
public:
    Method() = default;
    Method(const Method&) = delete;
    Method& operator=(const Method&) = delete;
    virtual ~Method() = default;

    /// Whether a round could still teach anything.
    virtual bool canHelp(const Knowledge& /*known*/) const { return true; }
    /// Whether it can never help again, so that its memory should go to others.
    virtual bool isSpent(const Knowledge& /*known*/) const { return false; }
    /// What it finds is true even if the budget expires, but it must not be asked to work again after that.
    virtual Finding work(const Knowledge& known, Work effort, const Budget& budget) = 0;
};

// In planners/. Each file opens with what its method is.
std::unique_ptr<Method> makePrioritisedPlanning(const Problem& problem);
std::unique_ptr<Method> makeLacam(const Problem& problem);
std::unique_ptr<Method> makeGuidedLacam(const Problem& problem);
std::unique_ptr<Method> makePushAndSwap(const Problem& problem);
/// Starts from the routes of `sketch`, which may be missing.
std::unique_ptr<Method> makeBoundChaser(const Problem& problem, Routes sketch);
std::unique_ptr<Method> makeSqueezer(const Problem& problem);
std::unique_ptr<Method> makeLns(const Problem& problem);
std::unique_ptr<Method> makeTidier(const Problem& problem);

// In provers/. Each gives a plan too, once its bound is the optimum.
std::unique_ptr<Method> makeGroupProver(const Problem& problem);
std::unique_ptr<Method> makePermutationSearch(const Problem& problem);
std::unique_ptr<Method> makeSatProver(const Problem& problem);
std::unique_ptr<Method> makeLazyGroups(const Problem& problem);
std::unique_ptr<Method> makeIndependenceDetection(const Problem& problem);

} // namespace triptych::ghosts
