#include "core/ghosts/insight/ladder.h"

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

} // namespace

Ladder buildLadder(const House& house, const Outcome& whole, const Budget& budget) {
    constexpr std::size_t largestToThin = 6;
    std::vector<int> all(house.ghosts.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<int> named = ghostsOf(whole.fact);
    const std::vector<int> leaders = leadingGhosts(house, all, named, budget);

    Ladder ladder;
    const auto climb = [&](const std::vector<int>& group) {
        if (group != all)
            ladder.rungs.push_back({group, solve(withOnly(house, group), budget)});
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

    if (firstDecisive() == ladder.rungs.end() && !named.empty()) {
        // The house's own bound is a fact about the named ghosts, so it needs no second proof.
        Rung rung{all.size() <= Ladder::mostCompared ? all : named,
                  {whole.status == Status::Impossible ? whole.status : Status::Unknown, whole.lowerBound,
                   whole.reason}};
        if (rung.ghosts.size() <= largestToThin && rung.ghosts != all)
            if (Solution own = solve(withOnly(house, rung.ghosts), budget); needsAsMuch(own, whole))
                rung.solution = std::move(own);
        if (rung.ghosts.size() <= largestToThin)
            rung = leanest(house, std::move(rung), whole, budget);
        if (rung.ghosts != all) {
            if (!isProved(rung.solution.status) && hasSolution(whole.status)) {
                for (const int ghost : rung.ghosts)
                    rung.solution.plan.paths.push_back(whole.plan.paths[ghost]);
                rung.solution.status = whole.status;
            }
            ladder.rungs.push_back(std::move(rung));
        }
    }
    ladder.rungs.push_back({all, static_cast<const Solution&>(whole)});
    ladder.decisive = static_cast<int>(firstDecisive() - ladder.rungs.begin());
    return ladder;
}

} // namespace triptych::ghosts
