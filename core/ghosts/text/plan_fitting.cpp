#include "core/ghosts/text/plan_forms.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace triptych::ghosts {
namespace {

using Ambiguity = PlanFile::Ambiguity;

struct PlanMeaning {
    std::string_view name;
    std::string_view subject;
    std::string_view sense;
};

/// The one that the readers take comes first.
std::array<PlanMeaning, 2> meaningsOf(Ambiguity ambiguity) {
    if (ambiguity == Ambiguity::Axes)
        return {{{readingsOfPlans[0], "each cell", "(row, column)"},
                 {readingsOfPlans[1], "each cell", "(x, y)"}}};
    return {{{readingsOfPlans[2], "U", "up, to row - 1"}, {readingsOfPlans[3], "U", "down, to row + 1"}}};
}

/// Turns either meaning into the other, and says whether they differ.
bool switchMeaning(PlanFile& file) {
    bool differs = false;
    for (Path& path : file.plan.paths) {
        const int startRow = path.front().y;
        for (Cell& cell : path) {
            const Cell other = file.ambiguity == Ambiguity::Axes ? Cell{cell.y, cell.x}
                                                                 : Cell{cell.x, 2 * startRow - cell.y};
            differs |= std::exchange(cell, other) != other;
        }
    }
    return differs;
}

std::vector<Ghost> ghostsFor(const PlanFile& file, const House& house) {
    if (!house.ghosts.empty())
        return house.ghosts;
    if (file.faultOfEnds)
        throw InputError(*file.faultOfEnds);
    std::vector<Ghost> ghosts;
    ghosts.reserve(file.ghostCount());
    for (int ghost = 0; ghost < file.ghostCount(); ++ghost)
        ghosts.push_back({file.starts.empty() ? file.plan.paths[ghost].front() : file.starts[ghost],
                          file.goals.empty() ? file.plan.paths[ghost].back() : file.goals[ghost]});
    return ghosts;
}

/// The wrong ends, and the paths that leave the corridors. Collisions say little about the meaning.
int countMisfits(const PlanFile& file, const House& house) {
    const std::vector<Ghost> ghosts = ghostsFor(file, house);
    int misfits = 0;
    for (std::size_t ghost = 0; ghost < std::min(ghosts.size(), file.plan.paths.size()); ++ghost) {
        const Path& path = file.plan.paths[ghost];
        misfits += int{path.front() != ghosts[ghost].start} + int{path.back() != ghosts[ghost].goal} +
                   int{!std::ranges::all_of(path, [&](Cell cell) { return house.isCorridor(cell); })};
    }
    return misfits;
}

std::vector<Doubt> settleMeaning(PlanFile& file, const House& house, std::span<const std::string> readings) {
    auto [taken, other] = meaningsOf(file.ambiguity);
    const auto isAskedFor = [&](const PlanMeaning& meaning) {
        return std::ranges::count(readings, meaning.name) > 0;
    };
    if (isAskedFor(other))
        switchMeaning(file);
    if (isAskedFor(taken) || isAskedFor(other))
        return {};
    const int misfits = countMisfits(file, house);
    if (!switchMeaning(file))
        return {};
    const int otherMisfits = countMisfits(file, house);
    if (otherMisfits < misfits)
        std::swap(taken, other);
    else
        switchMeaning(file);
    if (misfits == 0 && otherMisfits > 0)
        return {};
    const std::string subject(taken.subject);
    return {{file.line,
             subject + " was read as " + std::string(taken.sense) +
                 (misfits == otherMisfits ? "" : ", which fits the house better"),
             std::string(other.name), "read " + subject + " as " + std::string(other.sense)}};
}

/// Gives each ghost the path that begins on its start. The others keep their order.
void matchOwners(Plan& plan, const House& house) {
    if (plan.paths.size() != house.ghosts.size())
        return;
    std::map<Cell, int> ghostOn;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
        ghostOn[house.ghosts[ghost].start] = ghost;
    std::vector<Path> owned(plan.paths.size());
    std::vector<Path> strays;
    for (Path& path : plan.paths)
        if (const auto owner = ghostOn.extract(path.front()))
            owned[owner.mapped()] = std::move(path);
        else
            strays.push_back(std::move(path));
    auto stray = strays.begin();
    for (Path& path : owned)
        if (path.empty())
            path = std::move(*stray++);
    plan.paths = std::move(owned);
}

/// Actions can lead to cells that no line of a plan could name.
void refuseUnnamedCells(const PlanFile& file) {
    constexpr Size largestHouse{maxHouseSide, maxHouseSide};
    for (int ghost = 0; ghost < file.ghostCount(); ++ghost)
        for (int step = 0; step <= file.plan.steps(); ++step)
            if (const Cell cell = file.plan.paths[ghost][step]; !largestHouse.contains(cell))
                throw InputError(file.line, 1,
                                 fmt::format("step {} takes {} to {}, which is outside any house", step,
                                             ghostName(ghost), cellName(cell)));
}

} // namespace

Doubted<FittedPlan> fitPlan(PlanFile file, const House& house, std::span<const std::string> readings) {
    std::vector<Doubt> doubts;
    if (file.ambiguity == Ambiguity::Owners)
        matchOwners(file.plan, house);
    else if (file.ambiguity != Ambiguity::None)
        doubts = settleMeaning(file, house, readings);
    refuseUnnamedCells(file);
    if (house.ghosts.empty() && file.goals.empty())
        doubts.push_back(
            {file.line, "the ends of the paths were taken for the goals, since the house has none"});
    std::vector<Ghost> ghosts = ghostsFor(file, house);
    return {{std::move(file.plan), std::move(ghosts)}, std::move(doubts)};
}

} // namespace triptych::ghosts
