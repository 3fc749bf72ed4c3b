#pragma once

#include "core/tiling/search/incumbent.h"
#include "core/tiling/search/tetromino/evenness/balancing.h"
#include "core/tiling/search/tetromino/evenness/explainer.h"

namespace triptych::tiling {

/// Lexicographic optimisation of the seven: a first tiling, then one criterion of evenness after another.
/// Each is improved until the balancer refutes the next step, so the last tiling is the best.
class EvenTiler {
public:
    EvenTiler(const Problem& problem, std::uint64_t seed, Meter& meter, Incumbent& incumbent);

    /// As Method::solve() and Method::list().
    void run();
    Decision list(Work effort, bool mayOmitWorse, const Visitor& visit);

private:
    void prove();
    void matchPieces(Balancer& balancer, const Layout& layout, const Mix& mix);
    void evenOut(Balancer& balancer, Layout& layout);
    void lessenSquares(Balancer& balancer, const Layout& layout, std::vector<Refutation>& refutations);
    Merit merit() const { return evenness_.meritOf(best_->counts()); }
    void keep(const Layout& layout);
    void finish(Fact why);

    const Problem& problem_;
    Meter& meter_;
    Incumbent& incumbent_;
    Random random_;
    Evenness evenness_;
    std::optional<Presolve> presolve_;
    std::optional<Layout> best_;
};

} // namespace triptych::tiling
