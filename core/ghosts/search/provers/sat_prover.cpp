// Planning as satisfiability (Kautz and Selman 1992; for ghosts, Surynek 2012, "Towards Optimal Cooperative
// Path Planning in Hard Setups through Satisfiability Solving"), with the ghosts added lazily. It asks
// whether the foremost suspects have a plan as short as the lower bound. If so, the next suspect joins them.
// If not, the whole house has none either, and the bound rises by one. Few ghosts are usually to blame, which
// keeps the formula small.

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/provers/plan_formula.h"

#include <optional>

namespace triptych::ghosts {
namespace {

class SatProver final : public Method {
public:
    explicit SatProver(const Problem& problem) : problem_(problem) {}

    bool canHelp(const Knowledge& known) const override {
        return known.suspects.areFew() && known.bound.cost != closedHorizon_;
    }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        Finding finding{known.bound};
        credit_ += problem_.hasCrowd() ? effort / tuning::satPartsInCrowd : effort * tuning::satTimesInParty;
        while (credit_ > 0 && finding.bound.cost < known.draftCost && !budget.expired()) {
            if (!prepare(finding.bound.cost, known.suspects.ghosts, budget)) {
                giveUpFormula(finding.bound.cost);
                break;
            }
            const Decision answer = ask(budget);
            isSatisfied_ = answer == Decision::Found;
            if (answer == Decision::Refuted)
                finding.bound = {formula_->horizon() + 1, formula_->ghosts()};
            if (isSatisfied_ && formula_->ghosts().size() == known.suspects.ghosts.size()) {
                finding.routes = routesByGhost(formula_->routes(), formula_->ghosts());
                closedHorizon_ = finding.bound.cost;
                break;
            }
        }
        return finding;
    }

private:
    /// The suspects in a crowd keep changing, so there a new formula gets its chance after a growing pause.
    void giveUpFormula(int horizon) {
        formula_.reset();
        if (problem_.hasCrowd()) {
            credit_ -= tuning::pausePerSuspect * Work(largestGroupInCrowd_);
            largestGroupInCrowd_ += tuning::moreSuspectsInCrowd;
        } else {
            closedHorizon_ = horizon;
        }
    }

    /// Leaves an open question in the formula. False if it has grown too large.
    bool prepare(int horizon, const std::vector<int>& suspects, const Budget& budget) {
        if (!formula_ || formula_->horizon() != horizon) {
            if (PlanFormula::tableBytes(problem_.maze, horizon) > problem_.searchBytes / 4)
                return false;
            formula_.emplace(problem_, horizon);
            isSatisfied_ = true;
        }
        if (!isSatisfied_)
            return true;
        const std::vector<int>& members = formula_->ghosts();
        if (problem_.hasCrowd() && members.size() >= largestGroupInCrowd_)
            return false;
        const std::size_t wanted = std::max<std::size_t>(2, members.size() + 1 + members.size() / 8);
        const int variablesBefore = formula_->solver().variableCount();
        for (const int ghost : suspects)
            if (members.size() < wanted && std::ranges::count(members, ghost) == 0 &&
                !formula_->addGhost(ghost, budget))
                return false;
        credit_ -= 2000 * Work{formula_->solver().variableCount() - variablesBefore};
        return true;
    }

    Decision ask(const Budget& budget) {
        SatSolver& solver = formula_->solver();
        const Work conflictEffort = 30'000 + 2 * Work{solver.variableCount()};
        const std::int64_t learnedBefore = solver.learnedCount();
        const auto answer = solver.solve(
            static_cast<int>(std::max(tuning::fewestConflictsForSteps, credit_ / conflictEffort)), budget);
        credit_ -=
            conflictEffort * (solver.learnedCount() - learnedBefore + 1) + 300 * Work{solver.variableCount()};
        return answer;
    }

    const Problem& problem_;
    std::optional<PlanFormula> formula_;
    bool isSatisfied_ = false;
    /// A horizon with nothing left to ask, since it has a plan or its formula does not fit.
    int closedHorizon_ = none;
    std::size_t largestGroupInCrowd_ = tuning::firstSuspectsInCrowd;
    /// Negative when earlier rounds took more than their share.
    Work credit_ = 0;
};

} // namespace

std::unique_ptr<Method> makeSatProver(const Problem& problem) {
    return std::make_unique<SatProver>(problem);
}

} // namespace triptych::ghosts
