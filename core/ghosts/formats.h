#pragma once

#include "core/common/confidence.h"
#include "core/common/doubt.h"
#include "core/common/input_error.h"
#include "core/ghosts/house.h"
#include "core/ghosts/plan.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Readers take a file's bytes in any encoding that Triptych accepts, and throw InputError.
namespace triptych::ghosts {

enum class TextKind { None, Houses, MovingAiMap, MovingAiScenario, Plan };

/// Which reader a text is meant for, judged by its first lines; that reader may still refuse it. A grid that
/// could be a tiling board, having no letters but X, or none but X and the pieces', is None.
TextKind kindOfText(std::string_view bytes);

/// How sure these readers are that a text is meant for one of them.
Confidence confidenceIn(std::string_view bytes);

/// A contest file, a bare map, or a house in libMultiRobotPlanning's YAML. Returns at least one house, and
/// puts into `doubts` where the text could have meant something else.
std::vector<House> readHouses(std::string_view bytes, std::vector<Doubt>* doubts = nullptr);

/// A sentence if writeHouses() cannot write this house.
std::optional<std::string> whyNotInContestFormat(const House& house);

/// A contest file. Throws std::invalid_argument if whyNotInContestFormat() objects to a house.
std::string writeHouses(const std::vector<House>& houses);

/// A MovingAI `.map`, as a house without ghosts.
House readMap(std::string_view bytes);
std::string writeMap(const House& house);

/// What can be told of a MovingAI `.scen` without its map. Name and size are empty if it has no agents, and
/// the size also if it gives none.
struct ScenarioSummary {
    std::string mapName;
    Size size;
    int agents = 0;
};

ScenarioSummary summarizeScenario(std::string_view bytes);

/// The scenario's size or, if it gives none, the least that holds its agents.
Size floorOfScenario(std::string_view bytes);

/// The walls of `map` with the first `agents` agents of a MovingAI `.scen`, or with all of them.
House readScenario(std::string_view bytes, const House& map, std::optional<int> agents = std::nullopt);
std::string writeScenario(const House& house, std::string_view mapName);

/// A line a step, `0:(1,4),(1,0),`, as MAPF visualisers have it.
std::string writePlan(const Plan& plan);

} // namespace triptych::ghosts
