// Push and swap (after Luna and Bekris 2011, "Push and Swap: Fast Cooperative Path-Finding with Completeness
// Guarantees") builds a plan without searching over positions. It pushes whoever is nearest onto each goal,
// and then sorts the ghosts: the goal farthest out gets its own ghost by swaps with each one in between, and
// is left out from then on. What remains stays joined, and a swap disturbs nobody else, so every goal is
// served in turn. A swap can fail where a plan exists, so giving up proves nothing.

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/planners/pebble_mover.h"

#include <optional>

namespace triptych::ghosts {
namespace {

class PushAndSwap final : public Method {
public:
    explicit PushAndSwap(const Problem& problem) : problem_(problem) {
        const int longestWay = problem.distances.longestAlone();
        credit_ =
            -(problem.hasCrowd() ? tuning::leadOverPushAndSwapInCrowd : tuning::leadOverPushAndSwapInParty) -
            tuning::leadOverPushAndSwapPerGhostStep * problem.maze.ghostCount() * longestWay;
    }

    bool isSpent(const Knowledge& known) const override { return !known.draft.empty() || hasEnded_; }

    Finding work(const Knowledge& /*known*/, Work effort, const Budget& budget) override {
        Meter meter(budget);
        credit_ += effort;
        try {
            while (meter.spent() < credit_ && !hasEnded_) {
                if (!mover_)
                    prepare(meter);
                else if (!unfilled_.empty())
                    fillGoal(meter);
                else if (!unserved_.empty())
                    hasEnded_ =
                        !bringNearer(meter) || bytesPerMove * mover_->log().size() > problem_.searchBytes;
                else
                    return finish();
            }
        } catch (const Halt&) {
            return {};
        }
        credit_ -= meter.spent();
        return {};
    }

private:
    static constexpr std::size_t bytesPerMove = 48;

    void prepare(Meter& meter) {
        const Maze& maze = problem_.maze;
        mover_.emplace(maze);
        owner_.assign(maze.vertexCount(), none);
        for (int ghost = 0; ghost < maze.ghostCount(); ++ghost)
            owner_[maze.goals()[ghost]] = ghost;
        isUnserved_.assign(maze.vertexCount(), false);
        const auto list = [&](Vertex vertex) {
            unserved_.push_back(vertex);
            isUnserved_[vertex] = true;
            return false;
        };
        for (const Vertex goal : maze.goals())
            if (!isUnserved_[goal])
                mover_->wayFrom(goal, [](Vertex) { return true; }, list, meter);
        unfilled_ = maze.goals();
    }

    void fillGoal(Meter& meter) {
        const MoveLog& log = mover_->log();
        const Vertex goal = unfilled_.back();
        unfilled_.pop_back();
        if (log.ghostOn(goal) != none)
            return;
        const auto isStray = [&](Vertex vertex) {
            return log.ghostOn(vertex) != none && owner_[vertex] == none;
        };
        std::vector<Vertex> way = mover_->wayFrom(goal, [](Vertex) { return true; }, isStray, meter);
        std::ranges::reverse(way);
        mover_->push(way);
    }

    /// Makes one swap for the last unserved vertex, or strikes it off. False if the swap fails.
    bool bringNearer(Meter& meter) {
        const MoveLog& log = mover_->log();
        const Vertex goal = unserved_.back();
        if (log.ghostOn(goal) == owner_[goal]) {
            isUnserved_[goal] = false;
            unserved_.pop_back();
            return true;
        }
        std::vector<Vertex> way = mover_->wayFrom(
            log.vertexOf(owner_[goal]), [&](Vertex vertex) { return bool{isUnserved_[vertex]}; },
            [&](Vertex vertex) { return vertex == goal; }, meter);
        const auto next = std::find_if(way.begin() + 1, way.end(),
                                       [&](Vertex vertex) { return log.ghostOn(vertex) != none; });
        way.erase(next + 1, way.end());
        return mover_->swapEnds(way, meter);
    }

    Finding finish() {
        hasEnded_ = true;
        const std::size_t mostSteps =
            problem_.searchBytes / (2 * sizeof(Vertex) * problem_.maze.ghostCount());
        return {.routes = mover_->log().routes(static_cast<int>(std::min<std::size_t>(never, mostSteps)))};
    }

    const Problem& problem_;
    std::optional<PebbleMover> mover_;
    /// By vertex: whose goal it is.
    std::vector<int> owner_;
    std::vector<Vertex> unfilled_;
    /// In the order of a breadth-first search.
    std::vector<Vertex> unserved_;
    std::vector<bool> isUnserved_;
    bool hasEnded_ = false;
    Work credit_ = 0;
};

} // namespace

std::unique_ptr<Method> makePushAndSwap(const Problem& problem) {
    return std::make_unique<PushAndSwap>(problem);
}

} // namespace triptych::ghosts
