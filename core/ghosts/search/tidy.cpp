#include "core/ghosts/search/tidy.h"

#include "core/common/parallel.h"

#include <atomic>
#include <optional>
#include <utility>

namespace triptych::ghosts {
namespace {

/// Takes the best draft, tidies it to the end, and only then looks for a newer one.
class Tidier final : public Method {
public:
    explicit Tidier(const Problem& problem) : problem_(problem) {}

    bool canHelp(const Knowledge& known) const override { return tidying_ || known.draftSteps < takenSteps_; }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        if (!tidying_) {
            tidying_.emplace(problem_, known.draft);
            takenSteps_ = known.draftSteps;
        }
        const Tidying::State state = tidying_->work(effort, budget);
        if (state == Tidying::State::Unfinished)
            return {};
        Finding finding{.routes = tidying_->takeRoutes(), .isTidy = true};
        tidying_.reset();
        takenSteps_ = std::min(takenSteps_, makespanOf(finding.routes));
        return state == Tidying::State::Tidy ? std::move(finding) : Finding{};
    }

private:
    const Problem& problem_;
    std::optional<Tidying> tidying_;
    int takenSteps_ = never;
};

} // namespace

Tidying::Tidying(const Problem& problem, Routes routes)
    : problem_(problem), routes_(std::move(routes)), horizon_(makespanOf(routes_)) {}

// Every change saves a move, so this ends, and it ends only after all ghosts in a row have kept their routes.
Tidying::State Tidying::work(Work effort, const Budget& budget) {
    const int count = problem_.maze.ghostCount();
    while (settled_ < count) {
        if (effort <= 0)
            return State::Unfinished;
        if (rerouters_.empty() && !isStraight(turn_) && !prepare(budget))
            return State::GaveUp;
        for (Rerouter::Attempt& attempt : nextAttempts(budget)) {
            if (attempt.gaveUp)
                return State::GaveUp;
            const int ghost = std::exchange(turn_, (turn_ + 1) % count);
            effort -= attempt.effort;
            if (!attempt.shorter.empty()) {
                replace(ghost, std::move(attempt.shorter));
                settled_ = 1;
                break;
            }
            if (++settled_ == count || effort <= 0)
                break;
        }
    }
    return State::Tidy;
}

bool Tidying::isStraight(int ghost) const {
    return countMoves(routes_[ghost]) == problem_.distances.alone(ghost);
}

/// Those after the first that finds something are of no use. So the outcome is that of taking the ghosts one
/// by one, and the longer all have kept their routes, the more it pays to look ahead.
std::vector<Rerouter::Attempt> Tidying::nextAttempts(const Budget& budget) {
    const int copies = std::min(static_cast<int>(rerouters_.size()), std::max(1, settled_));
    const int count = copies > 1 ? 4 * copies : 1;
    std::vector<Rerouter::Attempt> attempts(count);
    std::atomic<int> next = 0;
    std::atomic<bool> isFound = false;
    parallelFor(copies, copies, [&](std::size_t copy) {
        for (int index = 0; !isFound && (index = next++) < count;) {
            const int ghost = (turn_ + index) % problem_.maze.ghostCount();
            if (!isStraight(ghost))
                attempts[index] = rerouters_[copy]->attempt(ghost, routes_[ghost], budget);
            if (!attempts[index].shorter.empty())
                isFound = true;
        }
    });
    return attempts;
}

void Tidying::replace(int ghost, Route route) {
    for (const auto& rerouter : rerouters_) {
        rerouter->remove(ghost, routes_[ghost]);
        rerouter->add(ghost, route);
    }
    routes_[ghost] = std::move(route);
}

bool Tidying::prepare(const Budget& budget) {
    rerouters_ = makeRerouters(problem_, horizon_, budget);
    for (const auto& rerouter : rerouters_)
        for (int ghost = 0; ghost < problem_.maze.ghostCount() && !budget.expired(); ++ghost)
            rerouter->add(ghost, routes_[ghost]);
    return !budget.expired();
}

std::unique_ptr<Method> makeTidier(const Problem& problem) {
    return std::make_unique<Tidier>(problem);
}

} // namespace triptych::ghosts
