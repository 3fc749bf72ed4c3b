#include "core/ghosts/saved_houses.h"

#include "core/common/json_line.h"
#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/ghosts/checker.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/saved_plans.h"
#include "core/ghosts/statistics.h"

#include <algorithm>

namespace triptych::ghosts {
namespace {

constexpr std::array<std::string_view, 3> difficultyKeys{"easy", "medium", "hard"};

/// Ghosts times steps; more than a solve finds within the default memory limit.
constexpr std::size_t mostBestPlanCells = 32'000'000;
/// In the order of `sides`, and then a wait.
constexpr std::string_view stepLetters = "rdluw";

PlanLetters lettersOf(const Plan& plan) {
    PlanLetters letters;
    for (const Path& path : plan.paths) {
        std::string& own = letters.emplace_back();
        for (int step = 0, arrival = arrivalOf(path); step < arrival; ++step)
            own += stepLetters[std::ranges::find(sides, path[step + 1] - path[step]) - sides.begin()];
    }
    return letters;
}

/// There must be letters for each ghost, and at least one ghost.
Plan planOf(const PlanLetters& letters, const House& house) {
    const std::size_t steps = std::ranges::max_element(letters, {}, &std::string::size)->size();
    Plan plan;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost) {
        Path& path = plan.paths.emplace_back(1, house.ghosts[ghost].start);
        for (const char letter : letters[ghost])
            path.push_back(path.back() + wayOf(letter));
        path.resize(steps + 1, Cell{path.back()});
    }
    return plan;
}

std::vector<PlanLetters> readBestPlans(const SavedValue& value) {
    std::vector<PlanLetters> plans;
    for (const SavedValue& plan : value.items(objectiveNames.size())) {
        const std::vector<SavedValue> paths = plan.items(maxGhosts);
        PlanLetters& letters = plans.emplace_back();
        for (const SavedValue& path : paths) {
            if (!consistsOf(letters.emplace_back(path.text()), stepLetters))
                throw path.error("a step is one of the letters r, d, l, u and w");
            if (letters.back().size() * paths.size() > mostBestPlanCells)
                throw path.error("the plan's ghosts times its steps are past the limit of " +
                                 std::to_string(mostBestPlanCells));
        }
    }
    return plans;
}

Grid<bool> readSavedWalls(const SavedValue& value) {
    const std::vector<SavedValue> rows = value.items(maxHouseSide);
    const std::size_t width = rows.empty() ? 0 : rows.front().text().size();
    if (width == 0 || width > maxHouseSide)
        throw value.error("a house has from 1 cell a side to the limit of " + std::to_string(maxHouseSide));
    Grid<bool> walls({static_cast<int>(width), static_cast<int>(rows.size())});
    for (int y = 0; y < walls.height(); ++y) {
        const std::string text = rows[y].text();
        if (text.size() != width || !consistsOf(text, "#."))
            throw rows[y].error("expected a row of " + counted(walls.width(), "cell") + ", each '#' or '.'");
        for (int x = 0; x < walls.width(); ++x)
            walls[{x, y}] = text[x] == '#';
    }
    return walls;
}

std::vector<Ghost> readSavedGhosts(const SavedValue& value, Size size, int limit) {
    std::vector<Ghost> ghosts;
    for (const SavedValue& ghost : value.items(limit))
        ghosts.push_back({ghost["start"].cell(size), ghost["goal"].cell(size)});
    return ghosts;
}

Claim readSavedClaim(const SavedValue& value) {
    const auto steps = value.find("steps");
    const auto isMissing = value.find("missing");
    return {steps ? std::optional(steps->integer(0, Claim::mostSteps)) : std::nullopt,
            isMissing && isMissing->boolean()};
}

SavedHouse readSavedHouse(const SavedValue& value) {
    House house{readSavedWalls(value["walls"])};
    house.ghosts = readSavedGhosts(value["ghosts"], house.size(), maxGhosts);
    if (auto fault = whyMalformed(house))
        throw value["ghosts"].error(*fault);

    SavedHouse saved{SharedHouse(std::move(house))};
    if (const auto spare = value.find("spare_ghosts"))
        saved.spareGhosts =
            readSavedGhosts(*spare, {maxHouseSide, maxHouseSide}, maxGhosts - saved.house->ghostCount());
    if (const auto name = value.find("awaited_map")) {
        saved.awaitedMap = name->text();
        if (saved.awaitedMap.size() > SavedHouse::longestMapName)
            throw name->error("a map's name has a limit of " + counted(SavedHouse::longestMapName, "byte"));
    }
    if (const auto plan = value.find("plan"))
        saved.plans = {std::make_shared<const OpenedPlan>(OpenedPlan{readSavedSteps(*plan)})};
    for (const SavedValue& plan : value.itemsUnder("plans", SavedHouse::mostPlans - saved.plans.size()))
        saved.plans.push_back(std::make_shared<const OpenedPlan>(readSavedPlan(plan)));
    if (const auto best = value.find("best_plans"))
        saved.bestPlans = std::make_shared<const std::vector<PlanLetters>>(readBestPlans(*best));
    if (const auto claim = value.find("claim"))
        saved.claim = readSavedClaim(*claim);
    saved.name = readPuzzleName(value);
    return saved;
}

StepRange readSavedRange(const std::optional<SavedValue>& value) {
    if (!value)
        return {};
    const int first = (*value)["from"].integer(0, StepRange::highest);
    return {first, (*value)["to"].integer(first, StepRange::highest)};
}

Recipe readSavedRecipe(const SavedValue& value) {
    const auto difficulty =
        std::ranges::find(difficultyKeys, value["difficulty"].text()) - difficultyKeys.begin();
    if (difficulty == std::ssize(difficultyKeys))
        throw value["difficulty"].error("the difficulty is easy, medium or hard");
    return {{value["width"].integer(minContestSide, maxContestSide),
             value["height"].integer(minContestSide, maxContestSide)},
            value["ghosts"].integer(1, maxContestGhosts),
            static_cast<Difficulty>(difficulty),
            value["seed"].seed(),
            readSavedRange(value.find("steps")),
            readSavedRange(value.find("hindrance")),
            value.isSet("catch")};
}

Objective readSavedObjective(const SavedValue& value) {
    const auto found = std::ranges::find(objectiveNames, value.text());
    if (found == objectiveNames.end())
        throw value.error("the objective is steps or sum");
    return static_cast<Objective>(found - objectiveNames.begin());
}

Json wallsJson(const Grid<bool>& walls) {
    Json rows = Json::array();
    std::string row(walls.width(), '.');
    for (int y = 0; y < walls.height(); ++y) {
        for (int x = 0; x < walls.width(); ++x)
            row[x] = walls[{x, y}] ? '#' : '.';
        rows.push_back(row);
    }
    return rows;
}

Json ghostsJson(const std::vector<Ghost>& ghosts) {
    Json list = Json::array();
    for (const auto& [start, goal] : ghosts)
        list.push_back({{"start", {start.x, start.y}}, {"goal", {goal.x, goal.y}}});
    return list;
}

/// Format 1 has room for one plan, and for nothing but its steps.
bool needsListOfPlans(const SavedHouse& saved) {
    return saved.plans.size() > 1 || std::ranges::any_of(saved.plans, [](const SharedPlan& opened) {
               return opened->terms != PlanTerms() || !opened->ends.empty() || opened->turns() ||
                      opened->vanishes || !opened->name.empty();
           });
}

int lowestFormatFor(const SavedHouses& saved) {
    const auto needsFourth = [](const SavedHouse& each) {
        return each.bestPlans || each.claim || needsListOfPlans(each);
    };
    if (saved.recipe.catchesMistakes || std::ranges::any_of(saved.houses, needsFourth))
        return 4;
    if (saved.objective != Objective::Steps)
        return 3;
    const auto hasName = [](const SavedHouse& each) { return !each.name.empty(); };
    return saved.recipe.hasRanges() || std::ranges::any_of(saved.houses, hasName) ? 2 : 1;
}

Json houseJson(const SavedHouse& saved) {
    Json json{{"walls", wallsJson(saved.house->walls)}, {"ghosts", ghostsJson(saved.house->ghosts)}};
    if (!saved.name.empty())
        json["name"] = saved.name;
    if (!saved.spareGhosts.empty())
        json["spare_ghosts"] = ghostsJson(saved.spareGhosts);
    if (!saved.awaitedMap.empty())
        json["awaited_map"] = saved.awaitedMap;
    for (const SharedPlan& opened : saved.plans)
        if (needsListOfPlans(saved))
            json["plans"].push_back(planJson(*opened));
        else
            json["plan"] = stepsJson(opened->plan);
    if (saved.bestPlans)
        json["best_plans"] = *saved.bestPlans;
    if (saved.claim)
        json["claim"] = saved.claim->steps ? Json{{"steps", *saved.claim->steps}}
                                           : Json{{"missing", saved.claim->isMissing}};
    return json;
}

} // namespace

SharedHouse::SharedHouse(House house)
    : house_(std::make_shared<const House>(std::move(house))),
      wallsHash_(std::hash<std::vector<bool>>{}(house_->walls.values())) {}

// Walls are hashed a word at a time but compared a bit at a time, so they come last.
bool operator==(const SharedHouse& a, const SharedHouse& b) {
    return a.house_ == b.house_ ||
           (a.wallsHash_ == b.wallsHash_ && a->ghosts == b->ghosts && a->walls == b->walls);
}

bool operator==(const SavedHouse& a, const SavedHouse& b) {
    const auto areAlike = [](const auto& one, const auto& other) {
        return one == other || (one && other && *one == *other);
    };
    return a.house == b.house && a.spareGhosts == b.spareGhosts && a.awaitedMap == b.awaitedMap &&
           a.name == b.name && std::ranges::equal(a.plans, b.plans, areAlike) &&
           areAlike(a.bestPlans, b.bestPlans) && a.claim == b.claim;
}

bool operator==(const SavedHouses& a, const SavedHouses& b) {
    return a.houses == b.houses && a.recipe == b.recipe && a.objective == b.objective;
}

std::vector<Plan> bestPlansOf(const SavedHouse& saved) {
    std::vector<Plan> plans;
    if (saved.bestPlans)
        for (const PlanLetters& letters : *saved.bestPlans)
            if (!letters.empty() && letters.size() == saved.house->ghosts.size())
                plans.push_back(planOf(letters, *saved.house));
    return plans;
}

void keepBestPlans(SavedHouse& saved, std::vector<Plan> found) {
    std::ranges::move(bestPlansOf(saved), std::back_inserter(found));
    std::erase_if(found, [&](const Plan& plan) {
        return plan.paths.size() * plan.steps() > mostBestPlanCells ||
               !findFaults(*saved.house, plan).empty();
    });
    saved.bestPlans.reset();
    if (found.empty())
        return;
    const auto shortest = std::ranges::min_element(found, {}, &Plan::steps);
    const auto cheapest =
        std::ranges::min_element(found, {}, [](const Plan& plan) { return sumOfCosts(plan); });
    std::vector<PlanLetters> best{lettersOf(*shortest)};
    if (cheapest != shortest)
        best.push_back(lettersOf(*cheapest));
    saved.bestPlans = std::make_shared<const std::vector<PlanLetters>>(std::move(best));
}

SavedHouses readSavedHouses(std::string_view bytes) {
    const SavedValue root = SavedValue::parse(bytes, {SavedHouses::kind,
                                                      SavedHouses::newestFormat,
                                                      {{"houses", SavedHouses::maxHouses},
                                                       {"walls", maxHouseSide},
                                                       {"ghosts", maxGhosts},
                                                       {"spare_ghosts", maxGhosts},
                                                       {"plan", mostSavedSteps},
                                                       {"plans", SavedHouse::mostPlans},
                                                       {"steps", mostSavedSteps}}});
    SavedHouses saved;
    for (const SavedValue& house : root["houses"].items(SavedHouses::maxHouses))
        saved.houses.push_back(readSavedHouse(house));
    if (saved.houses.empty())
        throw root["houses"].error("a document holds at least one house");
    if (const auto recipe = root.find("generator"))
        saved.recipe = readSavedRecipe(*recipe);
    if (const auto objective = root.find("objective"))
        saved.objective = readSavedObjective(*objective);
    return saved;
}

std::string writeSavedHouses(const SavedHouses& saved) {
    Json houses = Json::array();
    for (const SavedHouse& house : saved.houses)
        houses.push_back(houseJson(house));
    const Recipe& recipe = saved.recipe;
    Json generator{{"width", recipe.size.width},
                   {"height", recipe.size.height},
                   {"ghosts", recipe.ghosts},
                   {"difficulty", difficultyKeys[static_cast<int>(recipe.difficulty)]},
                   {"seed", std::to_string(recipe.seed)}};
    for (const auto& [key, range] : {std::pair{"steps", recipe.steps}, {"hindrance", recipe.hindrance}})
        if (range != StepRange())
            generator[key] = {{"from", range.first}, {"to", range.last}};
    if (recipe.catchesMistakes)
        generator["catch"] = true;
    Json members{{"houses", std::move(houses)}, {"generator", generator}};
    if (saved.objective != Objective::Steps)
        members["objective"] = objectiveNames[static_cast<int>(saved.objective)];
    return writeSavedFile(SavedHouses::kind, lowestFormatFor(saved), std::move(members));
}

std::size_t savedSizeBound(const SavedHouses& saved) {
    constexpr std::size_t perObject = 256;
    constexpr std::size_t perLine = 24;
    constexpr std::size_t perEscape = 6;
    std::size_t bytes = 2 * perObject;
    for (const SavedHouse& each : saved.houses) {
        const auto [width, height] = each.house->size();
        bytes += (1 + each.ghostsInAll()) * perObject + height * (width + perLine) +
                 (each.awaitedMap.size() + each.name.size()) * perEscape;
        for (const SharedPlan& opened : each.plans)
            bytes += savedSizeBound(*opened);
        if (each.bestPlans)
            for (const PlanLetters& letters : *each.bestPlans)
                for (const std::string& path : letters)
                    bytes += path.size() + perLine;
    }
    return bytes;
}

} // namespace triptych::ghosts
