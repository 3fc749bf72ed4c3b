#include "app/cli/ghosts/houses.h"

#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/saved_houses.h"

#include <fmt/core.h>

namespace triptych::cli {
namespace {

/// The contest reader would find fault with such a file's details, and miss the cause.
Doubted<std::vector<ghosts::House>> readContestFile(std::string_view bytes) {
    try {
        return ghosts::readHousesWithDoubts(bytes);
    } catch (const InputError&) {
        switch (ghosts::kindOfText(bytes)) {
        case ghosts::TextKind::MovingAiMap:
        case ghosts::TextKind::MovingAiScenario:
            throw InputError(1, 1, "this is a MovingAI file; give the pair as --map and --scen");
        case ghosts::TextKind::Plan: throw InputError(1, 1, "this is a plan, not a house");
        default: throw;
        }
    }
}

Doubted<std::vector<ghosts::House>> readHouseFile(std::string_view bytes) {
    if (!holdsSavedFile(bytes))
        return readContestFile(bytes);
    std::vector<ghosts::House> houses;
    for (const ghosts::SavedHouse& saved : ghosts::readSavedHouses(bytes).houses) {
        if (!saved.awaitedMap.empty())
            throw InputError(
                1, 1,
                fmt::format("house {} is a scenario without its map, {}, so its walls are unknown; "
                            "open the map in the workbench and save again",
                            houses.size() + 1, inQuotes(saved.awaitedMap)));
        houses.push_back(*saved.house);
    }
    return {std::move(houses)};
}

} // namespace

std::vector<Option> withHouseOptions(std::vector<Option> options) {
    options.push_back(
        {"FILE", "",
         "Contest houses, a bare map, a YAML house or a .triptych document (default: standard input)"});
    options.push_back({"--map", "FILE", "A MovingAI map, in place of FILE"});
    options.push_back({"--scen", "FILE", "A MovingAI scenario for that map"});
    options.push_back({"--agents", "N", "Take only the scenario's first N agents"});
    options.push_back({"--objective", "NAME", "steps (default), or sum for the least sum of costs"});
    return withLimitOptions(std::move(options));
}

std::vector<ghosts::House> housesFrom(const Arguments& arguments, Console& console,
                                      std::optional<int> plannedAgents) {
    const auto map = arguments.text("--map");
    const auto scenario = arguments.text("--scen");
    const auto agents = arguments.integer("--agents", 1, ghosts::maxGhosts);
    if (!map && !scenario && !agents) {
        const std::string file = arguments.text("FILE").value_or("-");
        auto [houses, doubts] = console.read(file, readHouseFile);
        console.tellDoubts(file, doubts);
        return std::move(houses);
    }
    if (map && plannedAgents && !scenario && !agents && !arguments.has("FILE"))
        return {console.read(*map, ghosts::readMap)};
    if (!map || !scenario || arguments.has("FILE"))
        throw Failure::usage("give either FILE, or both --map and --scen");
    const ghosts::House walls = console.read(*map, ghosts::readMap);
    return {console.read(*scenario, [&](std::string_view bytes) {
        return ghosts::readScenario(bytes, walls, agents ? agents : plannedAgents);
    })};
}

ghosts::Objective objectiveFrom(const Arguments& arguments) {
    return static_cast<ghosts::Objective>(
        arguments.choice("--objective", ghosts::objectiveNames).value_or(0));
}

ghosts::ProgressCallback houseProgress(Console& console, std::size_t number) {
    return [&console, number](const ghosts::Progress& progress) {
        console.showProgress(fmt::format("House {}: {}..{}", number, progress.lowerBound,
                                         progress.steps ? std::to_string(*progress.steps) : ""));
    };
}

} // namespace triptych::cli
