#pragma once

#include "core/common/confidence.h"
#include "core/common/saved_value.h"
#include "core/common/text.h"
#include "core/common/unwrapped_text.h"
#include "core/ghosts/plan_file.h"
#include "core/ghosts/text/path_collector.h"

#include <functional>
#include <string_view>

// A reader for each form of plan. All throw InputError.
namespace triptych::ghosts {

inline constexpr auto lifelongRefusal =
    "this is a lifelong plan, in which agents go from task to task; here each ghost has one goal";
inline constexpr auto continuousRefusal =
    "this plan is in continuous time; here all ghosts move together, a whole cell in a whole step";
inline constexpr auto roadmapRefusal = "this is for a roadmap of named vertices; here a house is a grid";

/// A plan that is none of the others is read line by line, if it is one at all.
enum class PlanForm { Lines, PlanViz, Schedule, Tracker, TimedSections };

PlanForm formOfPlan(std::string_view bytes);

/// Hands the lines to `reader`, and moves the lines and doubts of its plan back into the original.
PlanFile readPlanLines(const UnwrappedText& text, PlanFile (*reader)(LineReader, std::vector<Doubt>&));

/// `0:(1,4),(1,0),` under any lines of `key=value`.
PlanFile readStepLines(const UnwrappedText& text);
/// `Agent 0: (4,1)->(4,2)->`
PlanFile readAgentLines(LineReader lines, std::vector<Doubt>& doubts);
/// `[(4, 1), (4, 2)]` for each agent, nested or a line each.
bool startsWithCellList(LineReader lines);
Confidence confidenceInCellLists(LineReader lines);
PlanFile readCellLists(LineReader lines, std::vector<Doubt>& doubts);
/// `2rdur` for each agent.
Confidence confidenceInMoves(LineReader lines);
PlanFile readMoveStrings(LineReader lines, std::vector<Doubt>& doubts);
/// Makes an error at a part of the moves.
using BlameOfMove = std::function<InputError(std::string_view part, const std::string& message)>;

/// Fills the path that was begun last, from (0,0), with moves such as `2rdur`. `down` is where `d` leads.
void addMoves(std::string_view moves, int down, PathCollector& paths, const BlameOfMove& blameAt);

bool startsWithTrackerHeader(LineReader lines);
std::vector<PlanFile> readTrackerCsv(std::string_view bytes);
/// A drawing of the house for each step.
bool startsWithStepMaps(LineReader lines);
PlanFile readStepMaps(LineReader lines, std::vector<Doubt>& doubts);
PlanFile readPlanViz(std::string_view bytes);
PlanFile readSchedule(std::string_view bytes);

/// The line of each, for PlanTerms; none if finding them all would take too long.
std::vector<int> linesOfValues(const std::vector<SavedValue>& values);

/// Whether a word is a number between two whole ones.
bool isFraction(std::string_view word);

} // namespace triptych::ghosts
