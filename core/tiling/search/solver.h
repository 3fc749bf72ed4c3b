#pragma once

#include "core/tiling/search/balancing.h"
#include "core/tiling/search/explainer.h"

namespace triptych::tiling {

/// One solve: a first tiling, then one criterion of evenness after another.
class Solver {
public:
    Solver(const Puzzle& puzzle, const Budget& budget, OnProgress onProgress, std::uint64_t seed);

    Outcome run();

    /// After an optimal run, offers tilings in a fixed order until one is taken: all with the best fewest and
    /// most, or with `skipsSome`, fewer, among which the optimal ones still are. Throws Halt.
    Decision list(Work effort, bool skipsSome, const std::function<bool(const Tiling&)>& take);

private:
    void prove();
    void conclude(Status status, Fact fact);
    void matchPieces(Balancer& balancer, const Layout& layout);
    void evenOut(Balancer& balancer, Layout& layout);
    void lessenSquares(Balancer& balancer, const Layout& layout, std::vector<Refutation>& refutations);
    Merit merit() const { return evenness_.meritOf(best_->counts()); }
    void keep(const Layout& layout);
    void report();
    Outcome snapshot() const;
    Tiling tilingOf(const Layout& layout) const;

    const Puzzle& puzzle_;
    OnProgress onProgress_;
    Meter meter_;
    Random random_;
    Evenness evenness_;
    std::optional<Survey> survey_;
    std::optional<Layout> best_;
    Outcome outcome_;
    Budget::Clock::time_point nextReport_;
};

} // namespace triptych::tiling
