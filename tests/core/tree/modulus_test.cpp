#include "core/common/random.h"
#include "core/tree/modulus.h"

#include <gtest/gtest.h>

namespace triptych::tree {
namespace {

TEST(Modulus, AgreesWithDivisionForEveryDivisor) {
    Random random(1);
    for (std::uint64_t divisor = 1; divisor <= Modulus::largest; ++divisor) {
        const Modulus modulus(divisor);
        // The largest numbers have the most rounding, which would show at the ends of the remainders' range.
        const std::uint64_t lastMultiple = UINT64_MAX / divisor * divisor;
        for (const std::uint64_t number : {std::uint64_t{0}, lastMultiple - 1, lastMultiple, UINT64_MAX,
                                           random.next(), random.next(), random.next()})
            ASSERT_EQ(modulus.remainderOf(number), number % divisor) << number << " by " << divisor;
    }
}

} // namespace
} // namespace triptych::tree
