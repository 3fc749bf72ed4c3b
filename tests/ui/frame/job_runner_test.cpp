#include "core/common/parallel.h"
#include "tests/ui/frame/waiting.h"
#include "ui/frame/job_runner.h"

#include <latch>
#include <numeric>
#include <thread>

namespace triptych::ui {
namespace {

using testing::ElementsAre;

TEST(JobRunner, AStoppedJobStillDelivers) {
    JobRunner runner;
    int delivered = 0;
    runner.start([](Job& job) { return waitForTheEndOf(job.budget()), 7; },
                 [&](int value) { delivered = value; });
    EXPECT_TRUE(runner.isRunning());
    runner.stop();
    ASSERT_TRUE(eventually([&] { return !runner.isRunning(); }));
    EXPECT_EQ(delivered, 7);
}

TEST(JobRunner, JobsThatIgnoreTheirEndDoNotPileUp) {
    std::latch hasBegun(1);
    std::latch mayEnd(1);
    std::vector<int> begun;
    std::vector<int> delivered;
    JobRunner runner;
    for (int number = 0; number < 20; ++number) {
        runner.start(
            [&, number](Job&) {
                begun.push_back(number);
                if (number == 0)
                    hasBegun.count_down();
                mayEnd.wait();
                return number;
            },
            [&](int value) { delivered.push_back(value); });
        hasBegun.wait();
    }
    mayEnd.count_down();
    ASSERT_TRUE(eventually([&] { return !runner.isRunning(); }));
    EXPECT_THAT(begun, ElementsAre(0, 19));
    EXPECT_THAT(delivered, ElementsAre(19));
}

TEST(JobRunner, AStreamComesWholeAndInOrderBeforeTheResult) {
    constexpr int length = 2 * Job::longestStream + 5;
    std::vector<int> seen;
    JobRunner runner;
    runner.start(
        [&](Job& job) {
            for (int item = 0; item < length; ++item)
                job.stream([&seen, item] { seen.push_back(item); });
            return length;
        },
        [&](int last) { seen.push_back(last); });
    ASSERT_TRUE(eventually([&] { return !runner.isRunning(); }));
    std::vector<int> expected(length + 1);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(seen, expected);
}

TEST(JobRunner, AnExceptionArrivesAsAFailure) {
    JobRunner runner;
    QString failure;
    QObject::connect(&runner, &JobRunner::failed, [&](const QString& message) { failure = message; });
    runner.start([](Job&) -> int { throw std::runtime_error("broken"); }, [](int) { ADD_FAILURE(); });
    ASSERT_TRUE(eventually([&] { return !runner.isRunning(); }));
    EXPECT_EQ(failure.toStdString(), "broken");
}

TEST(JobRunner, JobsShareTheCoresAndNoneWaitsForAnother) {
    const unsigned cores = threadCount({});
    std::latch allRun(cores + 2);
    std::vector<JobRunner> runners(cores + 1);
    for (JobRunner& runner : runners)
        runner.start([&](Job& job) { return allRun.count_down(), waitForTheEndOf(job.budget()), 0; },
                     [](int) {});
    allRun.arrive_and_wait();
    EXPECT_EQ(threadCount({}), 1U);
    runners.clear();
    EXPECT_EQ(threadCount({}), cores);
}

} // namespace
} // namespace triptych::ui
