#pragma once

#include "core/ghosts/search/bound.h"
#include "core/ghosts/search/problem.h"
#include "core/ghosts/search/route.h"

#include <memory>

namespace triptych::ghosts {

/// Who stands in the way of a plan as short as the lower bound.
struct Suspects {
    /// All ghosts, the likeliest first.
    std::vector<int> ghosts;
    /// How many still collide in the best attempt at such a plan.
    int colliding = 0;

    /// While a whole crowd collides, the order says little, and no small group is likely to give a proof.
    bool areFew() const { return colliding <= largestParty; }
};

/// What a solve knows between two rounds.
struct Knowledge {
    Bound bound;
    /// The shortest legal plan, which need not be tidy; or none.
    Routes draft;
    int draftSteps = never;
    /// The steps of the plan that Stop would deliver: the last draft that was tidied and checked.
    int planSteps = never;
    Suspects suspects;
};

/// Whether the least sum of costs is so near the bound that the prover should get most of the time.
inline bool isProofInReach(const Knowledge& known) {
    constexpr int widestGap = 150;
    return known.draftSteps - known.bound.steps <= widestGap;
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
    virtual bool canHelp(const Knowledge& known) const = 0;
    /// Whether it can never help again, so that its memory should go to others.
    virtual bool isSpent(const Knowledge& /*known*/) const { return false; }
    /// What it finds is true even if the budget expires, but it must not be asked to work again after that.
    virtual Finding work(const Knowledge& known, Work effort, const Budget& budget) = 0;
};

// Plans
/// Routes ghosts one after another, where the house is too large to negotiate in. Needs no distance tables.
std::unique_ptr<Method> makeTurnTaking(const Problem& problem);
/// Finds a first plan, however crowded the house.
std::unique_ptr<Method> makeLacam(const Problem& problem);
/// Builds a long plan where that fails: in a tight house with two free cells or more.
std::unique_ptr<Method> makeSorter(const Problem& problem);
/// Negotiates for a plan as short as the lower bound, and names the suspects while there is none.
std::unique_ptr<Method> makeBoundChaser(const Problem& problem, Routes sketch);
/// Negotiates the best plan shorter and shorter.
std::unique_ptr<Method> makeSqueezer(const Problem& problem);
/// Re-routes a few ghosts at a time for a smaller sum of costs.
std::unique_ptr<Method> makeSumImprover(const Problem& problem);

/// Tidies the latest draft, so that there is always a recent plan to hand out.
std::unique_ptr<Method> makeTidier(const Problem& problem);

// Proofs
/// Solves ever more suspects exactly, by breadth-first search; with all ghosts in, it finds plans too.
std::unique_ptr<Method> makeGroupProver(const Problem& problem);
/// Asks a SAT solver about ever more suspects; with all ghosts in, it finds plans too.
std::unique_ptr<Method> makeSatProver(const Problem& problem);
/// Raises the bound on the sum of costs until it has a plan that meets it.
std::unique_ptr<Method> makeSumProver(const Problem& problem);
/// The same by exact search on groups that collide, which is far quicker for a few ghosts with long delays.
std::unique_ptr<Method> makeSumMerger(const Problem& problem);

} // namespace triptych::ghosts
