#include "core/tiling/marking.h"
#include "core/tiling/merit.h"
#include "core/tiling/named_sets.h"
#include "core/tiling/reading.h"
#include "core/tiling/writing.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

#include <set>

namespace triptych::tiling {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Marking markingOf(const Puzzle& puzzle, const Answer& answer) {
    return {puzzle, inspect(puzzle, answer), std::make_shared<const Result>(solve(puzzle))};
}

Marking markingOf(const Puzzle& puzzle, std::string_view text) {
    return markingOf(puzzle, readAnswersTo({&puzzle, 1}, text).value.front().answer.value());
}

Puzzle puzzleIn(std::string_view grid) {
    return {boardsIn(grid).front()};
}

Answer answerOf(const Puzzle& puzzle, const Pieces& pieces) {
    Answer answer;
    std::istringstream rows(writeGrid(puzzle, pieces));
    for (std::string row; std::getline(rows, row);)
        answer.rows.push_back(row);
    return answer;
}

TEST(Marking, AgreesWithBruteForceOnRightAndSpoiltGrids) {
    std::map<Mark, int> seen;
    for (int seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = seed % 2 == 0 ? smallPuzzle(random) : puzzleWithAnyPieces(random);
        std::map<std::vector<std::string>, Merit> truth;
        for (const Pieces& pieces : allTilings(puzzle))
            truth[answerOf(puzzle, pieces).rows] = meritOf(pieces, puzzle);
        const Answer bare = answerOf(puzzle, {});
        if (!truth.contains(bare.rows) && puzzle.pins.empty()) {
            EXPECT_EQ(markingOf(puzzle, bare).mark(), truth.empty() ? Mark::Best : Mark::Wrong);
        }
        for (int round = 0; round < 6 && !truth.empty(); ++round) {
            Answer answer{std::next(truth.begin(), random.below(static_cast<int>(truth.size())))->first};
            const auto anyMark = [&]() -> char& {
                return answer
                    .rows[random.below(puzzle.board.size().height)][random.below(puzzle.board.size().width)];
            };
            if (char& first = anyMark(); round > 1)
                std::swap(first, anyMark());
            const Merit best =
                std::ranges::max_element(truth, {}, [](const auto& each) { return each.second; })->second;
            const Mark expected = !truth.contains(answer.rows) ? Mark::Wrong
                                  : truth[answer.rows] == best ? Mark::Best
                                                               : Mark::Legal;
            EXPECT_EQ(markingOf(puzzle, answer).mark(), expected) << testing::PrintToString(answer.rows);
            ++seen[expected];
        }
    }
    EXPECT_THAT(
        seen, testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, testing::Gt(10)))));
}

TEST(Marking, MarksOnlyTheCellsThatNoPieceTakes) {
    const Marking marking = markingOf(puzzleIn(".....\n.....\n"), "OOOOO\nOOOOO\n");
    EXPECT_THAT(marking.faults(), ElementsAre(testing::Field(&Reason::cells, testing::SizeIs(2))));
    EXPECT_EQ(marking.inspection.pieces.size(), 2U);
}

TEST(Marking, NamesTheSlipThatExplainsTheFaults) {
    EXPECT_THAT(markingOf(puzzleIn("....\n....\n"), "JJJJ\nJJJJ\n").mark(), Mark::Best);
    EXPECT_THAT(markingOf(puzzleIn("..X\nX..\n"), "SSX\nXSS\n").reason(),
                testing::AllOf(HasSubstr("shape of Z"), HasSubstr("S and Z exchanged")));
    EXPECT_THAT(markingOf(puzzleIn(".X\n.X\n..\n"), "JX\nJX\nJJ\n").reason(), HasSubstr("L and J exchanged"));
    EXPECT_THAT(markingOf(puzzleIn("XX\n..\n..\n"), "OO\nOO\nXX\n").reason(),
                testing::AllOf(HasSubstr("hole at (0,0)"), HasSubstr("upside down")));
    EXPECT_THAT(markingOf(puzzleIn("..\n..\n..\n..\n"), "OO\nOO\nO").faults(),
                ElementsAre(testing::Field(&Reason::text, HasSubstr("y = 2 has 1 cell")),
                            testing::Field(&Reason::text, HasSubstr("cut short")), testing::_));
}

TEST(Marking, TakesXForThePieceWhereTheBoardIsFree) {
    const PieceSet cross({setNamed("pentominoes")->kinds().at(setNamed("pentominoes")->find("X").value())});
    EXPECT_EQ(markingOf({boardsIn("X.X\n...\nX.X\n").front(), cross}, "XXX\nXXX\nXXX\n").mark(), Mark::Best);
}

TEST(Marking, AWrongGridHasTheFewestZeroAndARightRefusalIsLeftOut) {
    const Puzzle whole;
    const Marking best = markingOf(whole, writeGrid(whole, solve(whole).pieces));
    const Marking refusal = markingOf(puzzleIn("...\n"), "impossible");
    EXPECT_EQ(writeSummary(std::array{best, refusal}), "\nBoards: 2 best\nM: 7\n");
    EXPECT_EQ(writeSummary(std::array{best, markingOf(whole, writeGrid(whole))}, 819),
              "\nBoards: 1 best, 1 wrong\nM: 3\nScore: 235.3\n");
}

TEST(AnswerReader, FindsGridsAmongOtherLines) {
    const std::vector<Puzzle> puzzles(3, puzzleIn("....\n....\n"));
    const Answer squares{{"OOOO", "OOOO"}};
    for (const char* text : {"OOOO\nOOOO\n\nOOOO\nOOOO\n", "OOOO\nOOOO\nOOOO\nOOOO\n",
                             "Set 1:\nO O O O\nO O O O\nCase #2\nOOOO\nOOOO\nM: 0\n",
                             "```\nOOOO\ndepth = 3\nOOOO\nDone\n\nOOOO\nOOOO\n```"}) {
        const auto [boards, doubts] = readAnswersTo(puzzles, text);
        EXPECT_THAT(boards, ElementsAre(testing::Field(&SavedBoard::answer, squares),
                                        testing::Field(&SavedBoard::answer, squares),
                                        testing::Field(&SavedBoard::answer, Answer())))
            << text;
        EXPECT_EQ(doubts.size(), text[0] == '`' ? 1U : 0U) << text;
        EXPECT_EQ(readSavedBoards(writeSavedBoards({boards})).boards, boards);
    }
    EXPECT_THAT(test::refusalOf([&] { readAnswersTo({puzzles.data(), 1}, "OOOO\nOOOO\n\nOOOO\nOOOO"); }),
                testing::StartsWith("4:1: this grid has no board"));
    EXPECT_THAT(test::refusalOf([&] { readAnswersTo(puzzles, "5\n7\n"); }), HasSubstr("no grid here"));
}

TEST(OutlinedGrid, TellsCopiesApartAndReadsBack) {
    const Puzzle puzzle = puzzleIn("....X\n....X\n");
    const std::string text = writeOutlinedGrid(puzzle, {upright("O"), upright("O", {2, 0})});
    EXPECT_EQ(text, "+-------+-------+---+\n"
                    "| O   O | O   O | X |\n"
                    "|       |       |   |\n"
                    "| O   O | O   O | X |\n"
                    "+-------+-------+---+\n");
    EXPECT_THAT(boardsIn("Title\n" + text + "\n" + text), ElementsAre(puzzle.board, puzzle.board));
    EXPECT_EQ(markingOf(puzzle, text).counts(), puzzle.set.countsOf({upright("O"), upright("O")}));
}

} // namespace
} // namespace triptych::tiling
