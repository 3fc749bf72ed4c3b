#pragma once

#include "core/ghosts/plan_file.h"

#include <string_view>

// A reader for each form of plan. All take a file's bytes and throw InputError.
namespace triptych::ghosts {

inline constexpr auto lifelongRefusal =
    "this is a lifelong plan, in which agents go from task to task; here each ghost has one goal";
inline constexpr auto continuousRefusal =
    "this plan is in continuous time; here all ghosts move together, a whole cell in a whole step";
inline constexpr auto roadmapRefusal = "this is for a roadmap of named vertices; here a house is a grid";

/// A plan that is none of the others has a line a step or a line an agent, if it is one at all.
enum class PlanForm { Lines, PlanViz, Schedule, TimedSections };

PlanForm formOfPlan(std::string_view bytes);

/// `0:(1,4),(1,0),` under any lines of `key=value`.
PlanFile readStepLines(std::string_view bytes);
/// `Agent 0: (4,1)->(4,2)->`. Nothing if the text does not begin so.
std::optional<PlanFile> readAgentLines(std::string_view bytes);
PlanFile readPlanViz(std::string_view bytes);
PlanFile readSchedule(std::string_view bytes);

/// Whether a word is a number between two whole ones.
bool isFraction(std::string_view word);

} // namespace triptych::ghosts
