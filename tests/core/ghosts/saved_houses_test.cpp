#include "core/common/random.h"
#include "core/ghosts/saved_houses.h"
#include "core/ghosts/solve.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace triptych::ghosts {
namespace {

SavedHouse randomSavedHouse(Random& random) {
    const auto anywhere = [&] { return Cell{random.below(maxHouseSide), random.below(maxHouseSide)}; };
    House house{Grid<bool>({random.between(1, 9), random.between(1, 9)})};
    std::vector<Cell> starts;
    for (int index = 0; index < house.size().area(); ++index) {
        if (random.percent(30))
            house.walls[house.size().cellAt(index)] = true;
        else if (random.percent(15))
            starts.push_back(house.size().cellAt(index));
    }
    std::vector<Cell> goals = starts;
    random.shuffle(goals);
    for (std::size_t ghost = 0; ghost < starts.size(); ++ghost)
        house.ghosts.push_back({starts[ghost], goals[ghost]});

    SavedHouse saved{SharedHouse(house)};
    while (random.percent(50))
        saved.spareGhosts.push_back({anywhere(), anywhere()});
    if (random.percent(30))
        saved.awaitedMap = "\"gr\xC3\xBCn\"\xC2\xA0\t.map";
    for (int plans = random.below(3); plans > 0; --plans) {
        Plan plan{std::vector(random.below(4), Path(random.between(1, 40)))};
        for (Path& path : plan.paths)
            std::ranges::generate(path, anywhere);
        saved.plans.push_back(
            std::make_shared<const OpenedPlan>(OpenedPlan{.plan = plan, .vanishes = random.percent(20)}));
    }
    return saved;
}

std::string savedSample() {
    return test::contentsOf(test::dataPath("saved/ghosts-format-1.triptych"));
}

std::string refusalOfSampleWith(const std::string& part, const std::string& replacement) {
    std::string text = savedSample();
    text.replace(text.find(part), part.size(), replacement);
    return test::refusalOf([&] { readSavedHouses(text); });
}

TEST(SavedHouses, ComeBackTheSameAndWithinTheirSizeBound) {
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        SavedHouses saved{{},
                          {{random.between(4, 16), random.between(4, 16)},
                           random.between(1, 3),
                           static_cast<Difficulty>(random.below(3)),
                           random.next()}};
        do
            saved.houses.push_back(randomSavedHouse(random));
        while (random.percent(50));
        const std::string text = writeSavedHouses(saved);
        ASSERT_TRUE(readSavedHouses(text) == saved) << text;
        ASSERT_LE(text.size(), savedSizeBound(saved)) << text;
    }
}

TEST(SavedHouses, TheSampleOfFormatOneStillReads) {
    const SavedHouses saved = readSavedHouses(savedSample());
    ASSERT_EQ(saved.houses.size(), 2);
    const SavedHouse& first = saved.houses[0];
    EXPECT_EQ(first.house->size(), (Size{5, 4}));
    EXPECT_TRUE(first.house->isCorridor({2, 2}));
    EXPECT_FALSE(first.house->isCorridor({1, 2}));
    EXPECT_THAT(first.house->ghosts, testing::ElementsAre(Ghost{{1, 1}, {3, 1}}, Ghost{{3, 1}, {2, 2}}));
    EXPECT_THAT(first.spareGhosts, testing::ElementsAre(Ghost{{2, 2}, {1, 1}}));
    EXPECT_EQ(first.plans.at(0)->plan.paths[1], (Path{{3, 1}, {2, 1}, {2, 2}}));
    EXPECT_EQ(saved.houses[1].awaitedMap, "attic.map");
    EXPECT_EQ(saved.recipe.size, (Size{12, 9}));
    EXPECT_EQ(saved.recipe.ghosts, 2);
    EXPECT_EQ(saved.recipe.difficulty, Difficulty::Hard);
    EXPECT_EQ(saved.recipe.seed, ~std::uint64_t{0});
}

TEST(SavedHouses, FormatTwoAddsNamesAndRangesAndIsWrittenOnlyForThem) {
    const SavedHouses saved =
        readSavedHouses(test::contentsOf(test::dataPath("saved/ghosts-format-2.triptych")));
    EXPECT_EQ(saved.houses.at(0).name, "The \"Niche\"");
    EXPECT_EQ(saved.recipe.steps, (StepRange{20, 40}));
    EXPECT_EQ(saved.recipe.hindrance, (StepRange{2, 999}));
    EXPECT_TRUE(readSavedHouses(writeSavedHouses(saved)) == saved);
    EXPECT_THAT(writeSavedHouses(saved), testing::HasSubstr("\"format\": 2"));
    EXPECT_THAT(writeSavedHouses(readSavedHouses(savedSample())), testing::HasSubstr("\"format\": 1"));
}

TEST(SavedHouses, FormatThreeAddsTheObjectiveAndIsWrittenOnlyForTheSum) {
    std::string text = test::contentsOf(test::dataPath("saved/ghosts-format-3.triptych"));
    SavedHouses saved = readSavedHouses(text);
    EXPECT_EQ(saved.objective, Objective::Sum);
    EXPECT_TRUE(readSavedHouses(writeSavedHouses(saved)) == saved);
    EXPECT_THAT(writeSavedHouses(saved), testing::HasSubstr("\"format\": 3"));
    saved.objective = Objective::Steps;
    EXPECT_THAT(writeSavedHouses(saved), testing::HasSubstr("\"format\": 1"));
    text.replace(text.find("sum"), 3, "fun");
    EXPECT_EQ(test::refusalOf([&] { readSavedHouses(text); }), "14:16: the objective is steps or sum");
}

TEST(SavedHouses, FormatFourAddsBestPlansAndAListOfOpenedOnes) {
    std::string text = test::contentsOf(test::dataPath("saved/ghosts-format-4.triptych"));
    const SavedHouses saved = readSavedHouses(text);
    EXPECT_EQ(bestPlansOf(saved.houses.at(0)).at(0).paths.at(1),
              (Path{{4, 0}, {3, 0}, {3, 0}, {2, 0}, {1, 0}, {1, 0}}));
    EXPECT_TRUE(saved.houses.at(1).plans.at(0)->turns());
    EXPECT_EQ(saved.houses.at(1).plans.at(0)->terms, (PlanTerms{{"0"}, true, {5}}));
    EXPECT_TRUE(saved.houses.at(1).plans.at(1)->vanishes);
    EXPECT_TRUE(readSavedHouses(writeSavedHouses(saved)) == saved);
    EXPECT_THAT(writeSavedHouses(saved), testing::HasSubstr("\"format\": 4"));
    EXPECT_LE(writeSavedHouses(saved).size(), savedSizeBound(saved));
    text.replace(text.find("lwll"), 1, "x");
    EXPECT_THAT(test::refusalOf([&] { readSavedHouses(text); }),
                testing::StartsWith("8:32: a step is one of"));
}

TEST(SavedHouses, KeepTheBestLegalPlanForEachObjective) {
    const House house = readHouses(test::contentsOf(test::dataPath("ghosts/objectives.txt"))).front();
    const Plan shortest = solve(house).plan;
    const Plan cheapest = solve(house, {}, {Objective::Sum}).plan;
    SavedHouse saved{SharedHouse(house)};
    keepBestPlans(saved, {cheapest});
    keepBestPlans(saved, {shortest, Plan{}});
    EXPECT_THAT(bestPlansOf(saved), testing::ElementsAre(shortest, cheapest));
    House edited = house;
    edited.walls[shortest.paths[0][2]] = true;
    saved.house = SharedHouse(edited);
    keepBestPlans(saved, {});
    EXPECT_FALSE(saved.bestPlans);
}

TEST(SavedHouses, FaultsAreRefusedWithTheirPlace) {
    using testing::HasSubstr;
    EXPECT_THAT(refusalOfSampleWith("#...#", "#..#"), HasSubstr("8:9: expected a row of 5 cells"));
    EXPECT_THAT(refusalOfSampleWith("#...#", "#.x.#"), HasSubstr("8:9: expected a row of 5 cells"));
    EXPECT_THAT(refusalOfSampleWith("#...#", "##..#"), HasSubstr("The start of a, (1,1), is not a corridor"));
    EXPECT_THAT(refusalOfSampleWith("1:(2,1)", "7:(2,1)"), HasSubstr("48:9: expected step 1"));
    EXPECT_THAT(refusalOfSampleWith("hard", "cruel"), HasSubstr("easy, medium or hard"));
    EXPECT_THAT(test::refusalOf([] { readSavedHouses(R"({"format": 1, "kind": "ghosts", "houses": []})"); }),
                HasSubstr("at least one house"));
}

TEST(SavedHouses, SharedHousesCompareByValue) {
    House house{Grid<bool>({4, 2})};
    const SharedHouse empty(house);
    EXPECT_TRUE(empty == SharedHouse(house));
    EXPECT_FALSE(empty == SharedHouse({Grid<bool>({2, 4})}));
    EXPECT_FALSE(empty == SharedHouse({house.walls, {Ghost{}}}));
    house.walls[{3, 1}] = true;
    EXPECT_FALSE(empty == SharedHouse(house));
}

} // namespace
} // namespace triptych::ghosts
