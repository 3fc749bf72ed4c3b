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

TEST(TileCommand, TakesADocumentWithItsPiecesAndPins) {
    const std::string pinned = R"({"format": 1, "kind": "tiling", "boards": [{"rows": ["....", "...."],
        "pins": [{"kind": "I", "cells": [[0, 0], [1, 0], [2, 0], [3, 0]]}]}]})";
    EXPECT_EQ(runCli({"tile"}, pinned).out, "IIII\nIIII\n");
    EXPECT_THAT(runCli({"tile", "--count", dataPath("saved/tiling-format-1.triptych")}).out,
                testing::EndsWith("\n2\n"));
    EXPECT_THAT(runCli({"tile", "--kinds", "O"}, pinned).err, testing::HasSubstr("names its own pieces"));
    EXPECT_THAT(runCli({"tile", dataPath("saved/tree-format-1.triptych")}).err, testing::HasSubstr("'tree'"));
}

TEST(TileCommand, ExitCodesTellBadInputFromLimits) {
    EXPECT_EQ(runCli({"tile", "--pieces", "Q"}, "[]").exitCode, 2);
    EXPECT_EQ(runCli({"tile", "--count", "--memory-limit", "1"}, "[]").exitCode, 3);
}

} // namespace triptych::test
