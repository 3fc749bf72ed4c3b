#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <stop_token>
#include <string_view>

namespace triptych {

/// One turn of one of a solver's methods.
struct TurnReport {
    std::string_view method;
    /// A few words, such as `lower bound 53`. Empty if the turn brought nothing new.
    std::string_view finding;
    std::chrono::duration<double> time{};
};

/// What a long computation may spend. When any of it runs out, the computation returns its best so far.
struct Budget {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    std::stop_token stop;
    Clock::time_point deadline = Clock::time_point::max();
    std::size_t memoryBytes = std::size_t{1} << 30;
    /// 0 means one for each core. A result that comes before any limit does not depend on it.
    unsigned threads = 0;
    /// One more reason to end, asked at every poll and from any thread. Once true, it must stay true.
    std::function<bool()> interrupt;
    /// Hears what each method found and what it cost, from any thread. It must not throw.
    std::function<void(const TurnReport&)> onTurn;

    /// Reads the clock, so inner loops should ask once in a few thousand rounds.
    bool expired() const {
        return stop.stop_requested() || Clock::now() >= deadline || (interrupt && interrupt());
    }

    /// This budget, ending `limit` from now at the latest.
    Budget within(Seconds limit) const {
        Budget shorter = *this;
        const auto now = Clock::now();
        if (limit < deadline - now)
            shorter.deadline = now + std::chrono::duration_cast<Clock::duration>(limit);
        return shorter;
    }
};

} // namespace triptych
