#include "core/ghosts/insight/textbook.h"
#include "tests/core/ghosts/oracle.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace triptych::ghosts {
namespace {

TEST(Textbooks, EachSingleStepExpandsTheHeadOfTheQueueWhoseGIsItsTrueDistance) {
    for (const House& house : tinyHouses(25)) {
        const auto stepsTo = [&](const SearchFrame::Node& node) {
            House part = house;
            for (int ghost = 0; Ghost & each : part.ghosts)
                each = {node.isFromGoal ? each.goal : each.start, node.cells[ghost++]};
            return exhaustiveSteps(part);
        };
        for (const Textbook method : allTextbooks) {
            const SearchTrace trace = traceExpansions(house, method, 2, 6);
            EXPECT_LE(trace.frames.size(), 8);
            for (std::size_t index = 0; index + 1 < trace.frames.size(); ++index) {
                const SearchFrame& frame = trace.frames[index];
                EXPECT_EQ(frame.expanded, 2 + index);
                ASSERT_FALSE(frame.queue.empty());
                EXPECT_EQ(stepsTo(frame.queue.front()), frame.queue.front().g);
                EXPECT_TRUE(std::ranges::is_sorted(
                    frame.queue, {}, [](const auto& node) { return node.g + node.h.value_or(0); }));
                std::map<Cell, int> expanded;
                int waiting = 0;
                for (const auto& each : trace.frames[index + 1].visits)
                    expanded[each.cell] = each.fromStart + each.fromGoal;
                for (const auto& each : frame.visits) {
                    EXPECT_EQ(expanded[each.cell] - each.fromStart - each.fromGoal,
                              std::ranges::count(frame.queue.front().cells, each.cell));
                    waiting += each.frontier;
                }
                EXPECT_TRUE(frame.queue.front().h ||
                            waiting == (frame.stored - frame.expanded) * house.ghostCount());
            }
        }
    }
}

TEST(Textbooks, AllFindTheAnswerAndCountWhatTheyExpand) {
    for (const House& house : tinyHouses(60)) {
        const auto answer = exhaustiveSteps(house);
        for (const Textbook method : allTextbooks) {
            const SearchTrace trace = traceSearch(house, method);
            ASSERT_EQ(trace.status, answer ? Status::Optimal : Status::Impossible);
            EXPECT_EQ(trace.steps, answer.value_or(0));
            for (const SearchFrame& frame : trace.frames) {
                int visits = 0;
                for (const auto& each : frame.visits)
                    visits += each.fromStart + each.fromGoal;
                EXPECT_EQ(visits, frame.expanded * house.ghostCount());
            }
        }
        // Breadth first expands all that lies two steps short of the answer, and nothing that lies at it.
        std::vector<std::ptrdiff_t> within{0, 0};
        std::set<Spots> reachable{startsOf(house)};
        for (int step = 0; step <= answer.value_or(25); ++step, reachable = afterOneStep(house, reachable))
            within.push_back(std::ssize(reachable));
        const SearchFrame last = traceSearch(house, Textbook::BreadthFirst).frames.back();
        EXPECT_GE(last.expanded, within.end()[-3]);
        EXPECT_LE(last.expanded, within.end()[-2]);
        EXPECT_LE(last.stored, within.back());
    }
}

} // namespace
} // namespace triptych::ghosts
