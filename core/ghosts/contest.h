#pragma once

#include "core/common/budget.h"
#include "core/common/status.h"
#include "core/ghosts/house.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace triptych::ghosts {

inline constexpr int minContestSide = 4;
inline constexpr int maxContestSide = 16;
inline constexpr int maxContestGhosts = 3;
/// In one file.
inline constexpr int maxContestHouses = 10;

/// What the contest promises of every house. The solver needs none of it.
enum class Condition {
    Size,
    GhostCount,
    DistinctCells, ///< No ghost starts on a goal, so that each letter stands once in both cases.
    WallBorder,
    ConnectedCorridors,
    ConnectedWalls,
    NarrowCorridors, ///< Every 2x2 block holds a wall.
    Solvable,
};

struct BrokenCondition {
    Condition condition = Condition::Size;
    std::string sentence;
    /// The cells to mark, row by row; none if the fault has no place.
    std::vector<Cell> cells;
};

/// The conditions that a house breaks, in the order of Condition. Solvable is judged by `solved`, the status
/// of a solve, and counts as broken only when that is Impossible.
std::vector<BrokenCondition> brokenConditions(const House& house, Status solved = Status::Unknown);

enum class Difficulty { Easy, Medium, Hard };

/// A number of steps, with both ends included.
struct StepRange {
    static constexpr int highest = 999;

    int first = 0;
    int last = highest;

    friend bool operator==(StepRange, StepRange) = default;
};

struct Recipe {
    Size size{maxContestSide, maxContestSide};
    int ghosts = maxContestGhosts;
    Difficulty difficulty = Difficulty::Medium;
    std::uint64_t seed = 0;
    /// Of the answer.
    StepRange steps;
    /// Of the answer minus the longest distance that any one ghost has to go.
    StepRange hindrance;
    /// Whether each of allMistakes must change the answer.
    bool catchesMistakes = false;

    bool hasRanges() const { return steps != StepRange() || hindrance != StepRange(); }
    bool isDemanding() const { return hasRanges() || catchesMistakes; }

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// So many houses are solved in search of one within a recipe's ranges.
inline constexpr int mostGeneratorTries = 6000;

/// A house that breaks no condition, the same for a recipe on every machine. Nothing if the size or the
/// number of ghosts is outside the contest's, or the house is too small for its ghosts.
/// Nothing, too, if no house within the ranges turns up before the tries or the budget end; there may still
/// be one.
std::optional<House> generateHouse(const Recipe& recipe, const Budget& budget = {});

/// A sentence on why generateHouse() gave nothing.
std::string whyNotGenerated(const Recipe& recipe);

} // namespace triptych::ghosts
