#include "core/tiling/search/retiling.h"

#include <algorithm>

namespace triptych::tiling {

bool Retiler::steer(const Range& wanted, std::span<const int> cells, Work patience) {
    wanted_ = wanted;
    int distance = wanted.distanceTo(layout_.counts());
    int closest = distance;
    for (Work lastGain = meter_.spent(); distance > 0 && meter_.spent() - lastGain < patience;) {
        const int pieces = random_.percent(15) ? random_.between(9, maxWindow) : random_.between(5, 8);
        liftWindow(cells[random_.below(cells.size())], pieces);
        listFits();
        // A rare step back leads out of a dip.
        retileWindow(distance == closest && random_.percent(3) ? distance + 2 : distance);
        distance = wanted.distanceTo(layout_.counts());
        if (distance < closest) {
            closest = distance;
            lastGain = meter_.spent();
        }
    }
    return distance == 0;
}

void Retiler::liftWindow(int start, int pieces) {
    lifted_.clear();
    cells_.clear();
    std::vector<int> rim{start};
    for (std::size_t next = 0; next < rim.size() && std::ssize(lifted_) < pieces; ++next) {
        std::swap(rim[next], rim[next + random_.below(std::min<std::size_t>(rim.size() - next, 8))]);
        const Placement piece = layout_.at(rim[next]);
        if (!piece)
            continue;
        layout_.lift(piece);
        lifted_.push_back(piece);
        for (const int cell : field_.cellsOf(piece)) {
            cells_.push_back(cell);
            field_.forEachLinked(cell, [&](int neighbour) {
                if (layout_.at(neighbour))
                    rim.push_back(neighbour);
            });
        }
    }
    std::ranges::sort(cells_);
}

void Retiler::listFits() {
    for (std::size_t index = 0; index < cells_.size(); ++index)
        bits_[cells_[index]] = std::uint64_t{1} << index;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        fits_[index].clear();
        field_.forEachWithNth(cells_[index], 0, [&](Placement placement) {
            const auto [a, b, c, d] = field_.cellsOf(placement);
            if (bits_[b] != 0 && bits_[c] != 0 && bits_[d] != 0)
                fits_[index].push_back(
                    {bits_[a] | bits_[b] | bits_[c] | bits_[d], placement, field_.kindOf(placement)});
        });
        random_.shuffle(fits_[index]);
    }
    for (const int cell : cells_)
        bits_[cell] = 0;
}

void Retiler::retileWindow(int tolerated) {
    constexpr int maxNodes = 400;
    counts_ = layout_.counts();
    excess_ = shortfall_ = 0;
    for (const Kind kind : allKinds) {
        excess_ += std::max(0, counts_[kind] - wanted_.most[kind]);
        shortfall_ += std::max(0, wanted_.least[kind] - counts_[kind]);
    }
    tolerated_ = tolerated;
    nodesLeft_ = maxNodes;
    best_ = lifted_;
    search(~std::uint64_t{0} >> (64 - cells_.size()), false);
    layout_.overlay(best_);
    meter_.spend(std::ssize(cells_) * 30 + (maxNodes - nodesLeft_) * 12);
}

void Retiler::search(std::uint64_t uncovered, bool differs) {
    const int piecesLeft = static_cast<int>(lifted_.size() - path_.size());
    if (excess_ + std::max(0, shortfall_ - piecesLeft) > tolerated_ || nodesLeft_ == 0)
        return;
    --nodesLeft_;
    if (uncovered == 0) {
        if (differs) {
            best_ = path_;
            tolerated_ = excess_ + shortfall_ - 1;
        }
        return;
    }
    for (const auto& [bits, placement, kind] : fits_[std::countr_zero(uncovered)]) {
        if ((bits & ~uncovered) != 0)
            continue;
        const int exceeds = counts_[kind] >= wanted_.most[kind] ? 1 : 0;
        const int supplies = counts_[kind] < wanted_.least[kind] ? 1 : 0;
        ++counts_[kind];
        excess_ += exceeds;
        shortfall_ -= supplies;
        path_.push_back(placement);
        search(uncovered ^ bits, differs || std::ranges::find(lifted_, placement) == lifted_.end());
        path_.pop_back();
        shortfall_ += supplies;
        excess_ -= exceeds;
        --counts_[kind];
    }
}

} // namespace triptych::tiling
