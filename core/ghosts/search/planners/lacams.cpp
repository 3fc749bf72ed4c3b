// The two uses of LaCAM. One finds a first plan as soon as it can. The other is for a crowd that gets in its
// own way: LNS cannot mend a plan that sends everybody down the same aisles, so it spreads the traffic, and
// then makes one plan after another, looking further ahead each time.

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/planners/lacam.h"
#include "core/ghosts/search/planners/traffic_flow.h"
#include "core/ghosts/search/routing/price_map.h"

namespace triptych::ghosts {
namespace {

class PlainLacam final : public Method {
public:
    explicit PlainLacam(const Problem& problem) : problem_(problem) {}

    bool isSpent(const Knowledge& known) const override {
        if (known.draft.empty())
            return runs_ > 0 && !lacam_;
        return !isNearMiss(known) || (runs_ >= tuning::triesAfterNearMiss && !lacam_);
    }

    Finding work(const Knowledge& /*known*/, Work effort, const Budget& budget) override {
        if (!lacam_)
            lacam_.emplace(problem_, Guide(problem_), 0, runs_++);
        if (problem_.hasCrowd() && lacam_->stepCount() < promisingSteps(problem_))
            effort *= tuning::lacamTimesInCrowd;
        Routes routes = lacam_->work(effort, budget);
        if (lacam_->hasEnded())
            lacam_.reset();
        return {.routes = std::move(routes)};
    }

    /// After so many, a search is likely to be going round in circles.
    static std::size_t promisingSteps(const Problem& problem) {
        return tuning::promisingStepsPerLongestWay * problem.distances.longestAlone();
    }

private:
    /// Such a plan was only unlucky, and other lots mend it sooner than any other planner.
    bool isNearMiss(const Knowledge& known) const {
        return problem_.objective == Objective::Steps && !PriceMap::fits(problem_, known.bound.cost) &&
               100 * Work{known.draftCost} <= tuning::nearMissPercent * Work{known.bound.cost};
    }

    const Problem& problem_;
    std::optional<Lacam> lacam_;
    int runs_ = 0;
};

class GuidedLacam final : public Method {
public:
    explicit GuidedLacam(const Problem& problem) : problem_(problem) {}

    /// Negotiation shortens a plan faster, where it has the memory.
    bool canHelp(const Knowledge& known) const override {
        return problem_.objective == Objective::Steps ? !PriceMap::fits(problem_, known.draftCost - 1)
                                                      : !isProofInReach(known);
    }
    bool isSpent(const Knowledge& /*known*/) const override {
        return failures_ >= tuning::guidedPlansInVain || !TrafficFlow::fits(problem_);
    }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        lead_ -= effort;
        if (lead_ > 0)
            return {};
        if (problem_.objective == Objective::Sum || hasNoRival(known))
            effort *= tuning::guidanceTimes;
        if (!traffic_)
            traffic_.emplace(problem_);
        if (!traffic_->settle(effort, budget))
            return {};
        if (!lacam_) {
            const int window = tuning::guidanceWindows[std::min(runs_, tuning::guidanceWindows.size() - 1)];
            lacam_.emplace(problem_, traffic_->guide(), window, runs_++);
        }
        Routes routes = lacam_->work(effort, budget);
        const std::size_t mostSteps =
            std::max<std::size_t>(PlainLacam::promisingSteps(problem_), 2 * makespanOf(known.draft));
        if (lacam_->hasEnded() || lacam_->stepCount() > mostSteps) {
            lacam_.reset();
            failures_ = problem_.costOf(routes) < known.draftCost ? 0 : failures_ + 1;
        }
        return {.routes = std::move(routes)};
    }

private:
    /// For the fewest steps: negotiation has no room, and the plan is too long for prioritised planning to be
    /// likely to meet the bound.
    bool hasNoRival(const Knowledge& known) const {
        return !PriceMap::fits(problem_, known.bound.cost) &&
               100 * Work{known.draftCost} > tuning::nearBoundPercent * Work{known.bound.cost};
    }

    const Problem& problem_;
    Work lead_ = tuning::leadOverGuidance;
    std::optional<TrafficFlow> traffic_;
    std::optional<Lacam> lacam_;
    std::size_t runs_ = 0;
    /// How many runs in a row have brought no better plan.
    int failures_ = 0;
};

} // namespace

std::unique_ptr<Method> makeLacam(const Problem& problem) {
    return std::make_unique<PlainLacam>(problem);
}

std::unique_ptr<Method> makeGuidedLacam(const Problem& problem) {
    return std::make_unique<GuidedLacam>(problem);
}

} // namespace triptych::ghosts
