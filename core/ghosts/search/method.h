#pragma once

#include "core/ghosts/search/bound.h"
#include "core/ghosts/search/problem.h"
#include "core/ghosts/search/route.h"

#include <cstdint>
#include <memory>

namespace triptych::ghosts {

/// An amount of work, counted by each method in units of roughly a nanosecond. The clock never decides who
/// does what, so a solve takes the same course on every run.
using Effort = std::int64_t;

/// What a solve knows between two rounds.
struct Knowledge {
    Bound bound;
    /// The best plan, or none.
    Routes best;
    int bestSteps = never;
    /// All ghosts, those likeliest to stand in the way of a plan of `bound.steps` steps first.
    std::vector<int> suspects;
};

/// What a method has to add after a round. Any part may be left empty.
struct Finding {
    Bound bound;
    /// A legal plan, which need not be tidy.
    Routes routes;
    std::vector<int> suspects;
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
    /// What it finds is true even if the budget expires, but it must not be asked to work again after that.
    virtual Finding work(const Knowledge& known, Effort effort, const Budget& budget) = 0;
};

// Plans
/// Routes ghosts one after another. Quick in open houses of any size, and the only method that needs no
/// distance tables.
std::unique_ptr<Method> makeTurnTaking(const Problem& problem);
/// Finds a first plan, however crowded the house.
std::unique_ptr<Method> makeLacam(const Problem& problem);
/// Negotiates for a plan as short as the lower bound, and names the suspects while there is none.
std::unique_ptr<Method> makeBoundChaser(const Problem& problem);
/// Negotiates the best plan shorter and shorter.
std::unique_ptr<Method> makeSqueezer(const Problem& problem);

// Proofs
/// Solves pairs and trios of suspects exactly.
std::unique_ptr<Method> makeGroupProver(const Problem& problem);
/// Asks a SAT solver about ever more suspects; with all ghosts in, it finds plans too.
std::unique_ptr<Method> makeSatProver(const Problem& problem);
/// Proves that there is no plan by visiting all positions of ever more suspects.
std::unique_ptr<Method> makeReachabilityProver(const Problem& problem);

} // namespace triptych::ghosts
