#include "app/cli/command.h"
#include "core/common/text.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/formats.h"

#include <fmt/format.h>

#include <random>

namespace triptych::cli {
namespace {

ghosts::Difficulty difficultyNamed(const std::string& name) {
    if (name == "easy")
        return ghosts::Difficulty::Easy;
    if (name == "medium")
        return ghosts::Difficulty::Medium;
    if (name == "hard")
        return ghosts::Difficulty::Hard;
    throw Failure::usage("--difficulty takes easy, medium or hard, not " + inQuotes(name));
}

ghosts::StepRange rangeOf(const Arguments& arguments, const std::string& option) {
    const auto word = arguments.text(option);
    if (!word)
        return {};
    const std::size_t dots = word->find("..");
    const auto endOr = [](const std::string& end, int open) {
        return end.empty() ? open : parseNumber<int>(end).value_or(-1);
    };
    const ghosts::StepRange range{
        endOr(word->substr(0, dots), 0),
        endOr(dots == std::string::npos ? *word : word->substr(dots + 2), ghosts::StepRange::highest)};
    if (word->empty() || range.first < 0 || range.first > range.last ||
        range.last > ghosts::StepRange::highest)
        throw Failure::usage(
            fmt::format("{} takes a range such as 20..40, 20.., ..40 or 30, up to the limit of {}, not {}",
                        option, ghosts::StepRange::highest, inQuotes(*word)));
    return range;
}

ExitCode generateHouses(const Arguments& arguments, Console& console) {
    ghosts::Recipe recipe;
    recipe.size =
        arguments.size("--size", ghosts::minContestSide, ghosts::maxContestSide).value_or(recipe.size);
    recipe.ghosts = arguments.integer("--ghosts", 1, ghosts::maxContestGhosts).value_or(recipe.ghosts);
    recipe.difficulty = difficultyNamed(arguments.text("--difficulty").value_or("medium"));
    recipe.steps = rangeOf(arguments, "--steps");
    recipe.hindrance = rangeOf(arguments, "--hindrance");
    recipe.catchesMistakes = arguments.has("--catch");
    const int count = arguments.integer("--count", 1, ghosts::maxContestHouses).value_or(1);
    const auto seed = arguments.seed();
    recipe.seed = seed ? *seed : std::random_device{}();
    if (!seed)
        console.tell(fmt::format("Seed: {}", recipe.seed));

    std::vector<ghosts::House> houses;
    for (; std::ssize(houses) < count; ++recipe.seed) {
        auto house = ghosts::generateHouse(recipe, arguments.budget());
        if (!house && recipe.isDemanding()) {
            console.tell(arguments.budget().expired() ? "Stopped." : ghosts::whyNotGenerated(recipe));
            return ExitCode::LimitReached;
        }
        if (!house)
            throw Failure::usage(fmt::format("a house of {}x{} is too small for {}", recipe.size.width,
                                             recipe.size.height, counted(recipe.ghosts, "ghost")));
        houses.push_back(std::move(*house));
    }
    console.print(ghosts::writeHouses(houses));
    return ExitCode::Proved;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        "Make a file of contest-legal haunted houses",
        {{"--size", "WxH", "From 4x4 to 16x16 (default 16x16)"},
         {"--ghosts", "N", "1 to 3 (default 3)"},
         {"--difficulty", "LEVEL", "easy, medium or hard (default medium)"},
         {"--steps", "A..B", "The range of each house's answer (default: any)"},
         {"--hindrance", "A..B", "The range of the answer minus the longest single distance (default: any)"},
         {"--catch", "", "Make houses on which every typical mistake gives a wrong answer"},
         {"--count", "N", "Houses to make, 1 to 10 (default 1)"},
         {"--seed", "N", "The first house's seed; each further house takes the next (default: random)"}},
        generateHouses};
}

} // namespace triptych::cli
