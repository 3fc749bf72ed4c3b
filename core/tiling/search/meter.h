#pragma once

#include "core/common/budget.h"

#include <cstdint>

namespace triptych::tiling {

/// Counted steps of a few nanoseconds each. Methods take turns by work, so no answer depends on the clock.
using Work = std::int64_t;

/// What a search with a work limit found out.
enum class Verdict { Found, Refuted, Undecided };

/// Unwinds a computation to its entry point, which returns the best so far.
struct Halt {
    enum class Cause { Stop, Time, Memory };
    Cause cause = Cause::Stop;
};

/// Counts work and memory against a budget, and throws Halt when that runs out.
class Meter {
public:
    explicit Meter(const Budget& budget) : budget_(budget) {}

    const Budget& budget() const { return budget_; }
    Work spent() const { return spent_; }
    void spend(Work work) {
        spent_ += work;
        if (spent_ >= nextPoll_)
            poll();
    }

    void claim(std::size_t bytes) {
        if (bytes > budget_.memoryBytes - claimed_)
            throw Halt{Halt::Cause::Memory};
        claimed_ += bytes;
    }
    void release(std::size_t bytes) { claimed_ -= bytes; }
    /// Methods that others can stand in for take no more than half the memory between them.
    bool canSpare(std::size_t bytes = 0) const { return claimed_ + bytes <= budget_.memoryBytes / 2; }

    void poll() {
        constexpr Work pollInterval = 20'000;
        nextPoll_ = spent_ + pollInterval;
        if (budget_.expired())
            throw Halt{Budget::Clock::now() >= budget_.deadline ? Halt::Cause::Time : Halt::Cause::Stop};
    }

private:
    const Budget& budget_;
    Work spent_ = 0;
    Work nextPoll_ = 0;
    std::size_t claimed_ = 0;
};

/// A part of the memory budget, held until this object goes.
class MemoryClaim {
public:
    MemoryClaim(Meter& meter, std::size_t bytes) : meter_(meter), bytes_(bytes) { meter.claim(bytes); }
    MemoryClaim(const MemoryClaim&) = delete;
    MemoryClaim& operator=(const MemoryClaim&) = delete;
    ~MemoryClaim() { meter_.release(bytes_); }

    void grow(std::size_t bytes) {
        meter_.claim(bytes);
        bytes_ += bytes;
    }

private:
    Meter& meter_;
    std::size_t bytes_;
};

} // namespace triptych::tiling
