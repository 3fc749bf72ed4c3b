#pragma once

#include "core/tiling/solve.h"

namespace triptych::tiling {

/// The best that a solve has so far. All pieces pass the checker on their way in.
class Incumbent {
public:
    /// Both must outlive it.
    Incumbent(const Puzzle& puzzle, const SolveOptions& options);

    const Result& result() const { return result_; }
    /// Laid pieces as an answer: with the pins, without a fit's gaps, and in reading order.
    Pieces withPins(Pieces laid) const;

    void keepSolution(Pieces laid);
    /// For a whole solution from elsewhere.
    void keepUnlessWorse(const Pieces& solution);
    void keepPacking(Pieces laid, int leastUncovered);
    void boundGaps(int leastUncovered) { result_.packing->leastUncovered = leastUncovered; }
    void boundFewest(int bestPossible, Fact why = {});
    void setSeed(std::uint64_t seed) { result_.seed = seed; }
    void conclude(Status status, Fact fact);
    void stopAt(Limit limit);

    /// Whether somebody is waiting for progress, and has had none for a while.
    bool isReportDue() const;
    void report();

private:
    const Puzzle& puzzle_;
    const SolveOptions& options_;
    Result result_;
    Budget::Clock::time_point nextReport_;
};

} // namespace triptych::tiling
