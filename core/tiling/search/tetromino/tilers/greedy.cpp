#include "core/tiling/search/tetromino/tilers/greedy.h"

#include <cstdlib>
#include <numeric>

namespace triptych::tiling {

GreedyTiler::GreedyTiler(const Field& field, Layout& layout, const Mix& mix, Random& random, Meter& meter)
    : field_(field), layout_(layout), mix_(mix), random_(random), meter_(meter), flood_(field),
      search_(field, meter), bare_(field), ranks_(field.extent()) {}

Decision GreedyTiler::tile(const Region& region, int attempt, Work effort) {
    const Work limit = meter_.spent() + effort;
    finalColourSum_ = layout_.colourSum() + region.colourSum();
    finalPieces_ = layout_.counts().total() + region.pieces();
    shapePrices_.resize(attempt % 3 == 2 ? shapeCount : 0);
    std::iota(shapePrices_.begin(), shapePrices_.end(), 0);
    random_.shuffle(shapePrices_);

    const std::vector<int> order = orderFor(region);
    for (int rank = 0; rank < std::ssize(order); ++rank)
        ranks_[order[rank]] = rank;
    for (const int cell : order) {
        if (layout_.at(cell) || layGreedily(cell))
            continue;
        if (const Decision decision = repair(cell, limit); decision != Decision::Found) {
            layout_.clear(order);
            return decision;
        }
    }
    return Decision::Found;
}

/// The last cells have no say in their shape, so they should be where the choice of pieces is widest.
std::vector<int> GreedyTiler::orderFor(const Region& region) {
    if (!shapePrices_.empty())
        return region.cells();
    std::array<int, 8> candidates{};
    for (int& cell : candidates)
        cell = region.cells()[random_.below(region.cells().size())];
    std::vector<int> order = flood_.around(
        std::ranges::max(candidates, {}, [&](int cell) { return field_.placementsOver(cell); }));
    std::ranges::reverse(order);
    return order;
}

int GreedyTiler::priceOf(Placement placement) {
    if (!shapePrices_.empty())
        return shapePrices_[placement.shape];
    constexpr int onePiece = 1024;
    constexpr int urgent = 1 << 28;
    const Tetromino kind = field_.kindOf(placement);
    const int price = layout_.counts()[kind] * onePiece / std::max(1, mix_[kind]) +
                      random_.below(1 + onePiece / std::max(1, mix_[kind]));
    if (kind != Tetromino::T)
        return price;
    // Only Ts can settle a surplus of one colour, which must not be left to the last few pieces.
    int colourSum = 0;
    for (const int cell : field_.cellsOf(placement))
        colourSum += field_.colourOf(cell);
    const int surplus = finalColourSum_ - layout_.colourSum();
    if (std::abs(surplus) * 6 <= finalPieces_ - layout_.counts().total())
        return price;
    return price + (surplus * colourSum > 0 ? -urgent : urgent);
}

bool GreedyTiler::layGreedily(int cell) {
    std::vector<std::pair<int, Placement>> offers;
    field_.forEachOver(cell, [&](Placement placement) {
        if (layout_.hasRoomFor(placement))
            offers.emplace_back(priceOf(placement), placement);
    });
    while (!offers.empty()) {
        meter_.spend(200);
        const auto cheapest = std::ranges::min_element(offers, {}, &std::pair<int, Placement>::first);
        layout_.lay(cheapest->second);
        if (!layout_.strandsNeighbour(cheapest->second))
            return true;
        layout_.lift(cheapest->second);
        offers.erase(cheapest);
    }
    return false;
}

Decision GreedyTiler::repair(int cell, Work limit) {

    for (std::size_t size = 6; meter_.spent() < limit; size += size / 2) {
        const std::vector<int> patch = flood_.around(cell, size);
        const Work effort = std::min(static_cast<Work>(size) * 800, limit - meter_.spent());
        if (coverAgain(cell, patch, effort))
            return Decision::Found;
        if (size >= tuning::suspiciousPatch && cannotBeCovered(patch, effort)) {
            trouble_ = cell;
            return Decision::Refuted;
        }
    }
    return Decision::Undecided;
}

/// Only the cells up to `cell` in the order must be covered again; the later ones will have their turn.
bool GreedyTiler::coverAgain(int cell, std::span<const int> patch, Work effort) {
    std::vector<Placement> lifted;
    std::vector<int> required{cell};
    for (const int member : patch) {
        if (const Placement piece = layout_.at(member)) {
            layout_.lift(piece);
            lifted.push_back(piece);
            std::ranges::copy_if(field_.cellsOf(piece), std::back_inserter(required),
                                 [&](int freed) { return ranks_[freed] < ranks_[cell]; });
        }
    }
    if (search_.cover(layout_, required, effort, [&](Placement next) { return priceOf(next); }) ==
        Decision::Found)
        return true;
    layout_.overlay(lifted);
    return false;
}

bool GreedyTiler::cannotBeCovered(std::span<const int> patch, Work effort) {
    const Decision decision = search_.cover(bare_, patch, effort);
    bare_.clear(patch);
    return decision == Decision::Refuted;
}

} // namespace triptych::tiling
