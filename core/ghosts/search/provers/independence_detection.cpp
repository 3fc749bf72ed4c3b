// Independence detection (Standley 2010, "Finding Optimal Solutions to Cooperative Pathfinding Problems")
// gives each ghost its best route alone, and merges two groups whenever their best plans collide. A plan for
// all is a plan for each group, so the groups' least sums add up to a bound, and once nobody collides they
// add up to a plan. It ends when a group grows too large for EPEA*.

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/provers/epea_star.h"

#include <optional>

namespace triptych::ghosts {
namespace {

class IndependenceDetection final : public Method {
public:
    explicit IndependenceDetection(const Problem& problem)
        : problem_(problem), hasEnded_(problem.hasCrowd()) {}

    bool isSpent(const Knowledge& /*known*/) const override { return hasEnded_; }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        Finding finding;
        while (effort > 0 && !hasEnded_ && finding.bound.cost < known.draftCost && !budget.expired()) {
            if (!search_) {
                const std::vector<int> group = nextGroup();
                if (group.empty())
                    finding.routes = routes_;
                hasEnded_ = group.empty() || !EpeaStar::suits(problem_.maze, group.size());
                if (hasEnded_)
                    break;
                search_.emplace(problem_, group);
            }
            const EpeaStar::State state = search_->work(effort, budget);
            if (Bound reached = bound(); reached.cost > finding.bound.cost)
                finding.bound = std::move(reached);
            hasEnded_ = state == EpeaStar::State::GaveUp;
            if (state == EpeaStar::State::Found)
                adoptSearch();
        }
        return finding;
    }

private:
    struct Group {
        std::vector<int> ghosts;
        int delay = 0;
    };

    /// A ghost without a route, or two groups that collide, which then cease to be; or none.
    std::vector<int> nextGroup() {
        if (std::ssize(routes_) < problem_.maze.ghostCount()) {
            routes_.emplace_back();
            return {static_cast<int>(routes_.size()) - 1};
        }
        for (auto second = groups_.begin(); second != groups_.end(); ++second) {
            const auto first = std::find_if(groups_.begin(), second,
                                            [&](const Group& other) { return collide(other, *second); });
            if (first == second)
                continue;
            std::vector<int> merged = first->ghosts;
            merged.insert(merged.end(), second->ghosts.begin(), second->ghosts.end());
            const auto firstIndex = first - groups_.begin();
            groups_.erase(second);
            groups_.erase(groups_.begin() + firstIndex);
            return merged;
        }
        return {};
    }

    bool collide(const Group& first, const Group& second) const {
        for (const int one : first.ghosts)
            for (const int other : second.ghosts)
                if (routesCollide(routes_[one], routes_[other]))
                    return true;
        return false;
    }

    Bound bound() const {
        Bound bound{problem_.distances.sumAlone()};
        const auto add = [&](const std::vector<int>& ghosts, int delay) {
            bound.cost += delay;
            if (delay > 0)
                bound.ghosts.insert(bound.ghosts.end(), ghosts.begin(), ghosts.end());
        };
        for (const Group& group : groups_)
            add(group.ghosts, group.delay);
        add(search_->group(), search_->delay());
        return bound;
    }

    void adoptSearch() {
        const Group& group = groups_.emplace_back(Group{search_->group(), search_->delay()});
        Routes routes = search_->routes();
        for (std::size_t member = 0; member < routes.size(); ++member)
            routes_[group.ghosts[member]] = std::move(routes[member]);
        search_.reset();
    }

    const Problem& problem_;
    bool hasEnded_;
    /// Those that are solved, the oldest first, so that small groups merge before large ones.
    std::vector<Group> groups_;
    Routes routes_;
    std::optional<EpeaStar> search_;
};

} // namespace

std::unique_ptr<Method> makeIndependenceDetection(const Problem& problem) {
    return std::make_unique<IndependenceDetection>(problem);
}

} // namespace triptych::ghosts
