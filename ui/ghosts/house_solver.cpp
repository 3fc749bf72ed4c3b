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

HouseAnswer answerOf(ghosts::Solution found, Size size, bool tookLong = false) {
    const auto solution = std::make_shared<const ghosts::Solution>(std::move(found));
    if (!hasSolution(solution->status))
        return {solution};
    return {solution,
            std::make_shared<const Playback>(std::shared_ptr<const ghosts::Plan>(solution, &solution->plan),
                                             size),
            tookLong || !isProved(solution->status)};
}

HouseAnswer solveAndReport(const HouseToSolve& key, ghosts::Objective objective,
                           const HouseSolver::Task& task) {
    constexpr std::chrono::seconds longSearch(1);
    const ghosts::House& house = *key.house;
    HouseProgress progress;
    const auto onProgress = [&](const ghosts::Progress& bounds) {
        progress.bounds = bounds;
        task.report(progress);
    };
    const auto onPlan = [&](const ghosts::Solution& best) {
        progress.bestPlan = std::make_shared<const ghosts::Plan>(best.plan);
        if (!progress.firstPlan)
            progress.firstPlan = std::make_shared<const Playback>(progress.bestPlan, house.size());
        onProgress({best.lowerBound, best.reason, best.cost()});
    };
    const auto onDraft = [&](int cost) {
        progress.draft = cost;
        task.report(progress);
    };
    const auto began = Budget::Clock::now();
    ghosts::Solution found =
        ghosts::solve(house, task.budget,
                      {objective, onProgress, onPlan, onDraft,
                       ghosts::bestPlansOf({.house = key.house, .bestPlans = key.bestPlans})});
    return answerOf(std::move(found), house.size(), Budget::Clock::now() - began >= longSearch);
}

HouseToSolve keyOfHouse(const ghosts::SavedHouse& saved) {
    return {saved.house, !saved.awaitedMap.empty(), saved.bestPlans};
}

HouseSolver::Rules solvingRules(ghosts::Objective objective) {
    return {
        .work = [objective](const HouseToSolve& key,
                            const HouseSolver::Task& task) { return solveAndReport(key, objective, task); },
        .pause = std::chrono::milliseconds(120),
        .isReady = [](const HouseToSolve& key) { return !key.awaitsMap; },
        .isFinal = [](const HouseAnswer& answer) { return isProved(answer.solution->status); },
        .keepTheBetter =
            [](const HouseToSolve& key, HouseAnswer& fresh, const HouseAnswer& earlier) {
                ghosts::Solution merged = *fresh.solution;
                keepTheBetter(merged, *earlier.solution);
                fresh = answerOf(std::move(merged), key.house->size(), true);
            },
        .bytes =
            [](const HouseToSolve& key, const HouseAnswer& answer) {
                const ghosts::Plan& plan = answer.solution->plan;
                return 2 * key.house->size().area() + sizeof(Cell) * plan.paths.size() * plan.steps();
            }};
}

} // namespace

HouseSolver::HouseSolver(const HouseDocument& document, ghosts::Objective objective)
    : Derived(solvingRules(objective)), document_(document), objective_(objective) {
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
    connect(this, &DerivedBase::arrived, this, &HouseSolver::keepDearPlan);
}

HouseAnswer HouseSolver::answer(int index) const {
    const auto known = value(index);
    return known ? *known : HouseAnswer{};
}

void HouseSolver::takeIfCheaper(const HouseAnswer& other) {
    const HouseAnswer own = answer();
    if (!own.solution || !other.playback ||
        (own.playback && own.playback->sumOfCosts() <= other.playback->sumOfCosts()))
        return;
    ghosts::Solution merged = *own.solution;
    keepTheBetter(merged,
                  {.status = Status::Feasible, .objective = objective_, .plan = other.solution->plan});
    adopt(std::make_shared<const HouseAnswer>(
        HouseAnswer{std::make_shared<const ghosts::Solution>(std::move(merged)), other.playback, true}));
}

void HouseSolver::keepDearPlan() {
    const ghosts::SharedHouse& current = document_.currentPuzzle().house;
    std::erase_if(kept_, [&](const auto& each) {
        return each.first == current ||
               std::ranges::count(document_.state().houses, each.first, &ghosts::SavedHouse::house) == 0;
    });
    if (const HouseAnswer own = answer(); own.isDear)
        kept_.emplace_back(current, own.playback->plan);
}

std::vector<std::shared_ptr<const ghosts::Plan>> HouseSolver::dearPlans(int index) const {
    std::vector<std::shared_ptr<const ghosts::Plan>> plans;
    for (const auto& [house, plan] : kept_)
        if (house == document_.state().houses[index].house)
            plans.push_back(plan);
    const bool isCurrent = index == document_.currentIndex();
    const HouseAnswer own = objective_ == ghosts::Objective::Steps ? answer(index)
                            : isCurrent                            ? answer()
                                                                   : HouseAnswer();
    if (own.isDear)
        plans.push_back(own.playback->plan);
    if (const auto soFar = progress(); isCurrent && soFar && soFar->bestPlan)
        plans.push_back(soFar->bestPlan);
    return plans;
}

void HouseSolver::insist() {
    if (!value())
        start();
}

} // namespace triptych::ui
