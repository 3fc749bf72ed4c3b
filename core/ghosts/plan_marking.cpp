#include "core/ghosts/plan_marking.h"

#include "core/common/text.h"
#include "core/ghosts/statistics.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <tuple>

namespace triptych::ghosts {
namespace {

/// One slip in a path shifts or strands its ghost, which then runs into many others. So a collision is laid
/// at the door of the ghost that has already gone astray, or else of the one that collides most.
class CauseFinder {
public:
    CauseFinder(const OpenedPlan& opened, const std::vector<Fault>& faults)
        : opened_(opened), faults_(faults), suspects_(opened.plan.paths.size()) {
        for (int index = 0; index < std::ssize(faults); ++index)
            takeEvidence(index);
    }

    std::vector<FaultCause> run() const {
        std::map<int, std::vector<int>> faultsOfCulprit;
        for (int index = 0; index < std::ssize(faults_); ++index)
            faultsOfCulprit[culpritOf(faults_[index])].push_back(index);
        std::vector<FaultCause> causes;
        causes.reserve(faultsOfCulprit.size());
        for (auto& [culprit, indices] : faultsOfCulprit)
            causes.push_back(causeOfCulprit(culprit, std::move(indices)));
        mergeAlike(causes, Fault::Kind::WrongStart,
                   "So many begin elsewhere that the plan may be for another house");
        mergeAlike(causes, Fault::Kind::WrongGoal, "The plan may be cut short");
        std::ranges::sort(
            causes, {}, [](const FaultCause& cause) { return std::pair(cause.step, cause.faults.front()); });
        return causes;
    }

private:
    struct Suspect {
        int strayStep = std::numeric_limits<int>::max();
        int strayFault = 0;
        int collisions = 0;
    };

    void takeEvidence(int index) {
        const Fault& fault = faults_[index];
        for (const int ghost : fault.ghosts) {
            Suspect& suspect = suspects_[ghost];
            const int step =
                fault.kind == Fault::Kind::WrongGoal ? arrivalOf(opened_.plan.paths[ghost]) : fault.step;
            if (fault.ghosts.size() > 1) {
                ++suspect.collisions;
            } else if (step < suspect.strayStep) {
                suspect.strayStep = step;
                suspect.strayFault = index;
            }
        }
    }

    int culpritOf(const Fault& fault) const {
        return std::ranges::max(fault.ghosts, {}, [&](int ghost) {
            return std::tuple(suspects_[ghost].strayStep <= fault.step, suspects_[ghost].collisions, -ghost);
        });
    }

    FaultCause causeOfCulprit(int culprit, std::vector<int> indices) const {
        const Suspect& suspect = suspects_[culprit];
        int step = faults_[indices.front()].step;
        if (suspect.strayStep <= step) {
            step = suspect.strayStep;
            const auto stray = std::ranges::find(indices, suspect.strayFault);
            std::rotate(indices.begin(), stray, stray + 1);
        }
        std::set<int> others;
        for (const int index : indices)
            others.insert(faults_[index].ghosts.begin(), faults_[index].ghosts.end());
        others.erase(culprit);

        const Fault& first = faults_[indices.front()];
        FaultCause cause{std::move(indices), {culprit}, step, first.cell};
        cause.ghosts.insert(cause.ghosts.end(), others.begin(), others.end());
        if (first.kind == Fault::Kind::WrongGoal)
            cause.remark = "Its path may be cut short.";
        if (cause.faults.size() > 1)
            cause.remark += fmt::format("{}Then {} has {}.", cause.remark.empty() ? "" : " ",
                                        opened_.terms.nameOf(std::vector{culprit}),
                                        counted(std::ssize(cause.faults) - 1, "more fault"));
        return cause;
    }

    void mergeAlike(std::vector<FaultCause>& causes, Fault::Kind kind, std::string_view guess) const {
        const auto isAlike = [&](const FaultCause& cause) {
            return faults_[cause.faults.front()].kind == kind;
        };
        // Where the text itself was cut, the paths stop together, however few they are.
        const auto stopsLast = [&](const FaultCause& cause) {
            return isAlike(cause) && cause.step == opened_.plan.steps();
        };
        const auto count = std::ranges::count_if(causes, isAlike);
        if (count < 2 || (2 * count <= opened_.ghostCount() && std::ranges::count_if(causes, stopsLast) < 2))
            return;
        const auto first = std::ranges::find_if(causes, isAlike);
        FaultCause merged{.step = first->step, .cell = first->cell};
        for (const FaultCause& cause : causes) {
            if (!isAlike(cause))
                continue;
            merged.faults.insert(merged.faults.end(), cause.faults.begin(), cause.faults.end());
            merged.ghosts.push_back(cause.ghosts.front());
        }
        merged.remark =
            fmt::format("{}: {} of its {} paths have this fault.", guess, count, opened_.ghostCount());
        std::erase_if(causes, isAlike);
        causes.push_back(std::move(merged));
    }

    const OpenedPlan& opened_;
    const std::vector<Fault>& faults_;
    std::vector<Suspect> suspects_;
};

} // namespace

PlanInspection inspectPlan(const House& house, const OpenedPlan& opened, const Budget& budget) {
    PlanInspection inspection{findFaults(house, opened, budget)};
    const std::vector<Fault>& faults = inspection.faults;
    if (faults.empty())
        return inspection;
    if (faults.front().kind == Fault::Kind::WrongShape) {
        inspection.causes = {
            {.faults = {0},
             .remark = opened.ghostCount() < house.ghostCount() ? "It may be cut short." : ""}};
        return inspection;
    }
    inspection.causes = CauseFinder(opened, faults).run();
    // A cause that is a wrong goal is told at the step where the ghost stops, which is where to look.
    for (const FaultCause& cause : inspection.causes)
        if (Fault& first = inspection.faults[cause.faults.front()]; first.kind == Fault::Kind::WrongGoal)
            first.sentence = sentenceOf({first.kind, cause.step, first.cell, first.ghosts}, house,
                                        opened.plan, opened.terms);
    if (!opened.vanishes &&
        std::ranges::count(faults, Fault::Kind::SharedCell, &Fault::kind) == std::ssize(faults)) {
        OpenedPlan vanishing = opened;
        vanishing.vanishes = true;
        inspection.isLegalIfVanishing = findFaults(house, vanishing, budget).empty() && !budget.expired();
    }
    return inspection;
}

Mark markOf(const Comparison& comparison, Objective objective) {
    return comparison.by(objective).ofPlan == comparison.by(objective).lowest ? Mark::Best : Mark::Legal;
}

std::vector<std::optional<int>> delaysIn(const Plan& plan, std::span<const std::optional<int>> alone) {
    std::vector<std::optional<int>> delays(plan.paths.size());
    for (std::size_t ghost = 0; ghost < std::min(delays.size(), alone.size()); ++ghost)
        if (const auto distance = alone[ghost])
            delays[ghost] = arrivalOf(plan.paths[ghost]) - *distance;
    return delays;
}

std::vector<int> stepsApart(const Plan& one, const Plan& other) {
    std::vector<int> apart(one.paths.size());
    const int steps = std::max(stepsUntilStill(one), stepsUntilStill(other));
    for (std::size_t ghost = 0; ghost < apart.size(); ++ghost)
        for (int step = 0; step <= steps; ++step)
            apart[ghost] += int{one.paths[ghost][std::min(step, one.steps())] !=
                                other.paths[ghost][std::min(step, other.steps())]};
    return apart;
}

} // namespace triptych::ghosts
