#pragma once

#include "core/ghosts/house.h"
#include "core/ghosts/plan.h"

#include <string>
#include <string_view>
#include <vector>

namespace triptych::ghosts {

/// How a file speaks of its plan, so that its faults can be found in it. Each list may be empty.
struct PlanTerms {
    /// What follows the word `agent` for each path. Without them, ghosts go by our own names.
    std::vector<std::string> names;
    bool isRowFirst = false;
    std::vector<int> lineOfAgent;
    std::vector<int> lineOfStep;

    /// `200`, or `a`.
    std::string labelOf(int ghost) const;
    /// `agent 200`, `agents 0 and 1`, or `a and b`.
    std::string nameOf(const std::vector<int>& ghosts) const;
    std::string nameOf(Cell cell) const;
    /// `Step 2, lines 1 and 5`
    std::string placeOf(int step, const std::vector<int>& ghosts) const;

    friend bool operator==(const PlanTerms&, const PlanTerms&) = default;
};

/// In the order of `sides`, and then one for a heading that is not known.
inline constexpr std::string_view headingMarks = "rdlu?";

/// The way that a ghost faces; (0,0) if that is not known.
constexpr Cell wayOf(char heading) {
    const std::size_t side = headingMarks.find(heading);
    return side < sides.size() ? sides[side] : Cell{};
}

/// `?` unless the way is one of `sides`.
char headingOf(Cell way);

/// Somebody else's plan, which may break any rule, with the rules that it is held to.
struct OpenedPlan {
    Plan plan;
    PlanTerms terms;
    /// The step at which each path ends as it was written. Empty if all were written to the last step.
    std::vector<int> ends;
    /// For each ghost, one of `headingMarks` for each cell of its path. Empty unless the ghosts turn.
    std::vector<std::string> headings;
    /// A ghost is gone from the step after its path ends on its goal.
    bool vanishes = false;
    /// That of its file; may be empty.
    std::string name;

    bool turns() const { return !headings.empty(); }
    int ghostCount() const { return static_cast<int>(plan.paths.size()); }
    /// For each ghost, the last step at which it is in the house, which must have as many.
    std::vector<int> lastStepsIn(const House& house) const;

    friend bool operator==(const OpenedPlan&, const OpenedPlan&) = default;
};

} // namespace triptych::ghosts
