// Bounds the steps by solving a group of suspects exactly, and then lets the next one join. Taking ghosts out
// of a plan leaves a plan, so what a group needs, the house needs; with all ghosts in, the search gives a
// best plan.
//
// A group that outgrows the memory gives way to one that begins with another pair. The pairs and trios of the
// foremost suspects come before all that, since a reason is the plainer the fewer ghosts it names.

#include "core/ghosts/search/graph/ordering.h"
#include "core/ghosts/search/method.h"
#include "core/ghosts/search/provers/bidirectional_search.h"
#include "core/ghosts/search/provers/few_ghosts.h"

#include <set>

namespace triptych::ghosts {
namespace {

class GroupProver final : public Method {
public:
    explicit GroupProver(const Problem& problem) : problem_(problem) {}

    bool canHelp(const Knowledge& known) const override {
        const std::vector<int>& suspects = known.suspects.ghosts;
        return known.suspects.areFew() &&
               (search_ || !nextFew(suspects).empty() || !nextGroup(suspects).empty());
    }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        Finding finding{known.bound};
        const auto aim = [&] {
            search_->setDeadline(std::min(known.draftCost - 1, finding.bound.cost + spare_));
        };
        headStart_ -= effort;
        credit_ += isWholeHouse() ? tuning::wholeGroupTimes * effort : effort;
        while (credit_ > 0 && finding.bound.cost < known.draftCost && !budget.expired()) {
            if (!search_) {
                if (!solveFew(known.suspects.ghosts, finding.bound, budget) || headStart_ > 0 ||
                    finding.bound.cost >= known.draftCost || !begin(nextGroup(known.suspects.ghosts), budget))
                    break;
                // Where the last ghost to join raised the bound, the next is likely to do the same.
                spare_ = group_.size() > 2 ? 2 * (finding.bound.cost - boundAtBegin_) : 0;
                boundAtBegin_ = finding.bound.cost;
                aim();
            }
            const BidirectionalSearch::State state = search_->work(credit_, budget);
            if (search_->leastSteps() > finding.bound.cost)
                finding.bound = {search_->leastSteps(), group_};
            if (state == BidirectionalSearch::State::Refuted) {
                // A deadline far beyond the answer prunes nothing, and one just short of it wastes a search.
                spare_ = 2 * spare_ + 2;
                aim();
            } else if (state == BidirectionalSearch::State::Found && isWholeHouse()) {
                finding.routes = routesByGhost(search_->routes(), group_);
                break;
            } else if (state != BidirectionalSearch::State::Unfinished) {
                search_.reset();
                if (state == BidirectionalSearch::State::OutOfMemory)
                    group_.clear();
            }
        }
        return finding;
    }

private:
    bool isWholeHouse() const { return std::ssize(group_) == problem_.maze.ghostCount(); }

    /// Returns whether all are done. None can be left half done, so effort is saved up for each.
    bool solveFew(const std::vector<int>& suspects, Bound& best, const Budget& budget) {
        const Work vertices = problem_.maze.vertexCount();
        for (auto few = nextFew(suspects); !few.empty(); few = nextFew(suspects)) {
            const Work cost = (few.size() == 2 ? 50 : 300) * vertices * vertices;
            if (cost > credit_ || budget.expired())
                return false;
            credit_ -= cost;
            triedFew_.emplace(few.begin(), few.end());
            if (Bound bound = solveFewGhosts(problem_.maze, few, budget).bound; bound.cost > best.cost)
                best = std::move(bound);
        }
        return true;
    }

    /// None if all have been tried, or the house is too large for a table of pairs.
    std::vector<int> nextFew(const std::vector<int>& suspects) const {
        const auto isDue = [&](const std::vector<int>& few) {
            return areFewGhosts(problem_.maze, static_cast<int>(few.size()), problem_.searchBytes) &&
                   !triedFew_.contains({few.begin(), few.end()});
        };
        for (std::size_t last = 1; last < std::min(tuning::foremostSuspects, suspects.size()); ++last) {
            for (std::size_t first = 0; first < last; ++first)
                if (std::vector pair{suspects[first], suspects[last]}; isDue(pair))
                    return pair;
            for (std::size_t second = 1; second < last; ++second)
                for (std::size_t first = 0; first < second; ++first)
                    if (std::vector trio{suspects[first], suspects[second], suspects[last]}; isDue(trio))
                        return trio;
        }
        return {};
    }

    /// None if all have been tried.
    std::vector<int> nextGroup(const std::vector<int>& suspects) const {
        if (!group_.empty() && !isWholeHouse() &&
            BidirectionalSearch::canPack(problem_.maze, group_.size() + 1)) {
            std::vector<int> larger = group_;
            larger.push_back(*std::ranges::find_if(
                suspects, [&](int ghost) { return std::ranges::count(group_, ghost) == 0; }));
            return larger;
        }
        for (std::size_t second = 1; second < std::min(tuning::foremostSuspects, suspects.size()); ++second)
            for (std::size_t first = 0; first < second; ++first)
                if (!triedPairs_.contains(std::minmax(suspects[first], suspects[second])))
                    return {suspects[first], suspects[second]};
        return {};
    }

    bool begin(const std::vector<int>& group, const Budget& budget) {
        if (group.size() == 2)
            triedPairs_.insert(std::minmax(group[0], group[1]));
        group_ = highestFirst(group, [&](int ghost) { return problem_.distances.alone(ghost); });
        const std::size_t tableBytes = 2 * sizeof(int) * group.size() * problem_.maze.vertexCount();
        if (group.empty() || tableBytes > problem_.searchBytes) {
            group_.clear();
            return false;
        }
        credit_ -= 3 * static_cast<Work>(tableBytes);
        search_.emplace(problem_.maze, group_, problem_.searchBytes - tableBytes, budget);
        return !budget.expired();
    }

    const Problem& problem_;
    std::vector<int> group_;
    std::optional<BidirectionalSearch> search_;
    /// By how much the deadline exceeds the bound.
    int spare_ = 0;
    int boundAtBegin_ = 0;
    std::set<std::set<int>> triedFew_;
    std::set<std::pair<int, int>> triedPairs_;
    Work headStart_ = tuning::leadOverGroups;
    /// Negative when earlier rounds took more than their share.
    Work credit_ = 0;
};

} // namespace

std::unique_ptr<Method> makeGroupProver(const Problem& problem) {
    return std::make_unique<GroupProver>(problem);
}

} // namespace triptych::ghosts
