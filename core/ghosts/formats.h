#pragma once

#include "core/common/budget.h"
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

/// What can be told of a MovingAI `.scen` without its map.
struct ScenarioSummary {
    /// An agent's shortest way, with diagonal moves of the square root of 2 that cut no corners.
    struct Way {
        Ghost ends;
        double length = 0;
    };

    /// Without its folder. Empty if there are no agents.
    std::string mapName;
    /// Empty if it gives none.
    Size size;
    /// That size, or else the least that holds its agents.
    Size floor;
    int agents = 0;
    /// Of the first agent.
    int line = 1;
    /// Those whose length it gives, up to maxGhosts.
    std::vector<Way> ways;
};

ScenarioSummary summarizeScenario(std::string_view bytes);

/// Whether a map is a scenario's own. With neither member set, there is no telling.
struct MapMatch {
    bool isConfirmed = false;
    /// What speaks against it, worded like an InputError.
    std::string misfit;
};

/// A map from a file of the name that the scenario gives is its own. Any other is only if the scenario's
/// lengths fit it.
MapMatch matchMap(const ScenarioSummary& scenario, const House& map, std::string_view mapFile);

/// The walls of `map` with the first `agents` agents of a MovingAI `.scen`, or with all of them. Ask
/// matchMap() too.
House readScenario(std::string_view bytes, const House& map, std::optional<int> agents = std::nullopt);
/// A length is 0, for unknown, if there is no way or the budget has expired.
std::string writeScenario(const House& house, std::string_view mapName, const Budget& budget = {});

/// A line a step, `0:(1,4),(1,0),`, as MAPF visualisers have it.
std::string writePlan(const Plan& plan);

} // namespace triptych::ghosts
