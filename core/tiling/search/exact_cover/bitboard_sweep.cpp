#include "core/tiling/search/exact_cover/bitboard_sweep.h"

#include "core/tiling/search/tuning.h"

#include <utility>

namespace triptych::tiling {

std::optional<BitboardSweep> BitboardSweep::of(const Problem& problem,
                                               const std::function<bool(const Piece&)>& allows) {
    // Those who walk it recurse once for each piece.
    constexpr int maxArea = 2048;
    const Size size = problem.board.size();
    BitboardSweep sweep;
    sweep.isTransposed_ = size.width > size.height;
    sweep.stride_ = std::min(size.width, size.height) + 1;
    sweep.end_ = sweep.stride_ * std::max(size.width, size.height);
    if (problem.area > maxArea || sweep.stride_ >= 64 || !sweep.addKinds(problem))
        return std::nullopt;
    sweep.addPlaces(problem, allows);
    sweep.root_.window = sweep.places_.front().blocked;
    sweep.advance(sweep.root_);
    return sweep;
}

Cell BitboardSweep::cellAt(int index) const {
    const Cell cell{index % stride_, index / stride_};
    return isTransposed_ ? Cell{cell.y, cell.x} : cell;
}

bool BitboardSweep::addKinds(const Problem& problem) {
    int counterBits = 0;
    int smallest = maxPieceCells;
    Bits reach = 0;
    const bool usesAll = problem.usesAll();
    for (int kind = 0; kind < problem.kindCount(); ++kind) {
        const Stock& stock = problem.kinds[kind];
        if (stock.most == 0)
            continue;
        smallest = std::min(smallest, stock.size);
        const std::size_t firstPose = shapes_.size();
        for (const Cells& pose : stock.poses) {
            const Size extent = extentOf(normalised(pose));
            if (extent.width > problem.board.size().width || extent.height > problem.board.size().height)
                continue;
            if (shapes_.size() == poses_.size())
                return false;
            Bits& cells = poses_[shapes_.size()].cells;
            const Cell first = isTransposed_ ? std::ranges::min(pose) : pose.front();
            for (const Cell cell : shapes_.emplace_back(pieceAt(kind, pose, Cell{} - first)).cells) {
                const int bit = isTransposed_ ? cell.x * stride_ + cell.y : cell.y * stride_ + cell.x;
                if (bit >= 64)
                    return false;
                cells |= Bits{1} << bit;
            }
            reach |= cells;
        }
        Bits ofKind = 0;
        for (std::size_t pose = firstPose; pose < shapes_.size(); ++pose)
            ofKind |= Bits{1} << pose;
        root_.available |= ofKind;
        if (stock.least == 0 && problem.isPlentiful(stock))
            continue;
        const auto width = static_cast<int>(std::bit_width(static_cast<unsigned>(stock.most)));
        if (counterBits + width > 64)
            return false;
        const Bits unit = Bits{1} << std::exchange(counterBits, counterBits + width);
        const Bits counter = unit * ((Bits{1} << width) - 1);
        root_.stock += unit * stock.most;
        if (stock.least > 0 && !usesAll)
            leftovers_.emplace_back(counter, unit * (stock.most - stock.least));
        for (std::size_t pose = firstPose; pose < shapes_.size(); ++pose)
            poses_[pose] = {poses_[pose].cells, unit, counter, ofKind};
    }
    bytes_ = (static_cast<int>(std::bit_width(reach)) + 7) / 8;
    mostPieces_ = problem.area / smallest;
    judged_ = smallest > 2 && 2 * stride_ < 64 ? ~Bits{0} >> 2 * stride_ : 0;

    lastRemembered_ = end_;
    for (int left = tuning::piecesNotWorthRemembering * smallest; left > 0 && lastRemembered_ > 0;)
        left -= int{problem.board.isFree(cellAt(--lastRemembered_))};
    return true;
}

void BitboardSweep::addPlaces(const Problem& problem, const std::function<bool(const Piece&)>& allows) {
    for (int byte = 0; byte < std::ssize(roomFor_); ++byte) {
        roomFor_[byte][0] = ~Bits{0};
        for (int bit = 0; bit < 8; ++bit) {
            Bits sparing = 0;
            for (std::size_t pose = 0; pose < shapes_.size(); ++pose)
                sparing |= (~poses_[pose].cells >> (8 * byte + bit) & 1) << pose;
            for (int lower = 0; lower < 1 << bit; ++lower)
                roomFor_[byte][1 << bit | lower] = roomFor_[byte][lower] & sparing;
        }
    }
    places_.assign(end_ + 1, {~Bits{0}, 0});
    for (int cell = end_ - 1; cell >= 0; --cell) {
        Place& place = places_[cell];
        place.blocked = places_[cell + 1].blocked << 1 | Bits{!problem.board.isFree(cellAt(cell))};
        for (std::size_t pose = 0; pose < shapes_.size(); ++pose)
            if ((poses_[pose].cells & place.blocked) == 0 &&
                (!allows || allows(shapes_[pose].movedBy(cellAt(cell)))))
                place.fitting |= Bits{1} << pose;
    }
}

void BitboardSweep::skipFullWindows(Node& node) const {
    while (node.window == ~Bits{0} && !isFull(node)) {
        node.cell = std::min(node.cell + 64, end_);
        node.window = places_[node.cell].blocked;
    }
    node.choices = Bits{isFull(node)};
}

bool BitboardSweep::meetsLeastCounts(const Node& node) const {
    return std::ranges::all_of(
        leftovers_, [&](const auto& leftover) { return (node.stock & leftover.first) <= leftover.second; });
}

Piece BitboardSweep::pieceBetween(const Node& parent, const Node& child) const {
    return shapes_[child.pose].movedBy(cellAt(parent.cell));
}

} // namespace triptych::tiling
