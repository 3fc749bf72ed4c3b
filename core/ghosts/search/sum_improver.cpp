#include "core/ghosts/search/method.h"
#include "core/ghosts/search/swift_router.h"

#include <optional>

namespace triptych::ghosts {
namespace {

/// Lowers a plan's sum of costs by large neighbourhood search (Li, Chen, Harabor, Stuckey and Koenig 2021): a
/// delayed ghost and some that are in its way give up their routes, and take the soonest ones in turn. A
/// result that is slightly dearer is kept too, by lot, so that the search does not settle in the first
/// hollow.
class SumImprover final : public Method {
public:
    explicit SumImprover(const Problem& problem) : problem_(problem) {}

    bool canHelp(const Knowledge& known) const override { return !known.draft.empty(); }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        Meter meter(budget);
        if (known.draftSteps < bestSum_)
            adopt(known);
        Finding finding;
        const Work share = isProofInReach(known) ? effort / 4 : effort;
        while (meter.spent() < share && sum_ > known.bound.steps && !budget.expired()) {
            improve(meter);
            if (sum_ < bestSum_ && isProofInReach(known))
                keep(finding);
        }
        if (sum_ < bestSum_)
            keep(finding);
        return finding;
    }

private:
    void keep(Finding& finding) {
        bestSum_ = sum_;
        finding.routes = routes_;
    }

    void adopt(const Knowledge& known) {
        routes_ = known.draft;
        bestSum_ = sum_ = known.draftSteps;
        timetable_.emplace(problem_.maze.vertexCount(), problem_.distances.sumAlone());
        router_.emplace(problem_, *timetable_);
        for (int ghost = 0; ghost < std::ssize(routes_); ++ghost) {
            routes_[ghost].resize(lastMove(routes_[ghost]) + 1);
            timetable_->add(routes_[ghost], ghost);
        }
    }

    int costOf(int ghost) const { return static_cast<int>(routes_[ghost].size()) - 1; }
    int delayOf(int ghost) const { return costOf(ghost) - problem_.distances.alone(ghost); }

    int anyDelayedGhost() {
        int ghost = 0;
        for (int lot = random_.below(sum_ - problem_.distances.sumAlone()); (lot -= delayOf(ghost)) >= 0;)
            ++ghost;
        return ghost;
    }

    /// Adds those whom a member would meet if it left its route at some time for a quicker way.
    void addObstacles(int ghost, std::size_t size) {
        const auto add = [&](int other) {
            if (other != none && group_.size() < size && std::ranges::count(group_, other) == 0)
                group_.push_back(other);
        };
        const Maze& maze = problem_.maze;
        int time = random_.below(costOf(ghost) + 1);
        for (Vertex vertex = routes_[ghost][time]; group_.size() < size; ++time) {
            std::array<Vertex, 5> quicker{};
            const auto end = std::ranges::copy_if(maze.reach(vertex), quicker.begin(), [&](Vertex next) {
                                 return time + 1 + problem_.distances.from(next, ghost) < costOf(ghost);
                             }).out;
            if (end == quicker.begin())
                break;
            const Vertex next = quicker[random_.below(end - quicker.begin())];
            add(timetable_->ghostOn(next, time + 1));
            if (const int oncoming = timetable_->ghostOn(next, time);
                oncoming == timetable_->ghostOn(vertex, time + 1))
                add(oncoming);
            vertex = next;
        }
    }

    void chooseGroup() {
        constexpr int largestGroup = 8;
        const std::size_t size = random_.between(2, largestGroup);
        group_ = {anyDelayedGhost()};
        for (int attempt = 0; attempt < 10 && group_.size() < size; ++attempt)
            addObstacles(group_[random_.below(group_.size())], size);
        random_.shuffle(group_);
    }

    void improve(Meter& meter) {
        constexpr int chanceOfOneStepMore = 37;
        chooseGroup();
        // How much delay the group may have in all.
        int spare = 0;
        while (random_.percent(chanceOfOneStepMore))
            ++spare;
        for (const int ghost : group_) {
            timetable_->remove(routes_[ghost]);
            spare += delayOf(ghost);
            meter.runsOut(1000 + 100 * costOf(ghost));
        }
        Routes fresh;
        for (const int ghost : group_) {
            const int alone = problem_.distances.alone(ghost);
            Route route = router_->find(ghost, alone + spare, random_, meter);
            if (route.empty())
                break;
            spare -= lastMove(route) - alone;
            timetable_->add(route, ghost);
            fresh.push_back(std::move(route));
        }

        if (fresh.size() == group_.size()) {
            for (std::size_t member = 0; member < group_.size(); ++member) {
                sum_ += lastMove(fresh[member]) - costOf(group_[member]);
                routes_[group_[member]] = std::move(fresh[member]);
            }
            return;
        }
        for (const Route& route : fresh)
            timetable_->remove(route);
        for (const int ghost : group_)
            timetable_->add(routes_[ghost], ghost);
    }

    const Problem& problem_;
    Random random_{0};
    Routes routes_;
    int sum_ = never;
    int bestSum_ = never;
    std::optional<Timetable> timetable_;
    std::optional<SwiftRouter> router_;
    std::vector<int> group_;
};

} // namespace

std::unique_ptr<Method> makeSumImprover(const Problem& problem) {
    return std::make_unique<SumImprover>(problem);
}

} // namespace triptych::ghosts
