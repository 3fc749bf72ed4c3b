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

TEST(TileCommand, ExitCodesTellBadInputFromLimits) {
    EXPECT_EQ(runCli({"tile", "--pieces", "Q"}, "[]").exitCode, 2);
    EXPECT_EQ(runCli({"tile", "--count", "--memory-limit", "1"}, "[]").exitCode, 3);
}

} // namespace triptych::test
