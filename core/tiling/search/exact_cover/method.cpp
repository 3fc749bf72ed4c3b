#include "core/tiling/search/method.h"

#include "core/common/reported_turn.h"
#include "core/tiling/search/exact_cover/first_fit.h"
#include "core/tiling/search/exact_cover/hole_branching.h"
#include "core/tiling/search/exact_cover/patch_lns.h"
#include "core/tiling/search/exact_cover/portfolio.h"
#include "core/tiling/search/exact_cover/sweep_walker.h"
#include "core/tiling/search/obstacles.h"

#include <fmt/format.h>

namespace triptych::tiling {
namespace {

/// Brings the gaps of a packing down by LNS, and their bound up by complete searches that allow just so many.
class GapCloser {
public:
    GapCloser(const Task& task, Random& random)
        : task_(task), problem_(task.problem.relaxed()), meter_(task.meter), random_(random) {}

    void run() {
        take({});
        least_ = leastGaps(problem_, meter_);
        task_.incumbent.boundGaps(least_);
        areas_ = reachableAreas(problem_, meter_);
        // Where a packing without gaps would be a tiling, there is none.
        if (const long long owed = task_.problem.leastArea();
            least_ == 0 && problem_.area > 0 && (owed == 0 || problem_.usesAll()) && owed <= problem_.area)
            ruleOutLeast();

        PatchLns lns(problem_, task_.precedent.pieces, random_, meter_);
        take(lns.pieces());
        std::optional<ExactCover> search;
        for (Work round = tuning::firstRound; gaps() > least_; round = longer(round)) {
            improve(lns, round);
            ReportedTurn turn(meter_.budget(), "exact cover with gaps");
            const Visitor keep = std::bind_front(&GapCloser::take, this);
            const int before = least_;
            while (gaps() > least_ && prepare(search, problem_, round, meter_) &&
                   search->run({.gaps = least_, .work = 2 * round}, &random_, keep) == Decision::Refuted)
                ruleOutLeast();
            while (gaps() > least_ && sweep(2 * round, keep) == Decision::Refuted)
                ruleOutLeast();
            if (least_ > before)
                turn.found(fmt::format("at least {} gaps", least_));
        }
    }

private:
    int gaps() const { return static_cast<int>(task_.incumbent.result().uncovered.size()); }

    bool take(const Pieces& laid) {
        task_.incumbent.keepPacking(laid, least_);
        return false;
    }

    void ruleOutLeast() {
        while (!areas_[problem_.area - ++least_]) {
        }
        task_.incumbent.boundGaps(least_);
    }

    /// In slices, so that Stop loses little.
    void improve(PatchLns& lns, Work round) {
        constexpr Work slice = 8 * tuning::firstRound;
        for (Work spent = 0; spent < round && gaps() > least_; spent += slice) {
            task_.incumbent.report();
            ReportedTurn turn(meter_.budget(), "LNS");
            lns.improve(least_, slice);
            if (lns.gaps() < gaps()) {
                take(lns.pieces());
                turn.found(fmt::format("{} gaps", gaps()));
            }
        }
    }

    Decision sweep(Work work, const Visitor& keep) {
        const auto sweep = BitboardSweep::of(problem_.withGaps(least_));
        return sweep ? SweepWalker(meter_, meter_.budget().memoryBytes / 4).list(*sweep, work, keep)
                     : Decision::Undecided;
    }

    const Task& task_;
    Problem problem_;
    Meter& meter_;
    Random& random_;
    std::vector<bool> areas_;
    int least_ = 0;
};

class ExactCoverMethod : public Method {
public:
    explicit ExactCoverMethod(const Task& task) : task_(task), random_(task.seed) {}

    void solve() override {
        const Visitor take = [this](const Pieces& laid) {
            task_.incumbent.keepSolution(laid);
            task_.incumbent.conclude(Status::Optimal,
                                     WithinCounts{!task_.incumbent.result().uncovered.empty()});
            return false;
        };
        if (findTiling(task_.problem, task_.precedent.pieces, lastRound, random_, task_.meter, take) ==
            Decision::Refuted)
            task_.incumbent.conclude(Status::Impossible, PiecesRuledOut{});
    }

    Decision list(Work effort, bool /*mayOmitWorse*/, const Visitor& visit) override {
        return listTilings(task_.problem, effort, task_.meter, visit);
    }

    void pack() override { GapCloser(task_, random_).run(); }

    HolesToClear clearHoles() override {
        return branchOnHoles(task_.puzzle, task_.precedent.pieces, task_.meter);
    }

private:
    Task task_;
    Random random_;
};

} // namespace

std::unique_ptr<Method> exactCoverMethod(const Task& task) {
    return std::make_unique<ExactCoverMethod>(task);
}

} // namespace triptych::tiling
