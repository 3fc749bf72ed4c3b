#include "core/tiling/search/tetromino/packing/packing_lns.h"

#include "core/common/sorting.h"

#include <algorithm>
#include <utility>

namespace triptych::tiling {

std::span<const int> PackingLns::repack(int start, int size, const Prices& prices) {
    const int nodes = 20 * size;
    // Nothing may throw while the window is lifted.
    meter_.spend(60 * size + 6 * nodes);
    prices_ = &prices;
    tolerated_ = prices.ofMix ? prices.ofMix(layout_.counts()) : 0;
    liftWindow(start, std::min(size, largestWindow));
    listFits();
    counts_ = layout_.counts();
    best_ = window_.lifted();
    nodesLeft_ = nodes;
    search(window_.allBits(), 0, false);
    layout_.overlay(best_);
    return window_.cells();
}

/// Adds what the window costs now to the tolerated price.
void PackingLns::liftWindow(int start, int size) {
    window_.clear();
    std::vector<int> rim{start};
    const auto widenRim = [&](int cell) {
        field_.forEachLinked(cell, [&](int neighbour) { rim.push_back(neighbour); });
    };
    for (std::size_t next = 0; next < rim.size() && std::ssize(window_.cells()) < size; ++next) {
        std::swap(rim[next], rim[next + random_.below(std::min<std::size_t>(rim.size() - next, 16))]);
        const int cell = rim[next];
        if (window_.holds(cell))
            continue;
        if (const Placement piece = layout_.at(cell)) {
            window_.lift(piece);
            tolerated_ += prices_->ofLaying(piece);
            std::ranges::for_each(field_.cellsOf(piece), widenRim);
        } else {
            window_.add(cell);
            tolerated_ += prices_->ofLeaving(cell);
            widenRim(cell);
        }
    }
}

/// The search decides the cells in order, so gaps tend to come last, where they are cheapest.
void PackingLns::listFits() {
    const int direction = random_.percent(50) ? 1 : -1;
    std::vector<int>& cells = window_.cells();
    std::vector<std::pair<int, int>> ranking;
    ranking.reserve(cells.size());
    for (const int cell : cells)
        ranking.emplace_back(-prices_->ofLeaving(cell), direction * cell);
    std::ranges::sort(ranking);
    cheapestGap_ = -ranking.back().first;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = direction * ranking[index].second;
        fits_[index].clear();
    }
    window_.forEachFit([&](Placement placement, std::uint64_t bits) {
        fits_[std::countr_zero(bits)].push_back({bits, placement, prices_->ofLaying(placement)});
    });
    for (std::size_t index = 0; index < cells.size(); ++index) {
        random_.shuffle(fits_[index]);
        fits_[index].push_back({std::uint64_t{1} << index, {}, -ranking[index].first});
        sortFew(fits_[index], &Fit::price);
    }
}

void PackingLns::search(std::uint64_t undecided, int price, bool differs) {
    if (price + std::popcount(undecided) % 4 * cheapestGap_ > tolerated_ || nodesLeft_ == 0)
        return;
    --nodesLeft_;
    if (undecided == 0) {
        price += prices_->ofMix ? prices_->ofMix(counts_) : 0;
        if (price < tolerated_ + int{differs}) {
            best_ = path_;
            tolerated_ = price - 1;
        }
        return;
    }
    for (const auto& [bits, placement, ownPrice] : fits_[std::countr_zero(undecided)]) {
        if ((bits & ~undecided) != 0)
            continue;
        if (!placement) {
            search(undecided ^ bits, price + ownPrice, differs);
        } else if (const Tetromino kind = field_.kindOf(placement); counts_[kind] < stock_[kind]) {
            ++counts_[kind];
            path_.push_back(placement);
            search(undecided ^ bits, price + ownPrice, differs || !window_.wasLifted(placement));
            path_.pop_back();
            --counts_[kind];
        }
    }
}

} // namespace triptych::tiling
