#include "core/tiling/search/gaps/repacking.h"

#include "core/common/sorting.h"

#include <algorithm>
#include <utility>

namespace triptych::tiling {

std::span<const int> Repacker::repack(int start, int size, const Prices& prices) {
    const int nodes = 20 * size;
    // Nothing may throw while the window is lifted.
    meter_.spend(60 * size + 6 * nodes);
    prices_ = &prices;
    tolerated_ = prices.ofMix ? prices.ofMix(layout_.counts()) : 0;
    liftWindow(start, std::min(size, largestWindow));
    listFits();
    counts_ = layout_.counts();
    best_ = lifted_;
    nodesLeft_ = nodes;
    search(~std::uint64_t{0} >> (64 - cells_.size()), 0, false);
    layout_.overlay(best_);
    return cells_;
}

/// Adds what the window costs now to the tolerated price.
void Repacker::liftWindow(int start, int size) {
    lifted_.clear();
    cells_.clear();
    std::vector<int> rim{start};
    const auto take = [&](int cell) {
        bits_[cell] = 1;
        cells_.push_back(cell);
        field_.forEachLinked(cell, [&](int neighbour) { rim.push_back(neighbour); });
    };
    for (std::size_t next = 0; next < rim.size() && std::ssize(cells_) < size; ++next) {
        std::swap(rim[next], rim[next + random_.below(std::min<std::size_t>(rim.size() - next, 16))]);
        const int cell = rim[next];
        if (bits_[cell] != 0)
            continue;
        if (const Placement piece = layout_.at(cell)) {
            layout_.lift(piece);
            lifted_.push_back(piece);
            tolerated_ += prices_->ofLaying(piece);
            std::ranges::for_each(field_.cellsOf(piece), take);
        } else {
            tolerated_ += prices_->ofLeaving(cell);
            take(cell);
        }
    }
}

/// The search decides the cells in order, so gaps tend to come last, where they are cheapest.
void Repacker::listFits() {
    const int direction = random_.percent(50) ? 1 : -1;
    std::vector<std::pair<int, int>> ranking;
    ranking.reserve(cells_.size());
    for (const int cell : cells_)
        ranking.emplace_back(-prices_->ofLeaving(cell), direction * cell);
    std::ranges::sort(ranking);
    cheapestGap_ = -ranking.back().first;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        cells_[index] = direction * ranking[index].second;
        bits_[cells_[index]] = std::uint64_t{1} << index;
        fits_[index].clear();
    }
    for (const int anchor : cells_) {
        field_.forEachWithNth(anchor, 0, [&](Placement placement) {
            const auto [a, b, c, d] = field_.cellsOf(placement);
            const std::uint64_t bits = bits_[a] | bits_[b] | bits_[c] | bits_[d];
            if (bits_[b] != 0 && bits_[c] != 0 && bits_[d] != 0)
                fits_[std::countr_zero(bits)].push_back({bits, placement, prices_->ofLaying(placement)});
        });
    }
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        random_.shuffle(fits_[index]);
        fits_[index].push_back({std::exchange(bits_[cells_[index]], 0), {}, -ranking[index].first});
        sortFew(fits_[index], &Fit::price);
    }
}

void Repacker::search(std::uint64_t undecided, int price, bool differs) {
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
        } else if (const Kind kind = field_.kindOf(placement); counts_[kind] < stock_[kind]) {
            ++counts_[kind];
            path_.push_back(placement);
            search(undecided ^ bits, price + ownPrice,
                   differs || std::ranges::find(lifted_, placement) == lifted_.end());
            path_.pop_back();
            --counts_[kind];
        }
    }
}

} // namespace triptych::tiling
