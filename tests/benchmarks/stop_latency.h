#pragma once

#include "core/common/budget.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <future>

namespace triptych::test {

/// Times `run(budget)` from a Stop to its return. The Stops of the iterations are spread evenly up to
/// `latest`, to meet every phase of the work; `worst_ms` is the slowest. Needs UseManualTime() and
/// Iterations().
template <typename Run>
void measureStop(benchmark::State& state, std::chrono::milliseconds latest, Run run) {
    double worst = 0;
    int stopped = 0;
    for (int round = 1; [[maybe_unused]] const auto iteration : state) {
        std::stop_source stop;
        const auto result = std::async(std::launch::async, [&] { return run(Budget{stop.get_token()}); });
        stopped += result.wait_for(latest * round++ / state.max_iterations) == std::future_status::timeout;
        const auto stoppedAt = Budget::Clock::now();
        stop.request_stop();
        result.wait();
        const double seconds = Budget::Seconds(Budget::Clock::now() - stoppedAt).count();
        state.SetIterationTime(seconds);
        worst = std::max(worst, seconds);
    }
    if (stopped == 0)
        state.SkipWithError("finished before every Stop");
    state.counters["stopped"] = stopped;
    state.counters["worst_ms"] = 1000 * worst;
}

} // namespace triptych::test
