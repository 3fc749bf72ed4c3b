#include "app/cli/ghosts/houses.h"

#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/saved_houses.h"

#include <fmt/format.h>

namespace triptych::cli {
namespace {

/// The contest reader would find fault with such a file's details, and miss the cause.
Doubted<std::vector<ghosts::House>> readContestFile(std::string_view bytes) {
    try {
        std::vector<Doubt> doubts;
        return {ghosts::readHouses(bytes, &doubts), std::move(doubts)};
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

std::vector<GivenHouse> readDocument(std::string_view bytes) {
    std::vector<GivenHouse> given;
    for (const ghosts::SavedHouse& saved : ghosts::readSavedHouses(bytes).houses) {
        given.push_back({*saved.house});
        if (!saved.awaitedMap.empty())
            given.back().whyUnknown =
                fmt::format("House {} is a scenario without its map, {}, so its walls are unknown. "
                            "Open the map in the workbench and save again.",
                            given.size(), inQuotes(saved.awaitedMap));
    }
    if (given.size() == 1 && !given.front().whyUnknown.empty())
        throw InputError(1, 1, given.front().whyUnknown);
    return given;
}

Doubted<std::vector<GivenHouse>> readHouseFile(std::string_view bytes) {
    if (holdsSavedFile(bytes))
        return {readDocument(bytes)};
    auto [houses, doubts] = readContestFile(bytes);
    std::vector<GivenHouse> given;
    given.reserve(houses.size());
    for (ghosts::House& house : houses)
        given.push_back({std::move(house)});
    return {std::move(given), std::move(doubts)};
}

} // namespace

std::vector<Option> withHouseOptions(std::vector<Option> options) {
    options.push_back(
        {"FILE", "",
         "Contest houses, a bare map, a YAML house or a .triptych document (default: standard input)"});
    options.push_back({"--map", "FILE", "A MovingAI map, in place of FILE", {"FILE"}});
    options.push_back({"--scen", "FILE", "A MovingAI scenario for that map", {}, {"--map"}});
    options.push_back({"--agents", "N", "Take only the scenario's first N agents", {}, {"--scen"}});
    options.push_back({"--objective", "NAME", "steps (default), or sum for the least sum of costs"});
    return withLimitOptions(std::move(options));
}

std::vector<GivenHouse> housesFrom(const Arguments& arguments, Console& console,
                                   std::optional<int> plannedAgents) {
    const auto map = arguments.text("--map");
    const auto scenario = arguments.text("--scen");
    const auto agents = arguments.integer("--agents", 1, ghosts::maxGhosts);
    if (!map) {
        const std::string file = arguments.text("FILE").value_or("-");
        auto [houses, doubts] = console.read(file, readHouseFile);
        console.tellDoubts(file, doubts);
        return std::move(houses);
    }
    if (plannedAgents && !scenario)
        return {{console.read(*map, ghosts::readMap)}};
    if (!scenario)
        throw Failure::usage("--map requires --scen; see --help");
    const ghosts::House walls = console.read(*map, ghosts::readMap);
    return {{console.read(*scenario, [&](std::string_view bytes) {
        return ghosts::readScenario(bytes, walls, agents ? agents : plannedAgents);
    })}};
}

ghosts::Objective objectiveFrom(const Arguments& arguments) {
    return static_cast<ghosts::Objective>(
        arguments.choice("--objective", ghosts::objectiveNames).value_or(0));
}

ghosts::Request requestFor(ghosts::Objective objective, std::size_t number, Console& console) {
    return {objective, [&console, number](const ghosts::Progress& progress) {
                console.showProgress(fmt::format("House {}: {}..{}", number, progress.lowerBound,
                                                 progress.cost ? std::to_string(*progress.cost) : ""));
            }};
}

} // namespace triptych::cli
