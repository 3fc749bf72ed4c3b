#pragma once

#include "core/common/doubt.h"
#include "core/common/input_error.h"
#include "core/ghosts/opened_plan.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Other solvers' plans, some of which mean nothing definite until they are held against a house.
namespace triptych::ghosts {

/// For the forms in which a few bytes can stand for many steps. A plan has a cell for each ghost and step.
inline constexpr int maxPlanSteps = 1'000'000;
inline constexpr std::size_t maxPlanCells = 16'000'000;

/// The names by which to ask for one meaning of a plan.
inline constexpr std::array<std::string_view, 4> readingsOfPlans{"row-column", "x-y", "u-up", "u-down"};

/// A wrong plan may walk out of its house on any side.
inline constexpr int lowestCoordinate = -maxHouseSide;

struct PlanFile : OpenedPlan {
    /// What the text leaves open.
    enum class Ambiguity {
        None,
        Axes,   ///< Cells were read as (row, column), and may be (x, y).
        Up,     ///< `U` was read as row - 1, and may be row + 1.
        Owners, ///< The paths have names, in an order that need not be the house's.
        Starts, ///< The paths are only moves, and were laid out from (0,0).
    };

    Ambiguity ambiguity = Ambiguity::None;
    /// Where the paths begin.
    int line = 1;
    /// Each is empty, or has a cell for each path.
    std::vector<Cell> starts;
    std::vector<Cell> goals;
    /// Why the starts or goals could not be read, which matters only if they are needed.
    std::optional<InputError> faultOfEnds;
    /// As the file gives it, if it does.
    std::string mapName;
    /// Those of its reader, which fitPlan() passes on.
    std::vector<Doubt> doubts;
};

/// The plan of a text in any form, or one for each row of the MAPF Tracker's CSV. They may break any rule of
/// movement. Throws InputError, also for a plan under other rules.
std::vector<PlanFile> readPlanFiles(std::string_view bytes);

/// If some of the plans move so many ghosts, drops the others, and says so.
std::vector<Doubt> keepPlansFor(int ghostCount, std::vector<PlanFile>& files);

struct FittedPlan : OpenedPlan {
    /// The house's own or, if it has none, the plan's. Those need not be on corridors, nor apart.
    std::vector<Ghost> ghosts;
};

/// The meaning of a file that `readings` names, or else the one that fits the house best. For a house without
/// ghosts, the starts and goals are those that the file names, or else the ends of its paths. Throws
/// InputError.
Doubted<FittedPlan> fitPlan(PlanFile file, const House& house, std::span<const std::string> readings = {});

} // namespace triptych::ghosts
