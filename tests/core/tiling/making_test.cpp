#include "core/tiling/family.h"
#include "core/tiling/laser.h"
#include "tests/core/tiling/oracle.h"

#include <gmock/gmock.h>

#include <sstream>

namespace triptych::tiling {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// What a path encloses, with its holes taken off, by the shoelace formula.
double areaOfPath(const std::string& svg, const std::string& id) {
    const std::size_t begin = svg.find("d=\"", svg.find("id=\"" + id + '"') + 4) + 3;
    std::istringstream path(svg.substr(begin, svg.find('"', begin) - begin));
    double twice = 0;
    std::vector<std::array<double, 2>> loop;
    for (char command = 0; path >> command;) {
        if (command != 'Z') {
            path >> loop.emplace_back()[0];
            path >> loop.back()[1];
            continue;
        }
        for (std::size_t at = 0; at < loop.size(); ++at)
            twice +=
                loop[at][0] * loop[(at + 1) % loop.size()][1] - loop[at][1] * loop[(at + 1) % loop.size()][0];
        loop.clear();
    }
    EXPECT_TRUE(loop.empty()) << id << " is not closed";
    return twice / 2;
}

TEST(LaserSvg, OutlinesRunHalfAKerfOutsideWhatIsKept) {
    const Board ring({3, 3}, {{1, 1}});
    const SavedBoard board{.puzzle = {Board({4, 2}, {{3, 1}})}, .labels = {{{3, 1}, "<1>"}}};
    const std::string svg =
        writeLaserSvg(board, {upright("O"), upright("L"), {0, ring.freeCells()}}, {10, 0.2});
    EXPECT_NEAR(areaOfPath(svg, "piece-1"), 20.2 * 20.2, 1e-6);
    EXPECT_NEAR(areaOfPath(svg, "piece-2"), 10.2 * 30.2 + 10 * 10.2, 1e-6);
    EXPECT_NEAR(areaOfPath(svg, "piece-3"), 30.2 * 30.2 - 9.8 * 9.8, 1e-6);
    EXPECT_NEAR(areaOfPath(svg, "opening"), 39.8 * 19.8, 1e-6);
    EXPECT_NEAR(areaOfPath(svg, "tray"), 60.2 * 40.2, 1e-6);
    EXPECT_THAT(svg, testing::AllOf(HasSubstr(R"(width="150.000mm")"), HasSubstr(R"(viewBox="0 0 150.000)"),
                                    HasSubstr(">&lt;1&gt;</text>")));
}

TEST(Family, HasABoardForEachChoiceOfLabels) {
    const SavedBoard board{.puzzle = {Board({3, 2}, {{0, 0}})},
                           .labels = {{{0, 0}, "Jan"}, {{1, 0}, "Feb"}, {{0, 1}, "1"}, {{1, 1}, "2"}}};
    const std::vector<SavedBoard> family = familyOf(board);
    const auto isNamed = [](const char* name) { return testing::Field(&SavedBoard::name, name); };
    ASSERT_THAT(family, ElementsAre(isNamed("Jan 1"), isNamed("Jan 2"), isNamed("Feb 1"), isNamed("Feb 2")));
    EXPECT_THAT(family[2].puzzle.board.holes(), ElementsAre(Cell{1, 0}, Cell{0, 1}));
    EXPECT_EQ(sizeOfFamily(board), 4);
    EXPECT_EQ(writeTallyCsv(1, "=\"a\"", {"7", false}), "1,\"'=\"\"a\"\"\",feasible,7\n");
}

} // namespace
} // namespace triptych::tiling
