#include "core/tree/checker.h"
#include "core/tree/formats.h"
#include "core/tree/grower.h"
#include "core/tree/tree.h"
#include "tests/core/tree/plain_tree.h"
#include "tests/core/tree/random_recipe.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

#include <numeric>

namespace triptych::tree {
namespace {

TEST(Growth, Seed550GrowsTheChallengesExample) {
    const Tree tree = grow({550}, 3).tree;
    EXPECT_EQ(tree.snapshot(0), "Season 0:\n_|_\n");
    EXPECT_EQ(tree.snapshot(1), "Season 1:\n \\\n__|__\n");
    EXPECT_EQ(tree.snapshot(2), "Season 2:\n _\n  \\|\n___|___\n");
    EXPECT_EQ(tree.snapshot(3), "Season 3:\n |_/ _\n   \\|\n____|____\n");
}

void expectSameAsPlainRules(const Recipe& recipe, int seasons, int stride) {
    const Tree tree = grow(recipe, seasons).tree;
    PlainTree plain(recipe);
    for (int season = 1; season <= seasons; ++season) {
        plain.growSeason();
        if (season % stride != 0)
            continue;
        const Census& census = tree.history().censuses[season];
        ASSERT_EQ(census.branches + census.fruit, std::ssize(plain.standing)) << "season " << season;
        const FoodAccounts accounts = foodAccountsAt(tree.history(), season).value();
        for (const auto& [place, id] : plain.standing) {
            const PlainTree::Part& part = plain.parts[id];
            ASSERT_EQ(tree.symbolAt(place, season), part.isFruit ? fruitSymbol : symbolOf(part.glyph));
            ASSERT_EQ(accounts.food[id], part.food) << "season " << season;
        }
    }
}

TEST(Growth, AgreesWithThePlainRulesToTheLastBit) {
    for (int seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        expectSameAsPlainRules(randomRecipe(seed, 24), 24, 1);
    }
}

TEST(Growth, AgreesBelowTheLight) {
    expectSameAsPlainRules({1, *speciesNamed("poplar"), {{64, {0, 60}}, {70, {1, 50}}}}, 130, 13);
    expectSameAsPlainRules(randomRecipe(7, 60), 70, 5);
}

TEST(Growth, SleepingCellsCatchUpExactlyInEverySpecies) {
    for (const NamedSpecies& named : builtInSpecies()) {
        SCOPED_TRACE(named.name);
        expectSameAsPlainRules({3, named.species, {{40, {0, 25}}}}, 60, 30);
    }
}

TEST(Growth, FoodGatheredIsSpentStoredOrPruned) {
    int prunedTrees = 0;
    for (int seed = 0; seed < 30; ++seed) {
        const Tree tree = grow(randomRecipe(seed, 70), 70).tree;
        for (const int season : {0, 20, 64, 65, 70}) {
            const Census& census = tree.history().censuses[season];
            const std::vector<double> food = foodAccountsAt(tree.history(), season).value().food;
            const double stored = std::accumulate(food.begin(), food.end(), 0.0);
            EXPECT_NEAR(census.gathered, census.spent + stored + census.pruned, 1e-7) << seed;
            EXPECT_EQ(faultOf(tree.history(), season), std::nullopt) << seed;
        }
        prunedTrees += tree.history().censuses.back().pruned > 0;
    }
    EXPECT_GT(prunedTrees, 10);
}

TEST(Growth, ASeasonLooksTheSameHoweverItWasReached) {
    for (int seed = 100; seed < 120; ++seed) {
        const Recipe recipe = randomRecipe(seed, 50);
        const Tree old = grow(recipe, 50).tree;
        for (const int season : {33, 1, 17})
            EXPECT_EQ(old.snapshot(season), grow(recipe, season).tree.snapshot(season)) << seed;
    }
}

TEST(Growth, DeedsAccountForEveryChangeInFood) {
    const Tree tree = grow({7}, 65).tree;
    std::vector<double> food = foodAccountsAt(tree.history(), 64).value().food;
    const FoodAccounts after = foodAccountsAt(tree.history(), 65).value();
    food.resize(after.food.size());
    for (const Deed& deed : after.deeds) {
        if (deed.kind == Deed::Kind::Gathered || deed.kind == Deed::Kind::Received)
            food[deed.branch] += deed.food;
        else if (deed.kind != Deed::Kind::Ripened)
            food[deed.branch] -= deed.food * (deed.kind == Deed::Kind::Shared ? deed.count : 1);
    }
    EXPECT_THAT(food, testing::Pointwise(testing::DoubleNear(1e-9), after.food));
}

TEST(Growth, ACutTakesTheLimbAndLeavesEarlierSeasons) {
    const Tree pruned = grow({.seed = 550, .cuts = {{3, {-1, 1}}}}, 9).tree;
    EXPECT_EQ(pruned.snapshot(2), grow({550}, 2).tree.snapshot(2));
    EXPECT_EQ(pruned.snapshot(3), "Season 3:\n     _\n    |\n____|____\n");
    EXPECT_GT(pruned.history().censuses[9].branches, 3);
}

TEST(Growth, StopAndTheMemoryBudgetKeepTheSeasonsSoFar) {
    const Growth stopped = grow({5}, 100, test::stoppingAfter(12));
    EXPECT_EQ(stopped.status, Status::Feasible);
    EXPECT_EQ(stopped.tree.lastSeason(), 12);
    EXPECT_EQ(stopped.tree.snapshot(12), grow({5}, 12).tree.snapshot(12));
    EXPECT_EQ(grow({5}, 500, {.memoryBytes = 300'000}).status, Status::Feasible);
    EXPECT_FALSE(foodAccountsAt(stopped.tree.history(), 12, test::stoppingAfter(3)));
}

TEST(Growth, ExtremeSettingsEndAndImpossibleOnesAreRefused) {
    Recipe recipe;
    recipe.species.light = 100;
    recipe.species.cost = 0.01;
    EXPECT_EQ(grow(recipe, 40).status, Status::Optimal);
    recipe.species.cost = 0;
    EXPECT_THROW(grow(recipe, 40), std::invalid_argument);
    EXPECT_THROW(grow({}, maxSeason + 1), std::invalid_argument);
    EXPECT_THAT(faultOf(Species{}).value(), testing::HasSubstr("leads upward"));
}

TEST(LargeTree, IsCheckedAndDrawnTheSameOnAnyNumberOfThreads) {
    constexpr int season = 320;
    const Budget threads{.threads = 3};
    const Tree tree = grow({550}, season, threads).tree;
    ASSERT_EQ(threadsFor(tree.history().censuses[season], threads), 3);
    EXPECT_EQ(writeSnapshot(tree.history(), season, {}, threads),
              writeSnapshot(tree.history(), season, {}, {.threads = 1}));
}

TEST(Checker, FindsACellThatFollowsNoPattern) {
    Grower grower({550}, 3);
    while (grower.season() < 3)
        grower.growSeason();
    History history = grower.takeHistory();
    history.plot.latest({-1, 1}).glyph = Glyph::Right;
    EXPECT_THAT(faultOf(history, 3).value(), testing::HasSubstr("follows no pattern"));
}

} // namespace
} // namespace triptych::tree
