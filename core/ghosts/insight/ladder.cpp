#include "core/ghosts/insight/ladder.h"

#include "core/common/reported_turn.h"
#include "core/ghosts/insight/ways.h"
#include "core/ghosts/statistics.h"

#include <algorithm>
#include <numeric>

namespace triptych::ghosts {
namespace {

bool needsAsMuch(const Solution& part, const Solution& whole) {
    return part.status == Status::Impossible ||
           (whole.status != Status::Impossible && part.lowerBound >= whole.lowerBound);
}

/// Those that the reason names, if they are few, and those with the longest ways.
std::vector<int> leadingGhosts(const House& house, std::vector<int> all, std::vector<int> named,
                               const Budget& budget) {
    constexpr std::size_t fewest = 3;
    if (all.size() <= Ladder::mostCompared)
        return all;
    if (named.size() > Ladder::mostCompared)
        named.clear();
    const auto alone = distancesAlone(house, budget);
    std::ranges::sort(all, std::greater(), [&](int ghost) { return std::pair(alone[ghost], -ghost); });
    for (auto ghost = all.begin(); named.size() < fewest; ++ghost)
        if (std::ranges::find(named, *ghost) == named.end())
            named.push_back(*ghost);
    std::ranges::sort(named);
    return named;
}

/// Leaves out each ghost that a group can spare and still need as much.
Rung leanest(const House& house, Rung rung, const Solution& whole, const Budget& budget) {
    for (std::size_t member = rung.ghosts.size(); member-- > 0 && rung.ghosts.size() > 3;) {
        std::vector<int> fewer = rung.ghosts;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(member));
        if (Solution solution = solve(withOnly(house, fewer), budget); needsAsMuch(solution, whole))
            rung = {std::move(fewer), std::move(solution)};
    }
    return rung;
}

/// `group` holds the ghosts of the house's reason, so that its bound needs no second proof.
Rung rungOfReason(const House& house, const std::vector<int>& group, const Solution& whole,
                  const Budget& budget) {
    constexpr std::size_t largestToThin = 6;
    Rung rung{group,
              {.status = whole.status == Status::Impossible ? whole.status : Status::Unknown,
               .lowerBound = whole.lowerBound,
               .reason = whole.reason}};
    if (group.size() <= largestToThin) {
        // One ghost's way is found at once, so a solve that used up the time does not leave it open.
        Budget allowed = budget;
        if (group.size() == 1)
            allowed.deadline = Budget::Clock::time_point::max();
        if (std::ssize(group) < house.ghostCount())
            if (Solution own = solve(withOnly(house, group), allowed); needsAsMuch(own, whole))
                rung.solution = std::move(own);
        rung = leanest(house, std::move(rung), whole, budget);
    }
    if (!isProved(rung.solution.status) && hasSolution(whole.status)) {
        rung.solution.status = whole.status;
        rung.solution.plan = {};
        for (const int ghost : rung.ghosts)
            rung.solution.plan.paths.push_back(whole.plan.paths[ghost]);
    }
    return rung;
}

} // namespace

Ladder buildLadder(const House& house, const Solution& whole, const Budget& budget) {
    const ReportedTurn turn(budget, "ladder");
    const Budget quiet = unreported(budget);
    std::vector<int> all(house.ghosts.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<int> leaders = leadingGhosts(house, all, whole.reason.ghosts, quiet);

    Ladder ladder;
    const auto climb = [&](const std::vector<int>& group) {
        if (group == all)
            return;
        Rung rung{group, solve(withOnly(house, group), quiet)};
        if (!ladder.limit)
            ladder.limit = rung.solution.limit;
        // A solve that was cut short at once says nothing, and could seem to contradict the other rungs.
        if (!std::holds_alternative<NothingProved>(rung.solution.fact))
            ladder.rungs.push_back(std::move(rung));
    };
    const auto firstDecisive = [&] {
        return std::ranges::find_if(ladder.rungs,
                                    [&](const Rung& rung) { return needsAsMuch(rung.solution, whole); });
    };
    for (const int ghost : leaders)
        climb({ghost});
    for (auto first = leaders.begin(); first != leaders.end(); ++first)
        for (auto second = first + 1; second != leaders.end(); ++second)
            climb({*first, *second});

    if (firstDecisive() == ladder.rungs.end() && !whole.reason.ghosts.empty()) {
        const bool startsFromAll = all.size() <= Ladder::mostCompared && !ladder.limit;
        if (Rung rung = rungOfReason(house, startsFromAll ? all : whole.reason.ghosts, whole, quiet);
            rung.ghosts != all) {
            std::erase_if(ladder.rungs, [&](const Rung& other) { return other.ghosts == rung.ghosts; });
            const auto larger = std::ranges::find_if(
                ladder.rungs, [&](const Rung& other) { return other.ghosts.size() > rung.ghosts.size(); });
            ladder.rungs.insert(larger, std::move(rung));
        }
    }
    ladder.rungs.push_back({all, whole});
    ladder.decisive = static_cast<int>(firstDecisive() - ladder.rungs.begin());
    return ladder;
}

} // namespace triptych::ghosts
