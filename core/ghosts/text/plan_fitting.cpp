#include "core/ghosts/text/plan_forms.h"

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
    if (file.ambiguity == Ambiguity::Axes)
        file.terms.isRowFirst = !file.terms.isRowFirst;
    for (std::string& own : file.headings)
        for (char& heading : own)
            heading = headingOf({wayOf(heading).y, wayOf(heading).x});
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
    if (!switchMeaning(file)) {
        switchMeaning(file);
        return {};
    }
    const int otherMisfits = countMisfits(file, house);
    if (otherMisfits < misfits)
        std::swap(taken, other);
    else
        switchMeaning(file);
    // A few faults do not put the usual reading in doubt.
    if (4 * misfits < otherMisfits)
        return {};
    const std::string subject(taken.subject);
    return {{file.line,
             subject + " was read as " + std::string(taken.sense) +
                 (misfits == otherMisfits ? "" : ", which fits the house better"),
             std::string(other.name), "read " + subject + " as " + std::string(other.sense)}};
}

/// Gives each ghost the path that begins on its start. The others keep their order.
void matchOwners(PlanFile& file, const House& house) {
    if (file.ghostCount() != house.ghostCount())
        return;
    constexpr int none = -1;
    std::map<Cell, int> ghostOn;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
        ghostOn[house.ghosts[ghost].start] = ghost;
    std::vector<int> owned(house.ghosts.size(), none);
    std::vector<int> strays;
    for (int path = 0; path < file.ghostCount(); ++path)
        if (const auto owner = ghostOn.extract(file.plan.paths[path].front()))
            owned[owner.mapped()] = path;
        else
            strays.push_back(path);
    auto stray = strays.begin();
    for (int& path : owned)
        if (path == none)
            path = *stray++;
    const auto reorder = [&](auto& list) {
        auto before = list;
        for (std::size_t ghost = 0; ghost < list.size(); ++ghost)
            list[ghost] = std::move(before[owned[ghost]]);
    };
    reorder(file.plan.paths);
    reorder(file.ends);
    reorder(file.terms.names);
    reorder(file.terms.lineOfAgent);
}

/// A ghost that starts on its goal may have had an empty line, which reads as none.
void addIdlers(PlanFile& file, const House& house) {
    const auto isIdle = [](const Ghost& ghost) { return ghost.start == ghost.goal; };
    if (file.ghostCount() + std::ranges::count_if(house.ghosts, isIdle) != house.ghostCount())
        return;
    std::vector<int>& lines = file.terms.lineOfAgent;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost) {
        if (!isIdle(house.ghosts[ghost]))
            continue;
        file.plan.paths.insert(file.plan.paths.begin() + ghost, Path(file.plan.steps() + 1));
        file.ends.insert(file.ends.begin() + ghost, 0);
        file.terms.names.push_back(std::to_string(file.terms.names.size()));
        if (!lines.empty())
            lines.insert(lines.begin() + ghost,
                         ghost == 0 ? std::max(file.line - 1, 1) : lines[ghost - 1] + 1);
    }
}

void moveToStarts(PlanFile& file, const House& house) {
    if (house.ghosts.empty())
        throw InputError(file.line, 1,
                         "moves do not say where the agents start; the house needs its scenario");
    addIdlers(file, house);
    for (int ghost = 0; ghost < std::min(file.ghostCount(), house.ghostCount()); ++ghost)
        for (Cell& cell : file.plan.paths[ghost])
            cell = cell + house.ghosts[ghost].start;
}

/// Actions can lead to cells that no line of a plan could name.
void refuseUnnamedCells(const PlanFile& file) {
    const auto isNamed = [](int coordinate) {
        return coordinate >= lowestCoordinate && coordinate < maxHouseSide;
    };
    for (int ghost = 0; ghost < file.ghostCount(); ++ghost)
        for (int step = 0; step <= file.plan.steps(); ++step)
            if (const Cell cell = file.plan.paths[ghost][step]; !isNamed(cell.x) || !isNamed(cell.y))
                throw InputError(file.line, 1,
                                 fmt::format("step {} takes {} to {}, which is far outside any house", step,
                                             file.terms.nameOf(std::vector{ghost}), file.terms.nameOf(cell)));
}

} // namespace

std::vector<Doubt> keepPlansFor(int ghostCount, std::vector<PlanFile>& files) {
    const auto isOther = [ghostCount](const PlanFile& file) { return file.ghostCount() != ghostCount; };
    const auto other = std::ranges::find_if(files, isOther);
    if (other == files.end() || std::ranges::all_of(files, isOther))
        return {};
    const Doubt doubt{other->line, "only the rows for " + counted(ghostCount, "agent") + " were taken"};
    std::erase_if(files, isOther);
    return {doubt};
}

Doubted<FittedPlan> fitPlan(PlanFile file, const House& house, std::span<const std::string> readings) {
    std::vector<Doubt> doubts = std::move(file.doubts);
    if (file.ambiguity == Ambiguity::Owners)
        matchOwners(file, house);
    else if (file.ambiguity == Ambiguity::Starts)
        moveToStarts(file, house);
    else if (file.ambiguity != Ambiguity::None)
        std::ranges::move(settleMeaning(file, house, readings), std::back_inserter(doubts));
    refuseUnnamedCells(file);
    if (house.ghosts.empty() && file.goals.empty())
        doubts.push_back(
            {file.line, "the ends of the paths were taken for the goals, since the house has none"});
    std::vector<Ghost> ghosts = ghostsFor(file, house);
    return {{std::move(file), std::move(ghosts)}, std::move(doubts)};
}

} // namespace triptych::ghosts
