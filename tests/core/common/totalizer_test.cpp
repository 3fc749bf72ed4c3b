#include "core/common/totalizer.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

namespace triptych {
namespace {

TEST(Totalizer, AllowsExactlyTheInputsWithinALimit) {
    constexpr int inputCount = 5;
    SatSolver solver;
    std::vector<int> inputs(inputCount);
    std::ranges::generate(inputs, [&] { return solver.newVariable(); });
    Totalizer totalizer(inputs);
    for (int limit = 0; limit < inputCount; ++limit) {
        for (unsigned bits = 0; bits < 1U << inputCount; ++bits) {
            std::vector<int> assumptions{-totalizer.exceeds(limit, solver)};
            for (int index = 0; index < inputCount; ++index)
                assumptions.push_back((bits >> index & 1) != 0 ? inputs[index] : -inputs[index]);
            EXPECT_EQ(solver.solve(assumptions, {1000}, {}),
                      std::popcount(bits) <= limit ? Decision::Found : Decision::Refuted);
        }
    }
}

} // namespace
} // namespace triptych
