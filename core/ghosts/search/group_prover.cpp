#include "core/ghosts/search/few_ghosts.h"
#include "core/ghosts/search/method.h"

#include <set>

namespace triptych::ghosts {
namespace {

class GroupProver final : public Method {
public:
    explicit GroupProver(const Problem& problem) : problem_(problem) {}

    bool canHelp(const Knowledge& known) const override {
        return known.suspects.areFew() && !nextGroup(known.suspects.ghosts).empty();
    }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        const Maze& maze = problem_.maze;
        Finding finding;
        credit_ += effort;
        for (auto group = nextGroup(known.suspects.ghosts); !group.empty();
             group = nextGroup(known.suspects.ghosts)) {
            const Work cost = (group.size() == 2 ? 50 : 300) * Work{maze.vertexCount()} * maze.vertexCount();
            if (cost > credit_ || finding.bound.steps == never || budget.expired())
                break;
            credit_ -= cost;
            tried_.emplace(group.begin(), group.end());
            if (Bound bound = solveFewGhosts(maze, group, budget).bound; bound.steps > finding.bound.steps)
                finding.bound = std::move(bound);
        }
        return finding;
    }

private:
    /// The untried pair or trio of the foremost suspects, or none.
    std::vector<int> nextGroup(const std::vector<int>& suspects) const {
        const auto isDue = [&](const std::vector<int>& group) {
            return areFewGhosts(problem_.maze, static_cast<int>(group.size()), problem_.searchBytes) &&
                   !tried_.contains({group.begin(), group.end()});
        };
        constexpr std::size_t foremost = 5;
        for (std::size_t last = 1; last < std::min(foremost, suspects.size()); ++last) {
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

    const Problem& problem_;
    std::set<std::set<int>> tried_;
    /// A group cannot be left half done, so effort is saved up for it.
    Work credit_ = 0;
};

} // namespace

std::unique_ptr<Method> makeGroupProver(const Problem& problem) {
    return std::make_unique<GroupProver>(problem);
}

} // namespace triptych::ghosts
