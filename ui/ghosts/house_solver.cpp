#include "ui/ghosts/house_solver.h"

#include <algorithm>
#include <ranges>

namespace triptych::ui {
namespace {

/// A second try that is stopped early must not lose what the first one found.
void keepTheBetter(ghosts::Solution& now, const ghosts::Solution& earlier) {
    if (earlier.lowerBound > now.lowerBound) {
        now.lowerBound = earlier.lowerBound;
        now.reason = earlier.reason;
        now.fact = earlier.fact;
    }
    const auto rankOf = [](const ghosts::Solution& each) { return std::pair(each.cost(), each.isUntidied); };
    if (hasSolution(earlier.status) && (!hasSolution(now.status) || rankOf(earlier) < rankOf(now))) {
        now.plan = earlier.plan;
        now.isUntidied = earlier.isUntidied;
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
        progress.best =
            std::make_shared<const Playback>(std::make_shared<const ghosts::Plan>(best.plan), house.size());
        progress.isUntidied = best.isUntidied;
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
        .isFinal =
            [](const HouseAnswer& answer) {
                return isProved(answer.solution->status) && !answer.solution->isUntidied;
            },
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
    connect(&document, &DocumentBase::advanced, this, &HouseSolver::followDocument);
    followDocument();
}

void HouseSolver::followDocument() {
    if (objective_ == ghosts::Objective::Steps || document_.asksForSum()) {
        followed_ = document_.puzzles();
        follow(document_.count(), document_.currentIndex(),
               [this](int index) { return keyOfHouse((*followed_)[index]); });
    } else if (followed_) {
        keepDearPlans();
        followed_.reset();
        release();
    }
}

std::optional<HouseProgress> HouseSolver::soFar() const {
    const auto latest = progress();
    if (!latest)
        return std::nullopt;
    HouseProgress known = *latest;
    const auto costOf = [this](const Playback& played) {
        return objective_ == ghosts::Objective::Sum ? played.sumOfCosts() : played.plan->steps();
    };
    const HouseAnswer earlier = answer();
    if (earlier.playback && (!known.best || costOf(*earlier.playback) <= costOf(*known.best))) {
        known.best = earlier.playback;
        known.isUntidied = earlier.solution->isUntidied;
    }
    if (earlier.solution && earlier.solution->lowerBound > known.bounds.lowerBound)
        known.bounds = {earlier.solution->lowerBound, earlier.solution->reason};
    known.bounds.cost = known.best ? std::optional(costOf(*known.best)) : std::nullopt;
    return known;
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

void HouseSolver::keepDearPlans() {
    std::erase_if(kept_, [this](const auto& each) {
        return std::ranges::count(*followed_, each.first, &ghosts::SavedHouse::house) == 0;
    });
    for (int index = 0; index < std::ssize(*followed_); ++index)
        if (const HouseAnswer own = answer(index);
            own.isDear && std::ranges::count(kept_ | std::views::values, own.playback->plan) == 0)
            kept_.emplace_back((*followed_)[index].house, own.playback->plan);
}

std::vector<std::shared_ptr<const ghosts::Plan>> HouseSolver::dearPlans(int index) const {
    std::vector<std::shared_ptr<const ghosts::Plan>> plans;
    for (const auto& [house, plan] : kept_)
        if (house == document_.state().houses[index].house)
            plans.push_back(plan);
    if (const HouseAnswer own = answer(index); own.isDear)
        plans.push_back(own.playback->plan);
    if (const auto latest = progress(); index == document_.currentIndex() && latest && latest->best)
        plans.push_back(latest->best->plan);
    return plans;
}

} // namespace triptych::ui
