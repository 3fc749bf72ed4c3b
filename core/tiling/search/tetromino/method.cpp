#include "core/tiling/search/method.h"

#include "core/common/reported_turn.h"
#include "core/tiling/search/exact_cover/hole_branching.h"
#include "core/tiling/search/tetromino/evenness/even_tiler.h"
#include "core/tiling/search/tetromino/packing/packer.h"

#include <fmt/format.h>

namespace triptych::tiling {
namespace {

class TetrominoMethod : public Method {
public:
    explicit TetrominoMethod(const Task& task)
        : task_(task), problem_(task.problem), incumbent_(task.incumbent) {}

    void solve() override { tiler_.emplace(problem_, task_.seed, task_.meter, incumbent_).run(); }

    /// Local search is a matter of luck, so a small board gets several tries.
    void resemblePrecedent() override {
        if (task_.precedent.pieces.empty() || !hasRoomToPack())
            return;
        tiler_.reset();
        const ReportedTurn turn(task_.meter.budget(), "LNS towards the pieces before");
        const Mix best = mixOf(incumbent_.result().counts()) - pinnedMix(problem_);
        const int tries = std::clamp(tuning::cellsOfResemblingTries / problem_.board.size().area(), 1, 10);
        int fewestChanges = std::numeric_limits<int>::max();
        try {
            for (int attempt = 0; attempt < tries && fewestChanges > 2 + attempt; ++attempt) {
                Packer packer(problem_, task_.precedent, incumbent_.result().seed + attempt, task_.meter);
                packer.fill();
                if (packer.matchTiling(best) && packer.changes() < fewestChanges) {
                    fewestChanges = packer.changes();
                    incumbent_.keepSolution(packer.pieces());
                }
            }
        } catch (const Halt&) {
            // The tiling is optimal, whatever it looks like.
            return;
        }
    }

    Decision list(Work effort, bool mayOmitWorse, const Visitor& visit) override {
        return tiler_->list(effort, mayOmitWorse, visit);
    }

    void pack() override {
        tiler_.reset();
        incumbent_.keepPacking({}, problem_.area % 4);
        if (!hasRoomToPack())
            throw Halt{Limit::Memory};
        Packer packer(problem_, task_.precedent, task_.seed, task_.meter);
        const auto keep = [&] { incumbent_.keepPacking(packer.pieces(), packer.bound()); };
        try {
            findBest(packer, [&] {
                if (incumbent_.isReportDue()) {
                    keep();
                    incumbent_.report();
                }
            });
        } catch (const Halt&) {
            keep();
            throw;
        }
        keep();
    }

    HolesToClear clearHoles() override {
        // Exact pieces fix the number of holes, and leave the packer nothing to minimise.
        if (exactMix(problem_))
            return branchOnHoles(task_.puzzle, task_.precedent.pieces, task_.meter);
        if (!hasRoomToPack())
            return {};
        Packer packer(problem_, task_.precedent, 0, task_.meter, task_.puzzle.board.holes());
        bool isProved = true;
        try {
            packer.fill();
            packer.prove(1, {});
        } catch (const Halt&) {
            isProved = false;
        }
        if (packer.cost() == CostModel::forbidden)
            return {isProved ? Status::Impossible : Status::Unknown};
        return {isProved ? Status::Optimal : Status::Feasible, packer.paidCells(), packer.pieces()};
    }

private:
    /// The packer's arrays, beyond what it claims as it goes.
    bool hasRoomToPack() const {
        constexpr std::size_t bytesPerCell = 256;
        return problem_.board.size().area() * bytesPerCell <= task_.meter.budget().memoryBytes;
    }

    void findBest(Packer& packer, const std::function<void()>& onGain) {
        packer.fill();
        if (packer.cost() > packer.bound())
            onGain();
        // Exact pieces that are too many have no tiling, and may still leave no gap.
        packer.prove(isAnyOf<WrongArea>(incumbent_.result().fact) ? 0 : 1, onGain);
        // A precedent that is a best packing stays as it is, unless an edit draws its gaps.
        if (task_.precedent.focus || packer.changes() > 0 || task_.precedent.pieces.empty())
            packer.finish();
    }

    Task task_;
    const Problem& problem_;
    Incumbent& incumbent_;
    std::optional<EvenTiler> tiler_;
};

} // namespace

std::unique_ptr<Method> tetrominoMethod(const Task& task) {
    const PieceSet& set = task.puzzle.set;
    const bool handles = set.isTheSeven() && (set.isUnlimited() || set.isExact()) && !task.puzzle.isFitting();
    return handles ? std::make_unique<TetrominoMethod>(task) : nullptr;
}

} // namespace triptych::tiling
