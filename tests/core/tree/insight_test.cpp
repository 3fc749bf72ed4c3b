#include "core/tree/skeleton.h"
#include "core/tree/species_file.h"
#include "core/tree/story.h"
#include "core/tree/tree.h"
#include "tests/core/tree/random_recipe.h"
#include "tests/support/wrappings.h"

#include <gmock/gmock.h>

#include <set>

namespace triptych::tree {
namespace {

TEST(Skeleton, WeighsEachBranchByItsLimb) {
    for (int seed = 0; seed < 15; ++seed) {
        const Tree grown = grow(randomRecipe(seed, 20), 20).tree;
        const History& history = grown.history();
        for (const int season : {0, 9, 20}) {
            const Skeleton skeleton(history, season);
            for (BranchId branch = 0; branch < history.censuses[season].births; ++branch) {
                const Life* life = history.plot.at(history.branches[branch].place(), season);
                ASSERT_EQ(skeleton.weightOf(branch) != 0, life && life->id == branch);
                if (skeleton.weightOf(branch) == 0)
                    continue;
                std::vector<BranchId> limb = history.limbOf(branch, season);
                std::ranges::sort(limb);
                ASSERT_EQ(limbIn(history, skeleton, branch), limb);
                EXPECT_NEAR(Skeleton::cellsOf(skeleton.weightOf(branch)) / static_cast<double>(limb.size()),
                            0.93, 0.08);
            }
        }
    }
}

TEST(History, EachBranchKnowsTheSideOfItsParentThatItStandsOn) {
    for (int seed = 0; seed < 15; ++seed) {
        const Tree grown = grow(randomRecipe(seed, 20), 20).tree;
        const History& history = grown.history();
        for (BranchId id = 1; id < history.censuses.back().births; ++id) {
            const Branch& branch = history.branches[id];
            ASSERT_EQ(history.branches[branch.parent].place() + neighbours[branch.side], branch.place());
        }
    }
}

TEST(Story, ReplaysTheSeasonWithThePatternsThatWereFree) {
    int gifts = 0;
    for (int seed = 0; seed < 15; ++seed) {
        const Recipe recipe = randomRecipe(seed, 18);
        const Tree grown = grow(recipe, 18).tree;
        const History& history = grown.history();
        const Story story = storyOf(foodAccountsAt(history, 18).value(), recipe.species);
        std::set<Cell> born;
        for (int step = story.lightSteps + 1; step < story.lastStep(); ++step) {
            const Deed& deed = *story.deedAt(step);
            const Branch& branch = history.branches[deed.branch];
            std::uint32_t free = 0;
            const std::vector<Pattern>& patterns = recipe.species.patternsOf(branch.glyph);
            for (std::size_t index = 0; index < patterns.size(); ++index)
                if (const Cell place = branch.place() + patterns[index].offset;
                    place.y > 0 && grown.symbolAt(place, 17) == ' ' && !born.contains(place))
                    free |= 1U << index;
            EXPECT_EQ(deed.freePatterns, free);
            EXPECT_EQ(deed.kind == Deed::Kind::Grew, free != 0);
            EXPECT_GE(deed.stock, recipe.species.cost * 0.999);
            if (deed.kind == Deed::Kind::Grew)
                born.insert(history.branches[deed.offshoot].place());
        }
        EXPECT_EQ(std::ssize(born), history.censuses[18].births - history.censuses[17].births);
        for (const Story::Turn& turn : story.turns) {
            EXPECT_EQ(story.deedAt(turn.endsAt)->branch, turn.branch);
            if (const Deed* gift = story.deedAt(turn.fedAt)) {
                EXPECT_EQ(gift->branch, history.branches[turn.branch].parent);
                ++gifts;
            }
        }
    }
    EXPECT_GT(gifts, 10);
}

TEST(SpeciesFile, EverySpeciesReadsBackHoweverItWasCopied) {
    for (const NamedSpecies& named : builtInSpecies()) {
        const std::string text = writeSpeciesFile(named);
        for (const std::string& copy :
             {text, "My tree\n=======\n\n" + text, test::aroundLines(text, "> ", " \r\n"),
              test::aroundLines(text, "- ", "\n\n"), "```\n" + text + "```", test::replaced(text, "0.", "0,"),
              "Week 2: light and shade\n" + text.substr(text.find('\n') + 1) + "Species: " + named.name}) {
            EXPECT_EQ(confidenceInSpecies(copy), Confidence::Certain) << copy;
            EXPECT_EQ(readSpeciesFile(copy).species, named.species) << copy;
            EXPECT_EQ(readSpeciesFile(copy).name, named.name);
        }
    }
}

TEST(SpeciesFile, AFaultIsNamedWithItsPlace) {
    for (const auto& [text, message] :
         {std::pair{"Pattern: upright 0 1 upright", "1:1: a species needs a line"},
          {"Cots: 5\nSpecies: a", "1:1: expected 'Species:'"},
          {"Reed\nCost 5\nSpecies: a", "2:1: expected 'Species:'"},
          {"5\nSpecies: a", "1:1: expected 'Species:'"},
          {"upright 0 1 upright\nSpecies: a", "1:1: expected 'Species:'"},
          {"Cost: 1\nSpecies: a\nCost: 2", "3:1: a file holds one"},
          {"Species:\n", "1:9: a name"},
          {"Species: a\nLight: 0", "2:8: the light must be"},
          {"Species: a\nCost: 1\nCost: 2", "3:1: a file holds one"},
          {"Species: a\nPattern: upright 0 1 x", "2:22: expected a branch"},
          {"Species: a\nPattern: upright 0 1 upright 100", "2:30: expected a weight"},
          {"Species: a\nPattern: upright 0 1 upright\nPattern: upright 0 1 upright 2",
           "3:10: this pattern is there twice"},
          {"Species: a\nPattern: upright 1 0 upright", "1:1: | needs a pattern"}}) {
        try {
            readSpeciesFile(text);
            ADD_FAILURE() << text;
        } catch (const InputError& error) {
            EXPECT_THAT(error.describe("f"), testing::HasSubstr(message));
        }
    }
}

} // namespace
} // namespace triptych::tree
