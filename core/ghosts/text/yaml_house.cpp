#include "core/common/saved_value.h"
#include "core/common/unwrapped_text.h"
#include "core/ghosts/text/house_forms.h"
#include "core/ghosts/text/plan_forms.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace triptych::ghosts {
namespace {

Grid<bool> readYamlWalls(const SavedValue& map) {
    const std::vector<SavedValue> lengths = map["dimensions"].items();
    if (lengths.size() != 2)
        throw map["dimensions"].error("expected two numbers, as in [4, 2]");
    Grid<bool> walls({lengths[0].integer(1, maxHouseSide, "the width"),
                      lengths[1].integer(1, maxHouseSide, "the height")});
    for (const SavedValue& obstacle : map.itemsUnder("obstacles"))
        walls[obstacle.cell(walls.size())] = true;
    return walls;
}

/// A file for task assignment lists the goals that an agent may take, which may be just one.
SavedValue goalOfAgent(const SavedValue& agent, Size size) {
    const auto choice = agent.find("potentialGoals");
    if (!choice || choice->isEmpty())
        return agent["goal"];
    const std::vector<SavedValue> goals = choice->items();
    SavedValue goal = agent.find("goal").value_or(goals.front());
    if (std::ranges::any_of(goals,
                            [&](const SavedValue& other) { return other.cell(size) != goal.cell(size); }))
        throw choice->error("this agent has a choice of goals; here each ghost has one goal");
    return goal;
}

Cell readYamlEnd(const SavedValue& value, std::string_view noun, const House& house, std::set<Cell>& taken) {
    const Cell cell = value.cell(house.size());
    if (!house.isCorridor(cell))
        throw value.error(fmt::format("the {} {} is an obstacle", noun, cellName(cell)));
    if (!taken.insert(cell).second)
        throw value.error(fmt::format("{} is already the {} of an agent above", cellName(cell), noun));
    return cell;
}

} // namespace

bool holdsYamlHouse(std::string_view bytes) {
    // Every encoding has this byte, so most other files need no decoding here.
    if (!isOneOf(':', bytes))
        return false;
    const UnwrappedText text(bytes, UnwrappedText::Syntax::Structured);
    const auto has = [&](std::string_view key) { return hasYamlKey(text.text(), key); };
    return has("agents") ? has("dimensions") || has("obstacles") || has("roadmap")
                         : has("map") && has("dimensions") && has("obstacles");
}

House readYamlHouse(std::string_view bytes) {
    const SavedValue root = SavedValue::parseYaml(bytes, {"map", "agents", "roadmap", "dynamic_obstacles"});
    if (const auto roadmap = root.find("roadmap"))
        throw roadmap->error(roadmapRefusal);
    if (const auto moving = root.find("dynamic_obstacles"); moving && !moving->isEmpty())
        throw moving->error("these obstacles move; here only the ghosts do");
    House house{readYamlWalls(root["map"])};
    std::set<Cell> starts;
    std::set<Cell> goals;
    for (const SavedValue& agent : root.itemsUnder("agents")) {
        if (house.ghostCount() == maxGhosts)
            throw agent.error(fmt::format("this agent is past the limit of {} ghosts", maxGhosts));
        house.ghosts.push_back({readYamlEnd(agent["start"], "start", house, starts),
                                readYamlEnd(goalOfAgent(agent, house.size()), "goal", house, goals)});
    }
    return house;
}

} // namespace triptych::ghosts
