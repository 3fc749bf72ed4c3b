#include "app/cli/command.h"
#include "app/cli/tree/play.h"
#include "app/cli/tree/recipes.h"
#include "core/common/limit.h"
#include "core/tree/formats.h"
#include "core/tree/saved_tree.h"
#include "core/tree/season_list.h"
#include "core/tree/tree.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <random>

namespace triptych::cli {
namespace {

std::vector<int> seasonsOf(const Arguments& arguments) {
    try {
        return tree::readSeasonList(fmt::format("{}", fmt::join(arguments.words("SEASON..."), " ")));
    } catch (const InputError& error) {
        throw Failure(ExitCode::BadInput, error.describe("<seasons>"));
    }
}

/// The saved tree, if any, with whatever the other arguments say in place of its own settings.
tree::SavedTree requestedTree(const Arguments& arguments, Console& console) {
    const auto file = arguments.text("--open");
    tree::SavedTree request = file ? console.read(*file, tree::readSavedTree) : tree::SavedTree{};
    if (arguments.has("SEASON..."))
        request.snapshots = seasonsOf(arguments);
    else if (file && request.snapshots.empty())
        request.snapshots = {request.seasons};
    if (request.snapshots.empty())
        throw Failure::usage("name at least one season, as in: triptych-cli tree 10 20 50");
    request.commonScale |= arguments.has("--common-scale");

    overrideRecipe(request.recipe, arguments, console);
    if (!file && !arguments.has("--seed")) {
        request.recipe.seed = std::random_device{}();
        console.tell(fmt::format("Seed: {}", request.recipe.seed));
    }
    return request;
}

ExitCode runTree(const Arguments& arguments, Console& console) {
    const bool plays = arguments.has("--play");
    if (plays && !console.terminal())
        throw Failure::usage("--play needs a terminal that can move its cursor");
    tree::SavedTree request = requestedTree(arguments, console);
    const int seasons = std::ranges::max(request.snapshots);
    const Budget budget = arguments.budget().within(arguments.timeLimit());
    const auto [status, grown] = tree::grow(request.recipe, seasons, budget, [&](int season) {
        console.showProgress(fmt::format("Season {} of {}", season, seasons));
    });

    if (plays) {
        if (!playSeasons(grown, console, arguments.budget()))
            return ExitCode::LimitReached;
    } else if (arguments.has("--csv")) {
        console.print(tree::writeStatisticsCsv(grown.history(), grown.lastSeason()));
    } else {
        // The last season reached stands in for those that a limit cut off.
        const int last = grown.lastSeason();
        const bool isCutShort =
            std::erase_if(request.snapshots, [last](int season) { return season > last; }) > 0;
        if (isCutShort && std::ranges::count(request.snapshots, last) == 0)
            request.snapshots.push_back(last);
        const auto scale =
            request.commonScale ? tree::commonScale(grown.history(), request.snapshots) : tree::Scale{};
        for (const int season : request.snapshots)
            console.print(tree::writeSnapshot(grown.history(), season, scale, budget));
    }
    if (isProved(status))
        return ExitCode::Proved;
    console.print(fmt::format("Status: {}\n", nameOf(status)));
    const Limit limit = budget.expired() ? limitOf(budget) : Limit::Memory;
    console.tell(fmt::format("{} ended growth at season {} of {}. {}",
                             limit == Limit::Stop   ? "A signal to stop"
                             : limit == Limit::Time ? "The time limit"
                                                    : "The memory limit",
                             grown.lastSeason(), seasons, adviceFor(limit)));
    return ExitCode::LimitReached;
}

} // namespace

Command treeCommand() {
    return {"tree", "Grow a tree and print it at some seasons",
            withLimitOptions({
                {"SEASON...", "", "Seasons to print, as 10 20 50, 10,20,50 or \"[10, 20, 50]\""},
                {"--seed", "N", "The tree's seed (default: a new one, named on standard error)"},
                speciesOption(),
                {"--open", "FILE", "A saved .triptych tree, with its species, cuts and snapshots"},
                {"--common-scale", "", "Give all snapshots one width and one height"},
                {"--play", "", "Animate the seasons up to the last one named, in the terminal", {"--csv"}},
                {"--csv", "", "Print each season's statistics instead"},
            }),
            runTree};
}

} // namespace triptych::cli
