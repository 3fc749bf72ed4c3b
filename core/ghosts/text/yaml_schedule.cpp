#include "core/common/text.h"
#include "core/common/yaml_value.h"
#include "core/ghosts/text/path_collector.h"
#include "core/ghosts/text/plan_forms.h"

#include <fmt/format.h>

#include <map>
#include <tuple>

namespace triptych::ghosts {
namespace {

/// Sorts `agent2` before `agent10`, which a YAML writer that sorts its keys does not.
auto naturalOrderOf(std::string_view name) {
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return std::tuple(stem, name.size(), name);
}

int wholeNumberIn(const YamlValue& state, std::string_view key, int highest) {
    const YamlValue value = state[key];
    if (isFraction(value.text()))
        throw value.error(continuousRefusal);
    return value.integer(key, 0, highest);
}

/// A planner over safe intervals leaves out the steps of a wait.
void readStates(const YamlValue& name, const YamlValue& states, PathCollector& paths) {
    if (states.isEmpty())
        throw name.error("this agent has no path");
    paths.beginPath([&](const std::string& message) { return name.error(message); });
    for (const YamlValue& state : states.items()) {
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
    const YamlValue root = YamlValue::parse(bytes, {"schedule", "agent0"});
    const YamlValue schedule = root.find("schedule").value_or(root);
    if (schedule.isEmpty())
        throw root.error("there is no plan, since the schedule is empty");
    std::map<decltype(naturalOrderOf({})), std::pair<YamlValue, YamlValue>> agents;
    for (const auto& [name, states] : schedule.members()) {
        if (agents.size() == maxGhosts)
            throw name.error(fmt::format("this agent is past the limit of {} ghosts", maxGhosts));
        if (!agents.try_emplace(naturalOrderOf(name.text()), name, states).second)
            throw name.error(inQuotes(name.text()) + " is given twice");
    }
    PathCollector paths;
    for (const auto& [order, agent] : agents)
        readStates(agent.first, agent.second, paths);
    return {std::move(paths).finish(), PlanFile::Ambiguity::Owners};
}

} // namespace triptych::ghosts
