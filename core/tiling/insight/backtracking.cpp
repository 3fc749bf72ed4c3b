#include "core/tiling/insight/backtracking.h"

#include "core/common/meter.h"
#include "core/common/random.h"
#include "core/tiling/search/problem.h"

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

class Backtracker {
public:
    Backtracker(const Puzzle& puzzle, Branching branching, std::uint64_t seed, int mostSteps,
                const Budget& budget)
        : problem_(puzzle), branching_(branching), mostSteps_(mostSteps), cells_(problem_.board.freeCells()),
          isOpen_(puzzle.board.size()), random_(seed), meter_(budget) {
        for (const Cell cell : cells_)
            isOpen_[cell] = 1;
    }

    enum class Goal { OneTiling, AllCases };

    Backtracking run(Goal goal) && {

        for (branch({}); !meter_.runsOut(20 + std::exchange(work_, 0)) && meter_.spent() < mostWork;) {
            Node& node = path_.back();
            if (node.cell == none && goal == Goal::OneTiling) {
                if (std::ranges::all_of(problem_.kinds,
                                        [](const Stock& stock) { return stock.least <= 0; })) {
                    record_.end = Backtracking::End::Tiled;
                    break;
                }
            }
            if (!node.untried.empty()) {
                const Place piece = node.untried.back();
                node.untried.pop_back();
                lay(piece, 1);
                ++record_.laid;
                branch(piece);
            } else if (const Place piece = node.arrivedBy; piece.pose) {
                lay(piece, -1);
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
    static constexpr Work mostWork = 150'000'000;

    struct Place {
        int kind = 0;
        const Cells* pose = nullptr;
        Cell first;
    };

    struct Node {
        Place arrivedBy;
        /// The recorded step that laid it.
        int step = none;
        int cell = none;
        std::vector<Place> untried;
    };

    void lay(const Place& piece, int sign) {
        problem_.kinds[piece.kind].least -= sign;
        problem_.kinds[piece.kind].most -= sign;
        for (const Cell cell : *piece.pose)
            isOpen_[piece.first + cell] = sign > 0 ? 0 : 1;
    }

    /// Stops listing once there are `enough`.
    void listFitting(Cell cell, std::size_t enough, std::vector<Place>& fitting) {
        fitting.clear();
        for (int kind = 0; kind < problem_.kindCount() && fitting.size() < enough; ++kind) {
            if (problem_.kinds[kind].most == 0)
                continue;
            for (const Cells& pose : problem_.kinds[kind].poses) {
                // No piece over the first empty cell begins before it.
                const std::size_t grips = branching_ == Branching::FirstEmptyCell ? 1 : pose.size();
                work_ += 2 * static_cast<Work>(grips);
                for (std::size_t grip = 0; grip < grips; ++grip) {
                    const Cell first = cell - pose[grip];
                    if (std::ranges::all_of(pose, [&](Cell part) {
                            return isOpen_.contains(first + part) && isOpen_[first + part] != 0;
                        }))
                        fitting.push_back({kind, &pose, first});
                }
            }
        }
    }

    void branch(Place arrivedBy) {
        Node node{arrivedBy, arrivedBy.pose ? static_cast<int>(record_.steps.size()) : none};
        const bool takesFirst = branching_ == Branching::FirstEmptyCell;
        const int from = takesFirst && !path_.empty() ? path_.back().cell : 0;
        for (int cell = from; cell < std::ssize(cells_) && work_ < mostWork; ++cell) {
            if (isOpen_[cells_[cell]] == 0)
                continue;
            listFitting(cells_[cell], node.cell == none ? SIZE_MAX : node.untried.size(), fitting_);
            if (node.cell == none || fitting_.size() < node.untried.size()) {
                node.cell = cell;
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

    void note(Place piece, bool isLifted) {
        record_.isRecordWhole = std::ssize(record_.steps) <= mostSteps_;
        if (!record_.isRecordWhole)
            return;
        const Node& node = path_.back();
        const int depth = static_cast<int>(path_.size()) - 1;
        record_.steps.push_back({piece.pose ? pieceAt(piece.kind, *piece.pose, piece.first) : Piece{},
                                 isLifted,
                                 node.cell == none ? std::nullopt : std::optional(cells_[node.cell]),
                                 static_cast<int>(node.untried.size()), static_cast<int>(record_.deadEnds),
                                 depth, node.step, depth > 0 ? path_[depth - 1].step : none});
    }

    /// Its counts are less what lies.
    Problem problem_;
    Branching branching_;
    int mostSteps_;
    Cells cells_;
    Grid<char> isOpen_;
    Random random_;
    Meter meter_;
    /// Not yet counted by the meter.
    Work work_ = 0;
    std::vector<Node> path_;
    std::vector<Place> fitting_;
    Backtracking record_;
};

} // namespace

Pieces Backtracking::piecesAt(int step) const {
    Pieces pieces;
    for (int laying = steps[step].top; laying >= 0; laying = steps[laying].below)
        pieces.push_back(steps[laying].piece);
    std::ranges::reverse(pieces);
    return pieces;
}

Backtracking backtrack(const Puzzle& puzzle, Branching branching, std::uint64_t seed, int mostSteps,
                       const Budget& budget) {
    return Backtracker(puzzle, branching, seed, mostSteps, budget).run(Backtracker::Goal::OneTiling);
}

std::int64_t sizeOfPlainSearch(const Puzzle& puzzle, const Budget& budget) {
    return Backtracker(puzzle, Branching::MostConstrainedCell, 0, 0, budget)
        .run(Backtracker::Goal::AllCases)
        .laid;
}

} // namespace triptych::tiling
