#include "core/tiling/search/exact_cover/hole_branching.h"

#include "core/tiling/search/exact_cover/portfolio.h"
#include "core/tiling/search/obstacles.h"

#include <set>
#include <utility>

namespace triptych::tiling {
namespace {

/// The cells up to so many steps from `from`, nearest first. A walk ends on a hole.
Cells cellsAround(const Board& board, Cells from, int steps) {
    std::set<Cell> seen(from.begin(), from.end());
    for (std::size_t next = 0; steps > 0 && next < from.size(); --steps)
        for (const std::size_t end = from.size(); next < end; ++next)
            for (const Cell side : sides)
                if (const Cell cell = from[next] + side;
                    board.isFree(from[next]) && board.size().contains(cell) && seen.insert(cell).second)
                    from.push_back(cell);
    return from;
}

/// Tries each number of holes that gives the board an area which the pieces can have, and for each searches
/// the choices of holes.
///
/// A sealed region that cannot be tiled stays so unless a hole beside it is cleared, and a cell that no piece
/// covers stays so unless one within a piece's length is. So the search need only branch on the holes round
/// one such trouble, and fails if more troubles than there are holes left to clear have no hole in common.
/// Once a hole's branch is done, the others keep it, so that no choice is tried twice. The numbers take turns
/// in rounds of doubling work, and an answer is optimal once all smaller ones are refuted.
class HoleBranching {
public:
    HoleBranching(const Puzzle& puzzle, const Pieces& packing, Meter& meter)
        : puzzle_(puzzle), packing_(packing), meter_(meter),
          cleared_({Board(puzzle.board.size()), puzzle.set, puzzle.pins, puzzle.objective}),
          holes_(puzzle.board.holes()), rank_(puzzle.board.size()), isDecided_(puzzle.board.size(), true) {
        const Cells gaps = puzzle.board.without(packing).freeCells();
        for (int rank = 0; const Cell cell : cellsAround(Board(puzzle.board.size()), gaps, anyNumber))
            rank_[cell] = rank++;
        for (const Cell hole : holes_)
            isDecided_[hole] = false;
        for (const Stock& stock : cleared_.kinds)
            longestPiece_ = std::max(longestPiece_, stock.most > 0 ? stock.size : 0);
    }

    HolesToClear run() && {
        try {
            std::vector<int> counts = possibleCounts();
            for (; !counts.empty(); round_ = longer(round_))
                giveTurns(counts);
            best_.status = best_.holes.empty() ? Status::Impossible : Status::Optimal;
        } catch (const Halt&) {
            best_.status = best_.holes.empty() ? Status::Unknown : Status::Feasible;
        }
        return std::move(best_);
    }

private:
    std::vector<int> possibleCounts() {
        const std::vector<bool> areas = tilingAreas(cleared_, meter_);
        const auto holes = static_cast<int>(holes_.size());
        std::vector<int> counts;
        for (int count = 1; count <= holes; ++count)
            if (areas[cleared_.area - holes + count])
                counts.push_back(count);
        return counts;
    }

    /// Drops the counts that are refuted or beaten. It strides ever faster past those that stay undecided, to
    /// have some answer soon.
    void giveTurns(std::vector<int>& counts) {
        for (std::size_t index = 0, stride = 1; index < counts.size();) {
            deadline_ = meter_.spent() + 64 * round_;
            switch (search(counts[index])) {
            case Decision::Found: counts.resize(index); break;
            case Decision::Refuted: counts.erase(counts.begin() + static_cast<std::ptrdiff_t>(index)); break;
            case Decision::Undecided: index += std::exchange(stride, 2 * stride); break;
            }
        }
    }

    /// Whether clearing exactly `left` more holes gives a tiling.
    Decision search(int left) {
        if (left == 0)
            return tile();
        const Cells suspects = findSuspects(left);
        const MemoryClaim memory(meter_, suspects.size() * sizeof(Cell));
        Decision decision = Decision::Refuted;
        for (const Cell hole : suspects) {
            isDecided_[hole] = true;
            chosen_.push_back(hole);
            const Decision below = meter_.spent() < deadline_ ? search(left - 1) : Decision::Undecided;
            chosen_.pop_back();
            if (below != Decision::Refuted)
                decision = below;
            if (decision == Decision::Found)
                break;
        }
        for (const Cell hole : suspects)
            isDecided_[hole] = false;
        return decision;
    }

    Problem problemNow() {
        meter_.spend(Work{100} * puzzle_.board.size().area());
        return cleared_.on(boardNow().without(puzzle_.pins));
    }

    Board boardNow() const {
        Board board = puzzle_.board;
        for (const Cell hole : chosen_)
            board.setHole(hole, false);
        return board;
    }

    Cells undecidedAmong(Cells cells) {
        meter_.spend(Work{100} * std::ssize(cells));
        std::erase_if(cells, [&](Cell cell) -> bool { return isDecided_[cell]; });
        return cells;
    }

    /// Holes of which one must be cleared, those near a gap first. None if `left` more are too few.
    Cells findSuspects(int left) {
        const Problem problem = problemNow();
        std::vector<Cells> remedies{undecidedAmong(holes_)};
        const int surplus = std::abs(surplusOf(problem.board.freeCells()));
        if (std::ssize(remedies.front()) < left ||
            surplus - left > colourReach(cleared_, problem.area + left))
            return {};
        const Troubles troubles = troublesOf(problem, meter_);
        for (const Cells& region : troubles.regions)
            remedies.push_back(undecidedAmong(cellsAround(problem.board, region, 1)));
        for (const Cell cell : troubles.unreachable)
            remedies.push_back(undecidedAmong(cellsAround(problem.board, {cell}, longestPiece_ - 1)));
        std::ranges::sort(remedies, {}, [](const Cells& holes) { return std::tuple(holes.size(), holes); });

        std::set<Cell> taken;
        for (const Cells& holes : remedies) {
            if (std::ranges::any_of(holes, [&](Cell hole) { return taken.contains(hole); }))
                continue;
            if (--left < 0)
                return {};
            taken.insert(holes.begin(), holes.end());
        }
        std::ranges::sort(remedies.front(), {}, [&](Cell hole) { return std::pair(rank_[hole], hole); });
        return std::move(remedies.front());
    }

    Decision tile() {
        const Problem problem = problemNow();
        if (findObstacle(problem, meter_))
            return Decision::Refuted;
        return findTiling(problem, packing_, round_, random_, meter_, [&](Pieces pieces) {
            best_.holes = chosen_;
            best_.pieces = std::move(pieces);
            return false;
        });
    }

    const Puzzle& puzzle_;
    const Pieces& packing_;
    Meter& meter_;
    Random random_{0};
    /// With no hole left.
    Problem cleared_;
    Cells holes_;
    int longestPiece_ = 0;
    /// By the distance from a gap.
    Grid<int> rank_;
    /// False for the holes that the search may still clear.
    Grid<bool> isDecided_;
    Cells chosen_;
    Work round_ = tuning::firstRound;
    Work deadline_ = 0;
    HolesToClear best_;
};

} // namespace

HolesToClear branchOnHoles(const Puzzle& puzzle, const Pieces& packing, Meter& meter) {
    return HoleBranching(puzzle, packing, meter).run();
}

} // namespace triptych::tiling
