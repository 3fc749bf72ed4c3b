#include "core/tiling/backtracking.h"

#include "core/common/meter.h"
#include "core/common/random.h"
#include "core/tiling/search/layout.h"

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

class Backtracker {
public:
    Backtracker(const Puzzle& puzzle, Branching branching, std::uint64_t seed, int mostSteps,
                const Budget& budget)
        : puzzle_(puzzle), branching_(branching), mostSteps_(mostSteps), pinned_(countsOf(puzzle.pins)),
          field_(puzzle), layout_(field_), random_(seed), meter_(budget) {}

    Backtracking run() && {
        constexpr Work mostWork = 150'000'000;
        for (branch({}); !meter_.runsOut(20 + std::exchange(work_, 0)) && meter_.spent() < mostWork;) {
            Node& node = path_.back();
            if (node.cell == none) {
                const bool usesAll = !puzzle_.exactly || layout_.counts() + pinned_ == *puzzle_.exactly;
                record_.end = usesAll ? Backtracking::End::Tiled : Backtracking::End::Exhausted;
                break;
            }
            if (!node.untried.empty()) {
                const Placement piece = node.untried.back();
                node.untried.pop_back();
                layout_.lay(piece);
                ++record_.laid;
                branch(piece);
            } else if (const Placement piece = node.arrivedBy) {
                layout_.lift(piece);
                path_.pop_back();
                note(piece, true);
            } else {
                record_.end = Backtracking::End::Exhausted;
                break;
            }
        }
        return std::move(record_);
    }

private:
    static constexpr int none = -1;

    struct Node {
        Placement arrivedBy;
        /// The recorded step that laid it.
        int step = none;
        int cell = none;
        std::vector<Placement> untried;
    };

    /// Stops listing once there are `enough`.
    void listFitting(int cell, std::size_t enough, std::vector<Placement>& fitting) {
        fitting.clear();
        for (int nth = 0; nth < 4 && fitting.size() < enough; ++nth) {
            work_ += 15;
            field_.forEachWithNth(cell, nth, [&](Placement placement) {
                const Kind kind = field_.kindOf(placement);
                const bool isInStock =
                    !puzzle_.exactly || layout_.counts()[kind] + pinned_[kind] < (*puzzle_.exactly)[kind];
                if (isInStock && layout_.hasRoomFor(placement))
                    fitting.push_back(placement);
            });
        }
    }

    void branch(Placement arrivedBy) {
        Node node{arrivedBy, arrivedBy ? static_cast<int>(record_.steps.size()) : none};
        const bool takesFirst = branching_ == Branching::FirstEmptyCell;
        const std::vector<int>& cells = field_.openCells();
        for (auto cell = std::ranges::lower_bound(cells, takesFirst ? arrivedBy.anchor : none);
             cell != cells.end(); ++cell) {
            if (layout_.at(*cell))
                continue;
            listFitting(*cell, node.cell == none ? SIZE_MAX : node.untried.size(), fitting_);
            if (node.cell == none || fitting_.size() < node.untried.size()) {
                node.cell = *cell;
                node.untried = fitting_;
            }
            if (takesFirst || node.untried.empty())
                break;
        }
        random_.shuffle(node.untried);
        record_.deadEnds += int{node.cell != none && node.untried.empty()};
        path_.push_back(std::move(node));
        note(arrivedBy, false);
    }

    void note(Placement piece, bool isLifted) {
        record_.isRecordWhole = std::ssize(record_.steps) <= mostSteps_;
        if (!record_.isRecordWhole)
            return;
        const Node& node = path_.back();
        const int depth = static_cast<int>(path_.size()) - 1;
        record_.steps.push_back({piece ? field_.pieceOf(piece) : Piece{}, isLifted,
                                 node.cell == none ? std::nullopt : std::optional(field_.cellAt(node.cell)),
                                 static_cast<int>(node.untried.size()), static_cast<int>(record_.deadEnds),
                                 depth, node.step, depth > 0 ? path_[depth - 1].step : none});
    }

    const Puzzle& puzzle_;
    Branching branching_;
    int mostSteps_;
    Counts pinned_;
    Field field_;
    Layout layout_;
    Random random_;
    Meter meter_;
    /// Not yet counted by the meter.
    Work work_ = 0;
    std::vector<Node> path_;
    std::vector<Placement> fitting_;
    Backtracking record_;
};

} // namespace

std::vector<Piece> Backtracking::piecesAt(int step) const {
    std::vector<Piece> pieces;
    for (int laying = steps[step].top; laying >= 0; laying = steps[laying].below)
        pieces.push_back(steps[laying].piece);
    std::ranges::reverse(pieces);
    return pieces;
}

Backtracking backtrack(const Puzzle& puzzle, Branching branching, std::uint64_t seed, int mostSteps,
                       const Budget& budget) {
    return Backtracker(puzzle, branching, seed, mostSteps, budget).run();
}

} // namespace triptych::tiling
