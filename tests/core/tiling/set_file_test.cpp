#include "core/tiling/named_sets.h"
#include "core/tiling/reading.h"
#include "core/tiling/set_file.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

std::string refusalOfSet(const std::string& text) {
    return test::refusalOf([&] { readSet(text); });
}

std::vector<Motion> motionsIn(std::string_view text, const SetRules& rules = {}) {
    const PieceSet set = readSet(text, rules).value;
    std::vector<Motion> motions(set.size());
    std::ranges::transform(set.kinds(), motions.begin(), &PieceKind::motion);
    return motions;
}

TEST(SetFile, ReadsCopiesColoursAndWrappings) {
    const PieceSet expected({{"L", {{0, 0}, {0, 1}, {1, 1}}, 2, 2},
                             {"square", {{0, 0}}, 0, anyNumber, Motion::Free, 0x4FD2E8},
                             {"X", {{0, 0}, {1, 0}}, 0, 3}});
    for (const char* text :
         {"L 2\n#.\n##\n\nsquare * #4fd2e8\n#\n\nX 0..3\n##\n",
          "My pieces\r\n=========\r\n\r\nL 2 \r\n#\r\n##\r\n\r\n\r\nsquare * #4FD2E8\r\n.#.\r\nX 0..3\r\n##",
          "> ```\n> L 2\n> #.\n> ##\n>\n> square * #4fd2e8\n> #\n>\n> X 0..3\n> ##\n> ```\n"}) {
        EXPECT_EQ(readSet(text).value, expected) << text;
        EXPECT_EQ(confidenceInSet(text), Confidence::Certain) << text;
    }
    EXPECT_NE(confidenceInSet("Board 2\n#...\n....\n"), Confidence::Certain);
}

TEST(SetFile, WhatIsWrittenReadsBack) {
    for (const NamedSet& named : namedSets())
        EXPECT_EQ(readSet(writeSet(named.set)).value.kinds(), named.set.kinds()) << named.name;
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        const PieceSet set = puzzleWithAnyPieces(random).set;
        EXPECT_EQ(readSet(writeSet(set)).value, set) << writeSet(set);
    }
}

TEST(SetFile, CopiesMayBeJoinedToTheNameByASign) {
    for (const std::string heading : {"I×3", "I=3", "I:3", "I: 3", "I = 3", "I x3", "I x 3", "I ×3", "I (3)",
                                      "I(3)", "Ix3", "I*3", "3×I", "3xI", "I, 3"})
        EXPECT_EQ(readSet(heading + "\n##").value, PieceSet({{"I", {{0, 0}, {1, 0}}, 3, 3}})) << heading;
    for (const std::string name : {"2x3", "box3", "p0", "2×2"})
        EXPECT_EQ(readSet(name + "\n##").value, PieceSet({{name, {{0, 0}, {1, 0}}}}));
}

TEST(SetFile, PiecesFlipUnlessAWordALineOrAnOptionForbidsIt) {
    using enum Motion;
    const std::string pieces = "a\n##\n\nb one-sided\n##\n\nc 2 fixed\n##\n";
    EXPECT_THAT(motionsIn(pieces), ElementsAre(Free, OneSided, Fixed));
    EXPECT_THAT(motionsIn("My set\nFlips: no\n\n" + pieces), ElementsAre(OneSided, OneSided, Fixed));
    EXPECT_THAT(motionsIn(pieces + "\nturns = No"), testing::Each(Fixed));
    EXPECT_THAT(motionsIn(pieces, {.flips = false}), ElementsAre(OneSided, OneSided, Fixed));
    EXPECT_THAT(motionsIn("Flips: no\n" + pieces, {.flips = true}), ElementsAre(Free, OneSided, Fixed));
    EXPECT_THAT(refusalOfSet("Flips: seldom\n" + pieces), StartsWith("1:7: expected yes or no"));
    EXPECT_THAT(refusalOfSet("Mirrors: no\n" + pieces), StartsWith("1:1: a set has no such setting"));
}

TEST(SetFile, ReadsPiecesAsPeopleHaveThem) {
    for (const char* text :
         {"##\n#.\n\n##\n.#\n", "Two pieces\n\n##..\n#...\n....\n\n.##\n..#\n", "AA\nA\nBB\n B\n",
          "AA.BB\nA...B\n", "0:\n##\n#.\n\n1:\n##\n.#\n", "[[[1,1],[1,0]], [[1,1],[0,1]]]",
          "pieces = [\n  [[1, 1],\n   [1, 0]],\n  [[1, 1], [0, 1]],\n]",
          "a = [[1,1],[1,0]]\nb = [[1,1],[0,1]]\n", "11\n10\n\n11\n01\n", "L\nXX\nX.\n\nJ\nXX\n.X\n",
          "oo\no.\n\noo\n.o\n"}) {
        ASSERT_EQ(refusalOfSet(text), "accepted") << text;
        const PieceSet set = readSet(text).value;
        ASSERT_EQ(set.size(), 2) << text;
        EXPECT_EQ(set[0].shape, (Cells{{0, 0}, {1, 0}, {0, 1}})) << text;
        EXPECT_EQ(set[1].shape, (Cells{{0, 0}, {1, 0}, {1, 1}})) << text;
    }
    EXPECT_THAT(readSet("tall\n#\n\n#\n").doubts, ElementsAre(testing::Field(&Doubt::line, 4)));
}

TEST(SetFile, FaultsHaveTheirPlace) {
    EXPECT_THAT(refusalOfSet(""), StartsWith("1:1: there is no piece"));
    EXPECT_THAT(refusalOfSet("A\n#\n\nB\n..\n"), StartsWith("4:1: piece 'B' has no cells"));
    EXPECT_THAT(refusalOfSet("bar 2\nA\n#\n"), StartsWith("1:1: piece 'bar' has no cells"));
    EXPECT_THAT(refusalOfSet("A\n#.\n.#\n"), StartsWith("1:1: piece 'A' falls apart"));
    EXPECT_THAT(refusalOfSet("A\n#\n\nA\n##\n"), StartsWith("4:1: the name 'A' is used twice"));
    EXPECT_THAT(refusalOfSet("A 3..1\n#\n"), StartsWith("1:3: the least copies come first"));
    EXPECT_THAT(refusalOfSet("A -1\n#\n"), StartsWith("1:3: expected the copies"));
    EXPECT_THAT(refusalOfSet("A\n#o#\n"), StartsWith("2:2: a piece is drawn with"));
    EXPECT_THAT(refusalOfSet("[[[1,2]]]"), StartsWith("1:6: expected rows of 0 and 1"));
    EXPECT_THAT(refusalOfSet("A\n" + std::string(65, '#')),
                StartsWith("2:65: a piece has more cells than the limit of 64"));
    EXPECT_EQ(readSet("a\n#\n\n<b>&\"é\n#\n").value[1].name, "<b>&\"é");
    EXPECT_NE(faultOfName("1<br>"), std::nullopt);
    std::string many;
    for (int kind = 0; kind <= maxKinds; ++kind)
        many += "p" + std::to_string(kind) + "\n#\n\n";
    EXPECT_THAT(refusalOfSet(many), StartsWith("1537:1: there are more kinds than the limit of 512"));
}

TEST(PieceList, ANumberGoesToTheNearerName) {
    for (const char* text : {"LLI", "lli", "2L I", "L2 I", "L2I1", "2L1I", "L 2, I", "2 L, I", "I L2",
                             "L×2, I", "2xL I", "L=2 I=1", "2 Ls, 1 I", "L x 2, I"}) {
        EXPECT_THAT(readPieceList(text).value.values, ElementsAre(1, 0, 2, 0, 0, 0, 0)) << text;
        EXPECT_THAT(readPieceList(text).doubts, testing::IsEmpty()) << text;
    }
    EXPECT_THAT(readPieceList("L2Z").doubts, testing::SizeIs(1));
    EXPECT_THROW(readPieceList("2L2"), InputError);
}

TEST(PieceList, APluralAddsNoS) {
    for (const char* text : {"Ls Js", "Ls, Js", "L's J's", "ls js"})
        EXPECT_EQ(readPieceList(text).value, readPieceList("LJ").value) << text;
    for (const char* text : {"ljs", "l j s", "Ls Js Ss"})
        EXPECT_EQ(readPieceList(text).value, readPieceList("LJS").value) << text;
}

TEST(PieceList, TakesTheNamesOfAnySet) {
    const Counts sided = readPieceList("Ff X2", *setNamed("one-sided-pentominoes")).value;
    EXPECT_EQ(std::ranges::count(sided.values, 1), 2);
    EXPECT_EQ(sided.most(), 2);
    const Counts numbered = readPieceList("1, 12, 3×2", *setNamed("hexominoes")).value;
    EXPECT_THAT((std::vector{numbered[0], numbered[1], numbered[2], numbered[11]}), ElementsAre(1, 0, 2, 1));
}

} // namespace
} // namespace triptych::tiling
