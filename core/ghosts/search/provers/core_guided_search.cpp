// Core-guided search for the least sum of costs, by OLL (Andres, Kaufmann, Matheis and Schaub 2012,
// "Unsatisfiability-based Optimization in clasp"; for ghosts, Gange, Harabor and Stuckey 2019, "Lazy CBS").
//
// The sum is the bound so far plus the excess of some *counters* over their limits; at first these are the
// ghosts' delays, with limits of 0. If some limits cannot all be kept, one at least is exceeded, so the
// bound rises by one. Each of them is then raised by one, and a new counter of how many use that gets a
// limit of 1, which keeps the equation true. Once all limits can be kept, the plan costs no more than the
// bound.

#include "core/common/totalizer.h"
#include "core/ghosts/search/method.h"
#include "core/ghosts/search/provers/delay_formula.h"

#include <numeric>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

namespace triptych::ghosts {
namespace {

class CoreGuidedSearch final : public Method {
public:
    explicit CoreGuidedSearch(const Problem& problem)
        : formula_(problem), bound_(problem.distances.sumAlone()) {
        for (const int ghost : problem.distances.farthestFirst())
            counters_.push_back({.ghost = ghost});
    }

    bool canHelp(const Knowledge& /*known*/) const override { return true; }
    bool isSpent(const Knowledge& /*known*/) const override { return hasEnded_; }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        Meter meter(budget);
        Finding finding;
        credit_ +=
            isProofInReach(known) || known.draft.empty() ? effort : effort / tuning::corePartsFarFromProof;
        while (meter.spent() < credit_ && bound_ < known.draftCost && !hasEnded_ && !budget.expired()) {
            if (!spellOut(meter))
                continue;
            std::vector<std::size_t> all(counters_.size());
            std::iota(all.begin(), all.end(), 0);
            const int conflicts = static_cast<int>(
                std::max(tuning::fewestConflictsForSum, (credit_ - meter.spent()) / conflictEffort));
            const Decision decision = ask(all, {conflicts}, meter);
            if (decision == Decision::Refuted) {
                relax(shrunk(blamedAmong(all), meter), budget);
            } else if (decision == Decision::Found) {
                finding.routes = formula_.routes();
                hasEnded_ = true;
            }
        }
        credit_ -= meter.spent();
        finding.bound = {bound_, {delayed_.begin(), delayed_.end()}};
        return finding;
    }

private:
    static constexpr Work conflictEffort = 40'000;

    struct Counter {
        /// It counts this ghost's delay, or else the true inputs of the totalizer.
        int ghost = none;
        std::optional<Totalizer> totalizer;
        int limit = 0;
        /// True if the limit is exceeded; 0 until that is spelled out.
        int exceeds = 0;
    };

    /// Whether all limits now have their literal.
    bool spellOut(Meter& meter) {
        for (Counter& counter : counters_) {
            if (counter.exceeds != 0)
                continue;
            if (meter.spent() >= credit_)
                return false;
            if (counter.totalizer) {
                counter.exceeds = counter.totalizer->exceeds(counter.limit, formula_.solver());
                continue;
            }
            hasEnded_ = !formula_.allow(counter.ghost, counter.limit, meter);
            if (hasEnded_)
                return false;
            counter.exceeds = formula_.isLater(counter.ghost, counter.limit);
        }
        return true;
    }

    Decision ask(const std::vector<std::size_t>& kept, SatSolver::Limits limits, Meter& meter) {
        SatSolver& solver = formula_.solver();
        if (meter.budget().expired())
            return Decision::Undecided;
        std::vector<int> assumptions;
        assumptions.reserve(kept.size());
        for (const std::size_t index : kept)
            assumptions.push_back(-counters_[index].exceeds);
        const std::int64_t learnedBefore = solver.learnedCount();
        const Decision decision = solver.solve(assumptions, limits, meter.budget());
        meter.runsOut(50'000 + 100 * Work{solver.variableCount()} +
                      conflictEffort * (solver.learnedCount() - learnedBefore));
        return decision;
    }

    std::vector<std::size_t> blamedAmong(std::vector<std::size_t> kept) {
        std::erase_if(
            kept, [&](std::size_t index) { return !formula_.solver().isToBlame(-counters_[index].exceeds); });
        return kept;
    }

    /// Leaves out each counter without which the rest are soon refuted too.
    std::vector<std::size_t> shrunk(std::vector<std::size_t> core, Meter& meter) {
        constexpr SatSolver::Limits briefly{tuning::conflictsToShrink, tuning::decisionsToShrink};
        for (const std::size_t candidate : std::vector(core.rbegin(), core.rend())) {
            std::vector<std::size_t> rest = core;
            if (std::erase(rest, candidate) > 0 && !rest.empty() &&
                ask(rest, briefly, meter) == Decision::Refuted)
                core = blamedAmong(rest);
        }
        return core;
    }

    /// Raises the bound by one, for counters whose limits cannot all be kept.
    void relax(const std::vector<std::size_t>& core, const Budget& budget) {
        if (core.empty())
            throw std::logic_error("the solver's clauses contradict the shape of the house");
        ++bound_;
        std::vector<int> inputs;
        for (const std::size_t index : core) {
            Counter& counter = counters_[index];
            inputs.push_back(std::exchange(counter.exceeds, 0));
            ++counter.limit;
            if (counter.ghost != none)
                delayed_.insert(counter.ghost);
        }
        if (!budget.expired())
            formula_.solver().add(inputs);
        if (inputs.size() > 1)
            counters_.push_back({.totalizer = Totalizer(inputs), .limit = 1});
        std::erase_if(counters_, [](const Counter& counter) {
            return counter.totalizer && counter.limit >= counter.totalizer->inputCount();
        });
    }

    DelayFormula formula_;
    std::vector<Counter> counters_;
    int bound_;
    std::set<int> delayed_;
    bool hasEnded_ = false;
    /// Negative when earlier rounds took more than their share.
    Work credit_ = 0;
};

} // namespace

std::unique_ptr<Method> makeCoreGuidedSearch(const Problem& problem) {
    return std::make_unique<CoreGuidedSearch>(problem);
}

} // namespace triptych::ghosts
