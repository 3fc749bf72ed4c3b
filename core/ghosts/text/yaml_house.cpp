#include "core/ghosts/text/yaml_house.h"

#include "core/common/unwrapped_text.h"
#include "core/common/yaml_value.h"
#include "core/ghosts/text/plan_forms.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <set>

namespace triptych::ghosts {
namespace {

std::vector<YamlValue> pairIn(const YamlValue& value) {
    std::vector<YamlValue> pair = value.items();
    if (pair.size() != 2)
        throw value.error("expected two numbers, as in [4, 2]");
    return pair;
}

Cell readYamlCell(const YamlValue& value, Size size) {
    const std::vector<YamlValue> pair = pairIn(value);
    return {pair[0].integer("x", 0, size.width - 1), pair[1].integer("y", 0, size.height - 1)};
}

Grid<bool> readYamlWalls(const YamlValue& map) {
    const std::vector<YamlValue> lengths = pairIn(map["dimensions"]);
    Grid<bool> walls({lengths[0].integer("the width", 1, maxHouseSide),
                      lengths[1].integer("the height", 1, maxHouseSide)});
    if (const auto obstacles = map.find("obstacles"))
        for (const YamlValue& obstacle : obstacles->items())
            walls[readYamlCell(obstacle, walls.size())] = true;
    return walls;
}

Cell readYamlEnd(const YamlValue& agent, std::string_view key, const House& house, std::set<Cell>& taken) {
    const YamlValue value = agent[key];
    const Cell cell = readYamlCell(value, house.size());
    if (!house.isCorridor(cell))
        throw value.error(fmt::format("the {} {} is an obstacle", key, cellName(cell)));
    if (!taken.insert(cell).second)
        throw value.error(fmt::format("{} is already the {} of an agent above", cellName(cell), key));
    return cell;
}

} // namespace

bool holdsYamlHouse(std::string_view bytes) {
    // Every encoding has this byte, so most other files need no decoding here.
    if (!isOneOf(':', bytes))
        return false;
    const UnwrappedText text(bytes, UnwrappedText::Syntax::Json);
    const auto has = [&](std::string_view key) { return hasYamlKey(text.text(), key); };
    return has("agents") ? has("dimensions") || has("obstacles") || has("roadmap")
                         : has("map") && has("dimensions") && has("obstacles");
}

House readYamlHouse(std::string_view bytes) {
    const YamlValue root = YamlValue::parse(bytes, {"map", "agents", "roadmap", "dynamic_obstacles"});
    if (const auto roadmap = root.find("roadmap"))
        throw roadmap->error(roadmapRefusal);
    if (const auto moving = root.find("dynamic_obstacles"); moving && !moving->isEmpty())
        throw moving->error("these obstacles move; here only the ghosts do");
    House house{readYamlWalls(root["map"])};
    const auto agents = root.find("agents");
    std::set<Cell> starts;
    std::set<Cell> goals;
    for (const YamlValue& agent : agents ? agents->items() : std::vector<YamlValue>()) {
        if (house.ghostCount() == maxGhosts)
            throw agent.error(fmt::format("this agent is past the limit of {} ghosts", maxGhosts));
        if (const auto choice = agent.find("potentialGoals"))
            throw choice->error("this agent has a choice of goals; here each ghost has one goal");
        house.ghosts.push_back(
            {readYamlEnd(agent, "start", house, starts), readYamlEnd(agent, "goal", house, goals)});
    }
    return house;
}

} // namespace triptych::ghosts
