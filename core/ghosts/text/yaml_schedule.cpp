#include "core/common/saved_value.h"
#include "core/common/text.h"
#include "core/ghosts/text/path_collector.h"
#include "core/ghosts/text/plan_forms.h"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <tuple>

namespace triptych::ghosts {
namespace {

/// Sorts `agent2` before `agent10`, which a YAML writer that sorts its keys does not.
auto naturalOrderOf(const std::string& name) {
    return std::tuple(name.substr(0, name.find_last_not_of("0123456789") + 1), name.size(), name);
}

/// Sentences put `agent` before it.
std::string labelOfAgent(const std::string& name) {
    constexpr std::string_view keyword = "agent";
    constexpr std::size_t longest = 40;
    return printable(name.substr(name.starts_with(keyword) ? keyword.size() : 0, longest));
}

int wholeNumberIn(const SavedValue& state, std::string_view key, int highest) {
    const SavedValue value = state[key];
    if (const double number = value.number(); number != std::floor(number))
        throw value.error(continuousRefusal);
    return value.integer(0, highest, key);
}

/// A planner over safe intervals leaves out the steps of a wait.
void readStates(const SavedValue& name, const SavedValue& states, PathCollector& paths) {
    if (states.isEmpty())
        throw name.error("this agent has no path");
    paths.beginPath([&](const std::string& message) { return name.error(message); }, 0,
                    labelOfAgent(name.text()));
    for (const SavedValue& state : states.items()) {
        if (state.find("v"))
            throw state.error(roadmapRefusal);
        const int step = wholeNumberIn(state, "t", maxPlanSteps);
        if (step < paths.nextStep())
            throw state["t"].error(fmt::format("expected a time after {}", paths.nextStep() - 1));
        paths.arrive(
            {wholeNumberIn(state, "x", maxHouseSide - 1), wholeNumberIn(state, "y", maxHouseSide - 1)}, step,
            [&](const std::string& message) { return state.error(message); });
    }
}

} // namespace

PlanFile readSchedule(std::string_view bytes) {
    const SavedValue root = SavedValue::parseYaml(bytes, {"schedule", "agent0"});
    const SavedValue schedule = root.find("schedule").value_or(root);
    if (schedule.isEmpty())
        throw root.error("there is no plan, since the schedule is empty");
    std::map<decltype(naturalOrderOf({})), std::pair<SavedValue, SavedValue>> agents;
    for (const auto& [name, states] : schedule.members()) {
        if (agents.size() == maxGhosts)
            throw name.error(fmt::format("this agent is past the limit of {} ghosts", maxGhosts));
        if (!agents.try_emplace(naturalOrderOf(name.text()), name, states).second)
            throw name.error(inQuotes(name.text()) + " is given twice");
    }
    PathCollector paths;
    std::vector<SavedValue> names;
    for (const auto& [order, agent] : agents) {
        readStates(agent.first, agent.second, paths);
        names.push_back(agent.first);
    }
    PlanFile file = std::move(paths).finish(PlanFile::Ambiguity::Owners);
    file.terms.lineOfAgent = linesOfValues(names);
    return file;
}

} // namespace triptych::ghosts
