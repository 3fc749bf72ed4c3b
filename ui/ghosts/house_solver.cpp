#include "ui/ghosts/house_solver.h"

namespace triptych::ui {
namespace {

/// A second try that is stopped early must not lose what the first one found.
void keepTheBetter(ghosts::Solution& now, const ghosts::Solution& earlier) {
    if (earlier.lowerBound > now.lowerBound) {
        now.lowerBound = earlier.lowerBound;
        now.reason = earlier.reason;
        now.fact = earlier.fact;
    }
    if (hasSolution(earlier.status) && (!hasSolution(now.status) || earlier.cost() < now.cost())) {
        now.plan = earlier.plan;
        now.status = Status::Feasible;
    }
    if (hasSolution(now.status) && now.cost() == now.lowerBound) {
        now.status = Status::Optimal;
        now.limit.reset();
    }
}

HouseAnswer answerOf(ghosts::Solution found, Size size) {
    const auto solution = std::make_shared<const ghosts::Solution>(std::move(found));
    if (!hasSolution(solution->status))
        return {solution};
    return {solution, std::make_shared<const Playback>(
                          std::shared_ptr<const ghosts::Plan>(solution, &solution->plan), size)};
}

HouseAnswer solveAndReport(const ghosts::House& house, ghosts::Objective objective,
                           const HouseSolver::Task& task) {
    HouseProgress progress;
    const auto onProgress = [&](const ghosts::Progress& bounds) {
        progress.bounds = bounds;
        task.report(progress);
    };
    const auto onPlan = [&](const ghosts::Solution& best) {
        if (progress.firstPlan)
            return;
        progress.firstPlan = answerOf(best, house.size()).playback;
        onProgress({best.lowerBound, best.reason, best.cost()});
    };
    const auto onDraft = [&](int cost) {
        progress.draft = cost;
        task.report(progress);
    };
    return answerOf(ghosts::solve(house, task.budget, {objective, onProgress, onPlan, onDraft}),
                    house.size());
}

HouseToSolve keyOfHouse(const ghosts::SavedHouse& saved) {
    return {saved.house, !saved.awaitedMap.empty()};
}

HouseSolver::Rules solvingRules(ghosts::Objective objective) {
    return {.work =
                [objective](const HouseToSolve& key, const HouseSolver::Task& task) {
                    return solveAndReport(*key.house, objective, task);
                },
            .pause = std::chrono::milliseconds(120),
            .isReady = [](const HouseToSolve& key) { return !key.awaitsMap; },
            .isFinal = [](const HouseAnswer& answer) { return isProved(answer.solution->status); },
            .keepTheBetter =
                [](const HouseToSolve& key, HouseAnswer& fresh, const HouseAnswer& earlier) {
                    ghosts::Solution merged = *fresh.solution;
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

HouseSolver::HouseSolver(const HouseDocument& document, ghosts::Objective objective)
    : Derived(solvingRules(objective)), objective_(objective) {
    if (objective == ghosts::Objective::Steps) {
        track(document, keyOfHouse);
        return;
    }
    connect(&document, &DocumentBase::advanced, this, [this, &document] {
        if (document.state().objective == objective_)
            of(keyOfHouse(document.currentPuzzle()));
        else
            release();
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
