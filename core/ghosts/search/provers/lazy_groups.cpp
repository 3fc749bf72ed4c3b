// Proves the least sum of costs with as few clauses as will do. It is independence detection (Standley 2010)
// over core-guided searches whose clauses come only on demand, as in counterexample-guided refinement.
//
// Each group's search bounds its members' delay, and proposes delays that add up to that bound. The groups
// share no ghost, so their bounds add up. Min-conflicts repair then looks for routes with just those delays,
// and if it finds them, the plan costs no more than the bound. Two ghosts that it cannot part get into one
// group, with a blockade or with their routes spelled out. That rules this collision out, so the search ends.
// On a large map most ghosts never get a clause.

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/provers/core_guided_search.h"
#include "core/ghosts/search/routing/min_conflicts.h"

#include <set>

namespace triptych::ghosts {
namespace {

class LazyGroups final : public Method {
public:
    explicit LazyGroups(const Problem& problem)
        : problem_(problem), repair_(problem), blockades_(problem), groupOf_(problem.maze.allGhosts()) {}

    bool isSpent(const Knowledge& /*known*/) const override { return hasEnded_; }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        Meter meter(budget);
        Finding finding;
        const bool isHopeless =
            !known.draft.empty() && known.draftCost - known.bound.cost > tuning::hopelessGap;
        credit_ += isHopeless ? effort / tuning::proverPartsIfHopeless : effort;
        while (meter.spent() < credit_ && bound() < known.draftCost && !hasEnded_ && !budget.expired()) {
            if (!unsolved_.empty()) {
                solveNext(known.draftCost, meter);
            } else if (repair_.settle(meter, credit_)) {
                const std::vector<MinConflicts::Clash> clashes = repair_.takeClashes();
                hasEnded_ = clashes.empty();
                if (hasEnded_)
                    finding.routes = repair_.routes();
                refine(clashes, meter);
            }
        }
        credit_ -= meter.spent();
        finding.bound.cost = bound();
        for (const auto& [name, group] : groups_)
            std::ranges::copy(group.delayed(), std::back_inserter(finding.bound.ghosts));
        return finding;
    }

private:
    int bound() const {
        int sum = problem_.distances.sumAlone();
        for (const auto& [name, group] : groups_)
            sum += group.bound();
        return sum;
    }

    /// The smallest first, since a large one may never end.
    void solveNext(int bestCost, Meter& meter) {
        const int name =
            std::ranges::min(unsolved_, {}, [&](int each) { return groups_.at(each).formula().bytes(); });
        CoreGuidedSearch& group = groups_.at(name);
        std::size_t room = 3 * problem_.searchBytes;
        for (const auto& [otherName, other] : groups_)
            room -= otherName == name ? 0 : std::min(room, other.formula().bytes());
        const auto state = group.work(bestCost - bound() + group.bound(), room, meter, credit_);
        hasEnded_ = state == CoreGuidedSearch::State::OutOfMemory;
        if (state != CoreGuidedSearch::State::Satisfied)
            return;
        unsolved_.erase(name);
        const DelayFormula& formula = group.formula();
        for (const int ghost : group.members()) {
            const int delay = formula.delayOf(ghost);
            hasEnded_ = hasEnded_ || repair_.bytesFor(delay) > 3 * problem_.searchBytes;
            if (delay <= formula.spelledOut(ghost))
                repair_.assign(ghost, formula.routeOf(ghost), name);
            else
                repair_.release(ghost, delay, name);
        }
    }

    void refine(const std::vector<MinConflicts::Clash>& clashes, Meter& meter) {
        const std::vector<int>& delays = repair_.delays();
        // A blockade changes the delays, and with them the collisions of all who are in it.
        std::set<int> blockaded, searched;
        for (const auto [ghost, other, isOnGoal] : clashes) {
            if (!searched.insert(ghost).second || meter.budget().expired())
                continue;
            const Blockade blockade = blockades_.find(ghost, delays, meter);
            for (const Lateness& late : blockade)
                unite(ghost, late.ghost);
            if (!blockade.empty()) {
                groups_.at(groupOf_[ghost]).add(blockade);
                blockaded.insert(ghost);
            }
        }
        for (const auto [ghost, other, isOnGoal] : clashes) {
            if (blockaded.contains(ghost) || blockaded.contains(other) || meter.budget().expired())
                continue;
            CoreGuidedSearch& group = unite(ghost, other);
            group.demand(ghost, delays[ghost]);
            if (!isOnGoal)
                group.demand(other, delays[other]);
        }
    }

    CoreGuidedSearch& groupWith(int ghost) {
        const auto [group, isNew] = groups_.try_emplace(groupOf_[ghost], problem_);
        if (isNew)
            group->second.join(ghost);
        return group->second;
    }

    /// The larger group keeps its solver, with all that it has learned.
    CoreGuidedSearch& unite(int ghost, int other) {
        if (groupWith(ghost).formula().bytes() < groupWith(other).formula().bytes())
            std::swap(ghost, other);
        const int kept = groupOf_[ghost];
        if (const int lost = groupOf_[other]; lost != kept) {
            groups_.at(kept).absorb(groups_.at(lost));
            groups_.erase(lost);
            unsolved_.erase(lost);
            std::ranges::replace(groupOf_, lost, kept);
        }
        unsolved_.insert(kept);
        return groups_.at(kept);
    }

    const Problem& problem_;
    MinConflicts repair_;
    BlockadeFinder blockades_;
    /// A group is named after one of its members. A ghost by itself has no search.
    std::vector<int> groupOf_;
    std::map<int, CoreGuidedSearch> groups_;
    std::set<int> unsolved_;
    bool hasEnded_ = false;
    /// Negative when earlier rounds took more than their share.
    Work credit_ = 0;
};

} // namespace

std::unique_ptr<Method> makeLazyGroups(const Problem& problem) {
    return std::make_unique<LazyGroups>(problem);
}

} // namespace triptych::ghosts
