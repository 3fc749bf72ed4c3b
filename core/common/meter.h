#pragma once

#include "core/common/limit.h"

#include <cstdint>

namespace triptych {

/// An amount of work, which each search counts in steps of a nanosecond or a few. Methods take turns by work
/// and never by the clock, so a solve takes the same course on every run.
using Work = std::int64_t;

/// What a search with a work limit found out.
enum class Decision { Found, Refuted, Undecided };

/// Unwinds a computation to its entry point, which returns the best so far.
struct Halt {
    Limit limit = Limit::Stop;
};

/// Counts work and memory against a budget, and reads the clock only now and then.
class Meter {
public:
    /// The budget is looked at after so much work.
    static constexpr Work pollInterval = 20'000;

    explicit Meter(const Budget& budget) : budget_(budget) {}

    const Budget& budget() const { return budget_; }
    Work spent() const { return spent_; }
    /// Counts work, by default one round of an inner loop. True if it was time to look and the budget has
    /// expired.
    bool runsOut(Work work = 5) {
        spent_ += work;
        if (spent_ < nextPoll_)
            return false;
        nextPoll_ = spent_ + pollInterval;
        return budget_.expired();
    }
    /// The same for searches that unwind: throws Halt, as all below do.
    void spend(Work work) {
        if (runsOut(work))
            throw Halt{limitOf(budget_)};
    }
    void poll() {
        nextPoll_ = spent_;
        spend(0);
    }

    void claim(std::size_t bytes) {
        if (bytes > budget_.memoryBytes - claimed_)
            throw Halt{Limit::Memory};
        claimed_ += bytes;
    }
    void release(std::size_t bytes) { claimed_ -= bytes; }
    /// Methods that others can stand in for take no more than half the memory between them.
    bool canSpare(std::size_t bytes = 0) const { return claimed_ + bytes <= budget_.memoryBytes / 2; }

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

} // namespace triptych
