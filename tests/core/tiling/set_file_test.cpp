#include "core/common/input_error.h"
#include "core/tiling/any_pieces.h"
#include "core/tiling/reading.h"
#include "core/tiling/sets/named_sets.h"
#include "core/tiling/sets/text/answers.h"
#include "core/tiling/sets/text/set_file.h"

#include <gmock/gmock.h>

namespace triptych::tiling::sets {
namespace {

std::string refusalOfSet(const std::string& text) {
    try {
        readSet(text);
    } catch (const InputError& error) {
        return error.describe("set");
    }
    return "accepted";
}

TEST(SetFile, ReadsCopiesColoursAndWrappings) {
    const PieceSet expected{{{"L", {{0, 0}, {0, 1}, {1, 1}}, 2, 2},
                             {"square", {{0, 0}}, 0, anyNumber, 0x4FD2E8},
                             {"X", {{0, 0}, {1, 0}}, 0, 3}}};
    for (const char* text :
         {"L 2\n#.\n##\n\nsquare * #4fd2e8\n#\n\nX 0..3\n##\n",
          "My pieces\r\n=========\r\n\r\nL 2 \r\n#\r\n##\r\n\r\n\r\nsquare * #4FD2E8\r\n.#.\r\nX 0..3\r\n##",
          "> ```\n> L 2\n> #.\n> ##\n>\n> square * #4fd2e8\n> #\n>\n> X 0..3\n> ##\n> ```\n"}) {
        EXPECT_EQ(readSet(text).value, expected) << text;
        EXPECT_EQ(confidenceInSet(text), Confidence::Certain) << text;
    }
    for (const NamedSet& named : namedSets())
        EXPECT_EQ(readSet(writeSet(named.set)).value.kinds, named.set.kinds) << named.name;
    EXPECT_NE(confidenceInSet("Board 2\n#...\n....\n"), Confidence::Certain);
}

TEST(SetFile, FaultsHaveTheirPlace) {
    using testing::StartsWith;
    EXPECT_THAT(refusalOfSet(""), StartsWith("set:1:1: there is no piece"));
    EXPECT_THAT(refusalOfSet("A\n#\n\nB\n..\n"), StartsWith("set:4:1: piece 'B' has no cells"));
    EXPECT_THAT(refusalOfSet("A\n#.\n.#\n"), StartsWith("set:1:1: piece 'A' falls apart"));
    EXPECT_THAT(refusalOfSet("A\n#\n\nA\n##\n"), StartsWith("set:4:1: the name 'A' is used twice"));
    EXPECT_THAT(refusalOfSet("A 3..1\n#\n"), StartsWith("set:1:3: the least copies come first"));
    EXPECT_THAT(refusalOfSet("A -1\n#\n"), StartsWith("set:1:3: expected the copies"));
    EXPECT_THAT(refusalOfSet("A\n#o#\n"), StartsWith("set:2:2: a piece is drawn with"));
    EXPECT_THAT(refusalOfSet("A\n" + std::string(65, '#')),
                StartsWith("set:2:65: a piece has more cells than the limit of 64"));
    EXPECT_EQ(readSet("a\n#\n\n<b>&\"é\n#\n").value.kinds[1].name, "<b>&\"é");
    EXPECT_NE(faultOfName("1<br>"), std::nullopt);
    std::string many;
    for (int kind = 0; kind <= maxKinds; ++kind)
        many += "p" + std::to_string(kind) + "\n#\n\n";
    EXPECT_THAT(refusalOfSet(many), StartsWith("set:1537:1: there are more kinds than the limit of 512"));
}

TEST(SetFile, AGridWithAPieceNamedXReadsBackAsItsBoard) {
    const SetPuzzle puzzle{Board({8, 8}, {{3, 3}, {3, 4}, {4, 3}, {4, 4}}), setNamed("pentominoes").value()};
    const std::string text = writeAnswer(puzzle, solve(puzzle), true);
    EXPECT_THAT(text, testing::HasSubstr("X 1 (as A)"));
    EXPECT_THAT(readBoards(withoutPieces("FLIP\n\n" + text, puzzle.set)), testing::ElementsAre(puzzle.board));
}

TEST(SetFile, ADocumentKeepsTheSetWithItsPinsAndLabels) {
    const Tile pin{0, {{0, 0}, {1, 0}}};
    SavedBoards saved;
    saved.boards[0].own = {setNamed("dominoes").value(), {pin}, {pin, pin.movedBy({0, 1})}};
    saved.boards[0].own->set.kinds[0].colour = 0x123456;
    saved.boards[0].labels[{2, 3}] = "<b>\"Jan\"";
    EXPECT_EQ(readSavedBoards(writeSavedBoards(saved)), saved);
    EXPECT_THAT(writeSavedBoards(saved), testing::ContainsRegex("\"format\": ?3"));
    EXPECT_THAT(writeSavedBoards({}), testing::ContainsRegex("\"format\": ?1"));
}

TEST(SetFile, CountsMayFollowTheirLetters) {
    EXPECT_EQ(readPieces("O2T2L2"), readPieces("OOTTLL"));
    EXPECT_EQ(readPieces("I 1, O, T 12"), readPieces("IO12T"));
    EXPECT_EQ(readPieces("L2Z"), readPieces("LZZ"));
    EXPECT_THROW(readPieces("2L2"), InputError);
}

} // namespace
} // namespace triptych::tiling::sets
