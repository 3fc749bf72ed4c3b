#include "core/ghosts/search/bound.h"

#include "core/common/text.h"
#include "core/ghosts/wording.h"

#include <algorithm>

namespace triptych::ghosts {
namespace {

std::string predicateOf(const Bound& bound, const Maze& maze) {
    const std::size_t count = bound.ghosts.size();
    if (bound.steps == never)
        return count == 1 ? "is walled off from its goal" : "cannot get past each other to their goals";
    const std::string steps = counted(bound.steps, "step");
    if (count == 1)
        return "alone needs " + steps;
    if (bound.bottleneck != none)
        return "need " + steps + ", since they must cross " + cellName(maze.cellOf(bound.bottleneck)) +
               " one at a time";
    return "need " + steps + (count == 2 ? " to pass each other" : " to make way for each other");
}

} // namespace

Reason reasonFor(const Bound& bound, const Maze& maze) {
    if (bound.ghosts.empty())
        return {maze.starts() == maze.goals() ? "No ghost has to move." : nothingProved};
    std::vector<int> ghosts = bound.ghosts;
    std::ranges::sort(ghosts);
    // A sentence that opened with a ghost's number would read as a count of ghosts.
    const char* opening = ghosts.front() < letteredGhosts ? "" : ghosts.size() == 1 ? "Ghost " : "Ghosts ";
    return {opening + ghostNames(ghosts) + ' ' + predicateOf(bound, maze) + '.', ghosts};
}

} // namespace triptych::ghosts
