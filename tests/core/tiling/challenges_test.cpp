#include "core/tiling/challenges.h"
#include "core/tiling/named_sets.h"
#include "core/tiling/search/counting/symmetry.h"
#include "tests/core/tiling/oracle.h"

#include <gmock/gmock.h>

#include <bit>
#include <set>

namespace triptych::tiling {
namespace {

std::ptrdiff_t completions(const std::vector<Pieces>& solutions, const Pieces& pins) {
    return std::ranges::count_if(solutions, [&](const Pieces& solution) {
        return std::ranges::all_of(pins,
                                   [&](const Piece& pin) { return std::ranges::count(solution, pin) > 0; });
    });
}

TEST(Challenges, TheFewestPinsAreThoseOfBruteForce) {
    std::set<std::size_t> sizes;
    for (int seed = 0; seed < 80; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = seed % 2 == 0 ? smallPuzzle(random) : puzzleWithAnyPieces(random);
        const std::vector<Pieces> solutions = allTilings(puzzle);
        EXPECT_THAT(tallySolutions(puzzle), testing::FieldsAre(std::to_string(solutions.size()), true));
        if (solutions.empty() || puzzle.isFitting() || solutions.front().size() > 8)
            continue;
        const Pieces& solution = solutions.front();
        std::size_t fewest = solution.size();
        for (unsigned subset = 0; subset < 1U << solution.size(); ++subset) {
            Pieces pins;
            for (std::size_t index = 0; index < solution.size(); ++index)
                if ((subset >> index & 1) != 0)
                    pins.push_back(solution[index]);
            if (completions(solutions, pins) == 1)
                fewest = std::min(fewest, pins.size());
        }
        const UniquePins found = fewestPins(puzzle, solution).value();
        EXPECT_THAT(found, testing::FieldsAre(testing::SizeIs(fewest), true));
        EXPECT_EQ(completions(solutions, found.pins), 1);
        sizes.insert(fewest);
    }
    EXPECT_GE(sizes.size(), 3U);
    const Puzzle roomy{Board({4, 2}), anyNumberOf("O"), {}, Objective::Fit};
    EXPECT_FALSE(fewestPins(roomy, {upright("O")}));
}

TEST(Challenges, HaveOneSolutionEachAndRunFromEasyToHard) {
    const Puzzle puzzle{Board({6, 4}), exactly("IOLJTT"), {}, Objective::AnyTiling};
    const std::vector<Pieces> solutions = allTilings(puzzle);
    const std::vector<Challenge> made = makeChallenges(puzzle, 5, 1).all;
    ASSERT_EQ(made.size(), 5U);
    std::set<std::string> forms;
    for (const Challenge& challenge : made) {
        EXPECT_EQ(completions(solutions, challenge.pins), 1);
        EXPECT_EQ(completions({challenge.solution}, challenge.pins), 1);
        EXPECT_TRUE(forms.insert(canonicalForm(challenge.pins, {6, 4}, symmetriesOf(puzzle.board))).second);
    }
    EXPECT_TRUE(std::ranges::is_sorted(made, {}, &Challenge::difficulty));
    EXPECT_LT(made.front().difficulty, made.back().difficulty);
    for (const Piece& pin : made.back().pins) {
        Pieces fewer = made.back().pins;
        std::erase(fewer, pin);
        EXPECT_GT(completions(solutions, fewer), 1);
    }
    EXPECT_THAT(makeChallenges({Board({3, 3})}, 2).all, testing::IsEmpty());
}

} // namespace
} // namespace triptych::tiling
