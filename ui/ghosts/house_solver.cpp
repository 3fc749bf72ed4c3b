#include "ui/ghosts/house_solver.h"

namespace triptych::ui {
namespace {

/// A second try that is stopped early must not lose what the first one found.
void keepTheBetter(ghosts::Outcome& now, const ghosts::Outcome& earlier) {
    if (earlier.lowerBound > now.lowerBound) {
        now.lowerBound = earlier.lowerBound;
        now.reason = earlier.reason;
        now.fact = earlier.fact;
    }
    if (hasSolution(earlier.status) &&
        (!hasSolution(now.status) || earlier.plan.steps() < now.plan.steps())) {
        now.plan = earlier.plan;
        now.status = Status::Feasible;
    }
    if (hasSolution(now.status) && now.plan.steps() == now.lowerBound) {
        now.status = Status::Optimal;
        now.limit.reset();
    }
}

HouseAnswer answerOf(ghosts::Outcome found, Size size) {
    const auto solution = std::make_shared<const ghosts::Outcome>(std::move(found));
    if (!hasSolution(solution->status))
        return {solution};
    return {solution, std::make_shared<const Playback>(
                          std::shared_ptr<const ghosts::Plan>(solution, &solution->plan), size)};
}

HouseSolver::Rules solvingRules() {
    return {.work =
                [](const HouseToSolve& key, const HouseSolver::Task& task) {
                    const auto report = [&](const ghosts::Progress& bounds) { task.report(bounds); };
                    return answerOf(ghosts::solveWithFacts(*key.house, task.budget, {.onProgress = report}),
                                    key.house->size());
                },
            .pause = std::chrono::milliseconds(120),
            .isReady = [](const HouseToSolve& key) { return !key.awaitsMap; },
            .isFinal = [](const HouseAnswer& answer) { return isProved(answer.solution->status); },
            .keepTheBetter =
                [](const HouseToSolve& key, HouseAnswer& fresh, const HouseAnswer& earlier) {
                    ghosts::Outcome merged = *fresh.solution;
                    keepTheBetter(merged, *earlier.solution);
                    fresh = answerOf(std::move(merged), key.house->size());
                },
            .bytes =
                [](const HouseToSolve& key, const HouseAnswer& answer) {
                    const ghosts::Plan& plan = answer.solution->plan;
                    return 2 * key.house->size().area() + sizeof(Cell) * plan.paths.size() * plan.steps();
                }};
}

} // namespace

HouseSolver::HouseSolver(const HouseDocument& document) : Derived(solvingRules()) {
    track(document, [](const ghosts::SavedHouse& saved) {
        return HouseToSolve{saved.house, !saved.awaitedMap.empty()};
    });
}

HouseAnswer HouseSolver::answer(int index) const {
    const auto known = value(index);
    return known ? *known : HouseAnswer{};
}

void HouseSolver::insist() {
    if (!value())
        start();
}

} // namespace triptych::ui
