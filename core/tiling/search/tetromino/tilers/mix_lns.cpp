#include "core/tiling/search/tetromino/tilers/mix_lns.h"

#include "core/common/reported_turn.h"

#include <algorithm>

namespace triptych::tiling {

bool MixLns::steer(const Range& wanted, std::span<const int> cells, Work patience) {
    const ReportedTurn turn(meter_.budget(), "LNS");
    wanted_ = wanted;
    int distance = wanted.distanceTo(layout_.counts());
    int closest = distance;
    for (Work lastGain = meter_.spent(); distance > 0 && meter_.spent() - lastGain < patience;) {
        const int pieces = random_.percent(tuning::percentOfLargeWindows) ? random_.between(9, maxWindow)
                                                                          : random_.between(5, 8);
        liftWindow(cells[random_.below(cells.size())], pieces);
        listFits();
        // A rare step back leads out of a dip.
        retileWindow(distance == closest && random_.percent(tuning::percentOfStepsBack) ? distance + 2
                                                                                        : distance);
        distance = wanted.distanceTo(layout_.counts());
        if (distance < closest) {
            closest = distance;
            lastGain = meter_.spent();
        }
    }
    return distance == 0;
}

void MixLns::liftWindow(int start, int pieces) {
    window_.clear();
    std::vector<int> rim{start};
    for (std::size_t next = 0; next < rim.size() && std::ssize(window_.lifted()) < pieces; ++next) {
        std::swap(rim[next], rim[next + random_.below(std::min<std::size_t>(rim.size() - next, 8))]);
        const Placement piece = layout_.at(rim[next]);
        if (!piece)
            continue;
        window_.lift(piece);
        for (const int cell : field_.cellsOf(piece)) {
            field_.forEachLinked(cell, [&](int neighbour) {
                if (layout_.at(neighbour))
                    rim.push_back(neighbour);
            });
        }
    }
    std::ranges::sort(window_.cells());
}

void MixLns::listFits() {
    const std::span lists = std::span(fits_).first(window_.cells().size());
    for (std::vector<Fit>& fits : lists)
        fits.clear();
    window_.forEachFit([&](Placement placement, std::uint64_t bits) {
        fits_[std::countr_zero(bits)].push_back({bits, placement, field_.kindOf(placement)});
    });
    for (std::vector<Fit>& fits : lists)
        random_.shuffle(fits);
}

void MixLns::retileWindow(int tolerated) {

    counts_ = layout_.counts();
    excess_ = shortfall_ = 0;
    for (const Tetromino kind : allTetrominoes) {
        excess_ += std::max(0, counts_[kind] - wanted_.most[kind]);
        shortfall_ += std::max(0, wanted_.least[kind] - counts_[kind]);
    }
    tolerated_ = tolerated;
    nodesLeft_ = tuning::nodesInAMixWindow;
    best_ = window_.lifted();
    search(window_.allBits(), false);
    layout_.overlay(best_);
    meter_.spend(std::ssize(window_.cells()) * 30 + (tuning::nodesInAMixWindow - nodesLeft_) * 12);
}

void MixLns::search(std::uint64_t uncovered, bool differs) {
    const int piecesLeft = static_cast<int>(window_.lifted().size() - path_.size());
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
        search(uncovered ^ bits, differs || !window_.wasLifted(placement));
        path_.pop_back();
        shortfall_ += supplies;
        excess_ -= exceeds;
        --counts_[kind];
    }
}

} // namespace triptych::tiling
