#include "tests/support/files.h"
#include "tests/support/run_cli.h"

#include <gmock/gmock.h>

namespace triptych::test {

TEST(TileCommand, PrintsScoresTablesAndCounts) {
    EXPECT_THAT(runCli({"tile", "--stats", "--code-bytes", "819"}, "[]\n\n(0,0)").out,
                testing::EndsWith("M: 7\nScore: 307.7\n"));
    EXPECT_EQ(runCli({"tile", "--kinds", "O", "--csv"}, "..\n..").out,
              "board,status,I,O,L,J,T,Z,S,fewest,most\n1,optimal,0,1,0,0,0,0,0,0,1\n");
    EXPECT_EQ(runCli({"tile", "--size", "4x4", "--pieces", "LLZZ", "--count"}, "[]").out, "2\n");
}

TEST(TileCommand, WhyPrintsAProofByCasesThatReadsBackAsItsBoard) {
    const std::string board = "X.XX\n....\nX.XX\nX.XX\nX.XX\n";
    const std::string text = runCli({"tile", "--why"}, board).out;
    EXPECT_THAT(text, testing::HasSubstr("Reason: Case 1, "));
    EXPECT_EQ(runCli({"tile"}, text).out, board);
    EXPECT_THAT(runCli({"tile", "--why", "--json"}, board).out,
                testing::HasSubstr(R"("dead_ends":1,"why":{"cell":)"));
    EXPECT_THAT(runCli({"tile", "--why", "--json"}, "...X..\n...X..\n").out,
                testing::HasSubstr(R"("why":{"region":[0,0]})"));
    EXPECT_THAT(runCli({"tile", "--why", "--json"}, "....X....\n").out,
                testing::HasSubstr(R"("imbalances":[{"kinds":["I"],"at_least":2,)"));
    EXPECT_EQ(runCli({"tile", "--why", "--count"}, board).exitCode, 2);
}

TEST(TileCommand, TakesADocumentWithItsPiecesAndPins) {
    const std::string pinned = R"({"format": 1, "kind": "tiling", "boards": [{"rows": ["....", "...."],
        "pins": [{"kind": "I", "cells": [[0, 0], [1, 0], [2, 0], [3, 0]]}]}]})";
    EXPECT_EQ(runCli({"tile"}, pinned).out, "IIII\nIIII\n");
    EXPECT_THAT(runCli({"tile", "--count", dataPath("saved/tiling-format-1.triptych")}).out,
                testing::EndsWith("\n2\n"));
    EXPECT_THAT(runCli({"tile", "--kinds", "O"}, pinned).err, testing::HasSubstr("names its own pieces"));
    EXPECT_THAT(runCli({"tile", dataPath("saved/tree-format-1.triptych")}).err, testing::HasSubstr("'tree'"));
}

TEST(TileCommand, SolvesCountsAndListsWithAPieceSet) {
    EXPECT_EQ(runCli({"tile", "--set", "dominoes", "--count"}, "....\n....").out, "5\n");
    EXPECT_EQ(runCli({"tile", "--set", "dominoes", "--all", "--distinct"}, "...\n...").out,
              "DDD\nDDD\n\nDDD\nDDD\n");
    EXPECT_EQ(runCli({"tile", "--set", "dominoes", "--gaps", "--stats"}, "DD.X.").exitCode, 0);
    EXPECT_EQ(runCli({"tile", "--pieces", "L1", "--flips"}, "X.\nX.\n..").out, "XL\nXL\nLL\n");
    EXPECT_THAT(runCli({"tile", "--set", dataPath("seeds/pieces.set"), "--json"}, "....\n....").out,
                testing::HasSubstr(R"("counts":{"L":2,"square":0,"ring":0})"));
    EXPECT_EQ(runCli({"tile", dataPath("saved/tiling-format-3.triptych")}).out, "ddL\nXLL\n");
    EXPECT_THAT(runCli({"tile", "--set", "pentominos"}, "[]").err,
                testing::HasSubstr("neither a file nor one of"));
    EXPECT_EQ(runCli({"tile", "--distinct"}, "[]").exitCode, 2);
}

TEST(TileCommand, PrintsWhatADocumentShowed) {
    const std::string path = dataPath("saved/tiling-format-2.triptych");
    EXPECT_EQ(runCli({"tile", path}).out, "JJJJ\nJJJJ\n\n...\n..X\n");
    EXPECT_EQ(runCli({"tile", path, "--gaps"}).out, "JJJJ\nJJJJ\n\nTTT\n.TX\n");
    EXPECT_THAT(runCli({"tile", path, "--seed", "0"}).out,
                testing::StartsWith(runCli({"tile"}, "....\n....").out));
}

/// The grids are those that release 1.1 printed.
TEST(TileCommand, ADocumentWithOnlySeedsShowsThePiecesThatItDid) {
    EXPECT_EQ(runCli({"tile", dataPath("saved/tiling-seeds.triptych")}).out,
              contentsOf(dataPath("tiling-seeds.txt")));
}

TEST(TileCommand, PacksABoardWithoutATilingAndLeavesItOutOfM) {
    const CliRun packed = runCli({"tile", "--gaps", "--stats", "--size", "5x1"}, "[]");
    EXPECT_THAT(
        packed,
        testing::FieldsAre(
            0, testing::MatchesRegex("(IIII[.]|[.]IIII)\nPieces: I 1, .*\nReason: The region .*\nM: 0\n"),
            ""));
    EXPECT_THAT(runCli({"tile"}, packed.out).out, ".....\n");
    EXPECT_THAT(runCli({"tile", "--gaps", "--json"}, "....X.").out,
                testing::AllOf(testing::StartsWith(R"({"status":"optimal")"),
                               testing::HasSubstr(R"("uncovered":[[5,0]],"least_uncovered":1)")));
    EXPECT_THAT(runCli({"tile", "--gaps", "--json"}, "....").out, testing::HasSubstr(R"("uncovered":[])"));
    EXPECT_THAT(
        runCli({"tile", "--gaps", "--size", "70x70", "--memory-limit", "1"}, "(0,0)"),
        testing::FieldsAre(3, testing::EndsWith("Status: feasible\n"), testing::HasSubstr("--memory-limit")));
}

TEST(TileCommand, ScoresADocumentWithItsOwnCodeSize) {
    const std::string document =
        R"({"format": 1, "kind": "tiling", "code_bytes": 819, "boards": [{"rows": ["...."]}]})";
    EXPECT_THAT(runCli({"tile", "--stats"}, document).out, testing::EndsWith("Score: 181\n"));
    EXPECT_THAT(runCli({"tile", "--code-bytes", "900"}, document).out, testing::EndsWith("Score: 100\n"));
    EXPECT_EQ(runCli({"tile"}, document).out, "IIII\n");
}

TEST(TileCommand, TellsWhichReadingItTookAndTakesTheOther) {
    EXPECT_THAT(runCli({"tile"}, "Bar\n####"),
                testing::FieldsAre(0, "IIII\n",
                                   "<stdin>:2: note: # was read as a cell to cover, since nothing else is "
                                   "drawn; to read the marks as holes, add --read-as holes\n"));
    EXPECT_THAT(runCli({"tile", "--read-as", "one-board, holes,"}, "####"),
                testing::FieldsAre(0, "XXXX\n", ""));
    EXPECT_THAT(runCli({"tile", "--read-as", "holes,shape"}, "[]").err,
                testing::HasSubstr("rule each other out"));
    EXPECT_THAT(runCli({"tile", "--read-as", "maze"}, "[]").err, testing::HasSubstr("there are one-board, "));
}

TEST(TileCommand, PiecesOfAFileFlipUnlessThatIsForbidden) {
    const ScratchFolder folder;
    const std::string set = folder.write("l.set", "L\n#.\n#.\n##\n");
    const std::string board = "X.\nX.\n..";
    EXPECT_EQ(runCli({"tile", "--set", set}, board).out, "XL\nXL\nLL\n");
    EXPECT_THAT(runCli({"tile", "--set", set, "--flips=false", "--stats"}, board).out,
                testing::HasSubstr("flip"));
    EXPECT_EQ(
        runCli({"tile", "--set", folder.write("one-sided.set", "Flips: no\n\nL\n#.\n#.\n##\n"), "--count"},
               board)
            .out,
        "0\n");
}

TEST(TileCommand, LettersArePinsOrAreSaidToBeSetAside) {
    EXPECT_EQ(runCli({"tile", "--count"}, "OO..\nOO..").out, "1\n");
    EXPECT_EQ(runCli({"tile", "--count", "--read-as", "bare"}, "OO..\nOO..").out, "4\n");
    EXPECT_THAT(runCli({"tile", "--json"}, "OOOO\nOOOO"),
                testing::FieldsAre(0, testing::HasSubstr(R"("notes":[")"), testing::HasSubstr("set aside")));
}

TEST(TileCommand, FitsPiecesAndTellsWhatEachMethodDid) {
    EXPECT_THAT(runCli({"tile", "--pieces", "O", "--fit"}, "..X.\n....").out, "OOX.\nOO..\n");
    EXPECT_THAT(runCli({"tile", "--verbose"}, "[]").err, testing::HasSubstr("greedy with repair: a tiling"));
}

TEST(TileCommand, ChallengesReadBackWithOneSolutionEach) {
    const std::string made =
        runCli({"tile", "--size", "6x4", "--pieces", "IOLJTT", "--challenges", "2"}, "[]").out;
    EXPECT_THAT(runCli({"tile", "--set", "tetrominoes", "--pieces", "IOLJTT", "--count"}, made).out,
                "1\n1\n");
    EXPECT_EQ(runCli({"tile", "--set", "dominoes", "--csv"}, "Strip:\n....\n....\n").out,
              "board,name,status,solutions\n1,Strip,optimal,5\n");
}

TEST(TileCommand, AFlagCanBeSwitchedOff) {
    EXPECT_EQ(runCli({"tile", "--json=false"}, "....").out, "IIII\n");
    EXPECT_EQ(runCli({"tile", "--json", "--json=0", "--count=true"}, "....").out, "1\n");
    EXPECT_EQ(runCli({"tile", "--json=perhaps"}, "....").exitCode, 2);
}

TEST(TileCommand, ExitCodesTellBadInputFromLimits) {
    EXPECT_EQ(runCli({"tile", "--pieces", "Q"}, "[]").exitCode, 2);
    EXPECT_EQ(runCli({"tile", "--count", "--memory-limit", "1"}, "[]").exitCode, 3);
}

} // namespace triptych::test
