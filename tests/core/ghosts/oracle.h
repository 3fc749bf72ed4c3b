#pragma once

#include "core/common/random.h"
#include "core/ghosts/house.h"
#include "core/ghosts/plan.h"
#include "core/ghosts/plan_file.h"

#include <optional>
#include <ostream>
#include <set>
#include <string_view>
#include <vector>

// The rules once more, as plainly as possible and with nothing borrowed from the solver.
namespace triptych::ghosts {

void PrintTo(const House& house, std::ostream* out);

House houseOf(std::string_view drawing);

/// As the text has it, without a house to fit it to.
Plan readPlan(std::string_view text);
PlanFile readPlanFile(std::string_view text);

/// By breadth-first search over all positions; nothing if there is no plan. For tiny houses only.
std::optional<int> exhaustiveSteps(const House& house);

/// The least sum of costs, by Dijkstra's search over all positions and who has stopped for good.
std::optional<int> exhaustiveSum(const House& house);

/// A cell for each ghost.
using Spots = std::vector<Cell>;
Spots startsOf(const House& house);
/// All that one legal step leads to from any of these positions.
std::set<Spots> afterOneStep(const House& house, const std::set<Spots>& positions);

/// Whether no ghost could do with fewer moves around the others.
bool isTidy(const House& house, const Plan& plan);

/// Starts and goals are drawn apart, so ghosts often start on goals. Has fewer ghosts if the corridors run
/// out.
House randomHouse(Size size, int wallPercent, int ghosts, Random& random);

/// Always the same ones, each with a ghost at least.
std::vector<House> tinyHouses(int count, int mostGhosts = 3);

/// A joined house of mostly narrow corridors. Its goals are where some random moves lead, half the time with
/// two of them exchanged. Has fewer ghosts if the corridors run out.
House tightHouse(int cells, int ghosts, Random& random);

/// The house with only these ghosts.
House withGhosts(const House& house, const std::vector<int>& ghosts);

struct KnownHouse {
    House house;
    std::optional<int> steps;
};

/// Tiny houses with their answers: random ones, full cycles, and corridors blocked by a ghost at home.
const std::vector<KnownHouse>& knownHouses();

} // namespace triptych::ghosts
