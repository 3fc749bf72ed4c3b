#pragma once

#include "core/common/budget.h"

#include <benchmark/benchmark.h>

#include <thread>

namespace triptych::test {

/// Times `run(budget)` from a Stop, which comes after `delay`, to its return. Needs UseManualTime().
template <typename Run>
void measureStop(benchmark::State& state, std::chrono::milliseconds delay, Run run) {
    for ([[maybe_unused]] const auto round : state) {
        std::stop_source stop;
        Budget::Clock::time_point stoppedAt;
        std::jthread user([&] {
            std::this_thread::sleep_for(delay);
            stoppedAt = Budget::Clock::now();
            stop.request_stop();
        });
        const auto result = run(Budget{stop.get_token()});
        const auto returnedAt = Budget::Clock::now();
        user.join();
        if (returnedAt < stoppedAt)
            return state.SkipWithError("finished before the Stop");
        state.SetIterationTime(Budget::Seconds(returnedAt - stoppedAt).count());
    }
}

} // namespace triptych::test
