#include "core/common/unwrapped_text.h"
#include "tests/support/refusal.h"
#include "tests/support/wrappings.h"

#include <gmock/gmock.h>

namespace triptych {
namespace {

std::string unwrapped(const std::string& text) {
    return UnwrappedText(text).text();
}

TEST(UnwrappedText, PlacesAnErrorWhereTheUserHasIt) {
    const std::string rows = "#####\n#..Q#\n#...#\n#####\n";
    for (const auto& texts : {test::wrappedLines(rows), test::wrappedCells(rows, '.')}) {
        for (const std::string& text : test::wrappedAgain(texts)) {
            const std::string original = test::replaced(text, "\r", "");
            const UnwrappedText plain(text);
            ASSERT_THAT(plain.text(), testing::HasSubstr("#..Q#")) << text;
            const auto failAtQ = [](LineReader lines) {
                while (!isOneOf('Q', lines.peek().text))
                    lines.take();
                throw lines.peek().errorAt(lines.peek().text.find('Q'), "bad");
            };
            EXPECT_EQ(test::refusalOf([&] { plain.read(failAtQ); }),
                      errorAtOffset(original, original.find('Q'), "bad").describe("").substr(1))
                << text;
        }
    }
}

TEST(UnwrappedText, LeavesAloneWhatOnlyLooksWrapped) {
    for (const char* text :
         {"- - X\n- X -\n", "8. 1.\n1. 1.\n", "<\n<1,1>\n>\n", "(1,\n8) (2,2)\n", "x,y\n1,1\n",
          "x,y,\n,,\n1,1,\n", "Board:\n----\n-X--\n", "XX--\n----\n....\n", "X\t\n", "[[\"1\", \"2\"]]",
          "[{\"x\": 1, \"y\": 2}]", "Bob's house (\"easy\")\n", "0 0\n1 1\n2 2\n"})
        EXPECT_EQ(unwrapped(text), text);
}

TEST(UnwrappedText, KeepsDashesUnderARowThatHasLetters) {
    for (const char* text :
         {"abc\n___\nCBA\n", "3 2 1\naA.\n___\n0 0 0\n", "ab\n_____\nB   A\n", "Abc\n __\nCBa\n",
          "----\n.XX.\n----\n.XX.\n", "IIII\n----\n\n....\n", "LL..\n____\nL...\n"}) {
        const auto read =
            UnwrappedText(text).readWithDoubts([](LineReader, std::vector<Doubt>&) { return 0; });
        EXPECT_EQ(unwrapped(text), text);
        EXPECT_THAT(read.doubts, testing::IsEmpty()) << text;
    }
    EXPECT_EQ(unwrapped("Holes\n____\n.XX.\n____"), "Holes\n____\n.XX.\n____");
    EXPECT_EQ(unwrapped("Title\n-----------\ntype octile"), "Title\ntype octile");
}

TEST(UnwrappedText, PutsEachRecordOfACsvOnALine) {
    EXPECT_EQ(unwrapped("1;\"a\n\n\"\"b\"\"\";2\n\"c\n\",3"), "1;\"a    b  \";2\n\"c \",3");
    for (const char* text : {"1,5\" nail\n2,6\" nail\n", "1,\"open\n2,\"shut\"\n", "\"(1,1)\n(2,2)\"\n"})
        EXPECT_EQ(unwrapped(text), text);
}

TEST(UnwrappedText, TellsPaddingFromEmptyCells) {
    EXPECT_EQ(unwrapped(",,\n,X,\n,,"), "...\n.X.\n...");
    EXPECT_EQ(unwrapped(",,,\n,X,.,\n,,,\n,.,.,"), "\nX.\n\n..");
    EXPECT_EQ(unwrapped(R"([" X", "  "])"), "\n.X\n..");
    EXPECT_EQ(unwrapped(",#,#,#,\n,#,,#,\n,#,#,#,"), "###\n#.#\n###");
}

TEST(UnwrappedText, OpensAnArrayThatSharesALineWithTheBracesOfAnother) {
    EXPECT_EQ(unwrapped("{\nrows: [\"X.\", \"..\"]\n}, [\".X\", \"..\"]"), "\n\nX.\n..\n\n.X\n..");
    EXPECT_EQ(unwrapped("[\"X.\", \"..\"] // {\nrows: [\".X\", \"..\"]\n}"), "\nX.\n..\n\n.X\n..\n}");
}

TEST(UnwrappedText, DoubtsALineThatMayOrMayNotBeARow) {
    for (const char* text :
         {"> Room\n> ----\n> -X--", "My house\n_____\na###A", "Board\n-----\nX....",
          "| X | X |\n| - | - |\n| X | X |", "Title,,\n,,\n,X,", "\n| | |\n|-|-|\n|X| |\n| |X|"}) {
        const auto read =
            UnwrappedText(text).readWithDoubts([](LineReader, std::vector<Doubt>&) { return 0; });
        EXPECT_THAT(read.doubts, testing::ElementsAre(testing::Field(&Doubt::line, 2))) << text;
    }
}

TEST(UnwrappedText, RefusesALinePastTheLimit) {
    const std::string longest(maxLineBytes, 'a');
    EXPECT_EQ(test::refusalOf([&] { unwrapped("\n" + longest + "\n\n"); }), "accepted");
    EXPECT_EQ(test::refusalOf([&] { unwrapped("\n" + longest + "a"); }),
              "2:1: this line is longer than the limit of 8 MiB");
}

} // namespace
} // namespace triptych
