#include "core/common/parallel.h"

#include <gmock/gmock.h>

#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

namespace triptych {
namespace {

TEST(ParallelFor, VisitsEachIndexOnce) {
    std::vector<int> visits(1000);
    parallelFor(visits.size(), 4, [&](std::size_t index) { ++visits[index]; });
    EXPECT_THAT(visits, testing::Each(1));
}

TEST(ParallelFor, HandsAnExceptionToTheCaller) {
    EXPECT_THROW(parallelFor(100, 4, [](std::size_t) { throw std::range_error("full"); }), std::range_error);
}

#ifdef __linux__
TEST(ThreadCount, KeepsToTheCoresThatAreAllowed) {
    std::thread([] {
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
        EXPECT_EQ(threadCount({}), 1U);
    }).join();
}
#endif

TEST(Budget, WithinNeverExtendsOrOverflows) {
    EXPECT_FALSE(Budget{}.within(Budget::Seconds(1e300)).expired());
    EXPECT_TRUE(Budget{}.within(Budget::Seconds(0)).within(Budget::Seconds(60)).expired());
}

} // namespace
} // namespace triptych
