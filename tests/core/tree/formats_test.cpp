#include "core/tree/formats.h"
#include "core/tree/saved_tree.h"
#include "core/tree/season_list.h"
#include "tests/core/tree/random_recipe.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

namespace triptych::tree {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(SeasonList, ReadsEveryStyle) {
    for (const char* text : {"10 20 50", "10,20,50", "[10, 20, 50]", "\xEF\xBB\xBF{10;020;50,}\r\n",
                             "`seasons = [10.0, 20, 50]`", "Seasons\n-------\n- 10\n- 20\n- 50"})
        EXPECT_THAT(readSeasonList(text), ElementsAre(10, 20, 50)) << text;
    EXPECT_EQ(writeSeasonList(readSeasonList("40 10 10")), "[40,10,10]");
}

TEST(SeasonList, RefusesWithThePlace) {
    const auto refusal = [](const char* text) { return test::refusalOf([&] { readSeasonList(text); }); };
    EXPECT_THAT(refusal("[10,-2]"), StartsWith("1:5: '-2' is not a season"));
    EXPECT_THAT(refusal("1.5"), StartsWith("1:1:"));
    EXPECT_THAT(refusal("2001"), HasSubstr("limit of 2000"));
    EXPECT_THAT(refusal("99999999999999999999"), HasSubstr("limit of 2000"));
    EXPECT_THAT(refusal("1,000"), HasSubstr("write a thousand as 1000"));
}

TEST(Snapshots, ACommonScalePadsToTheLargest) {
    const Tree tree = grow({550}, 3).tree;
    const Scale scale = commonScale(tree.history(), std::array{1, 3});
    EXPECT_EQ(writeSnapshot(tree.history(), 1, scale), "Season 1:\n\n   \\\n____|____\n");
    EXPECT_EQ(writeSnapshot(tree.history(), 3, scale), tree.snapshot(3));
}

TEST(Statistics, HaveARowForEachSeason) {
    EXPECT_EQ(writeStatisticsCsv(grow({550}, 3).tree.history(), 3),
              "season,branches,fruit,height,width\n0,1,0,1,1\n1,2,0,2,2\n2,4,0,3,3\n3,7,0,3,5\n");
}

TEST(SavedTree, ComesBackWhole) {
    for (int seed = 0; seed < 50; ++seed) {
        const SavedTree saved{randomRecipe(seed, 15), 15 + seed, {seed, 3}, seed % 2 == 0};
        EXPECT_EQ(readSavedTree(writeSavedTree(saved)), saved);
    }
}

TEST(SavedTree, TheFormat1SampleStillOpens) {
    Species species = *speciesNamed("sideways");
    species.light = 2.5;
    species.setPattern(Glyph::Upright, {{0, 1}, Glyph::Upright, 3});
    const SavedTree expected{{18446744073709551615U, species, {{5, {0, 2}}}}, 30, {10, 25}, true};
    EXPECT_EQ(readSavedTree(test::contentsOf(test::dataPath("saved/tree-format-1.triptych"))), expected);
}

TEST(SavedTree, RefusesWithThePlace) {
    const auto refusal = [](const std::string& text) {
        return test::refusalOf([&] { readSavedTree(text); });
    };
    const std::string head = "{\"format\": 1, \"kind\": \"tree\", \"seed\": 1,\n";
    EXPECT_THAT(refusal(R"({"format": 3})"), StartsWith("1:12: this document has format 3, from a newer"));
    EXPECT_THAT(refusal(R"({"format": 1, "kind": "tiling"})"), HasSubstr("of kind 'tiling'"));
    EXPECT_THAT(refusal(head + R"("seasons": 9, "snapshots": [1, 10]})"),
                StartsWith("2:32: expected a whole"));
    EXPECT_THAT(refusal(head + R"("seasons": 9, "cuts": [{"x": 1}]})"),
                StartsWith("2:24: the field \"season\""));
    EXPECT_THAT(refusal(head + "\"seasons\""), HasSubstr("cut short"));
    EXPECT_THAT(refusal(std::string(1000, '[')), HasSubstr("nest deeper"));
}

} // namespace
} // namespace triptych::tree
