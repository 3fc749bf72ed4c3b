#include "core/tiling/search/tetromino/packing/gathering.h"

#include "core/common/reported_turn.h"

#include <queue>

#include <cstdlib>

namespace triptych::tiling {

Gatherer::Gatherer(const Field& field, Layout& layout, const Mix& stock, Random& random, Meter& meter)
    : field_(field), layout_(layout), stock_(stock), random_(random), meter_(meter),
      lns_(field, layout, stock, random, meter), distances_(field.extent()), tried_(field.extent()) {}

void Gatherer::beginWith(std::span<const Piece> familiar) {
    for (const Piece& piece : familiar) {
        const Placement placement = field_.placementOf(piece);
        if (!placement || !layout_.hasRoomFor(placement) ||
            layout_.counts().values[piece.kind] >= stock_.values[piece.kind])
            continue;
        layout_.lay(placement);
        familiar_.resize(field_.extent());
        familiar_[placement.anchor] = placement;
    }
}

int Gatherer::unfamiliarPieces() const {
    return static_cast<int>(
        std::ranges::count_if(field_.openCells(), [&](int cell) { return anchorsUnfamiliar(cell); }));
}

/// Along links, from the cell nearest the focus in each region.
void Gatherer::measureFrom(Cell focus, std::span<const int> cells) {
    meter_.spend(20 * std::ssize(cells));
    constexpr int unmeasured = -1;
    std::vector<std::pair<int, int>> nearestFirst;
    for (const int cell : cells) {
        const Cell away = field_.cellAt(cell) - focus;
        nearestFirst.emplace_back(std::abs(away.x) + std::abs(away.y), cell);
        distances_[cell] = unmeasured;
    }
    std::ranges::sort(nearestFirst);
    std::queue<int> rim;
    const auto reach = [&](int cell, int distance) {
        if (distances_[cell] == unmeasured) {
            distances_[cell] = distance;
            rim.push(cell);
        }
    };
    for (const auto& nearest : nearestFirst)
        for (reach(nearest.second, 0); !rim.empty(); rim.pop())
            field_.forEachLinked(rim.front(), [&](int next) { reach(next, distances_[rim.front()] + 1); });
}

PackingLns::Prices Gatherer::pricesFor(const CostModel& costs, bool pulls) const {
    // A unit outweighs any sum of pulls within a window. Where holes are cleared, a gap outweighs four holes.
    constexpr int unit = 1 << 16;
    constexpr int pullPerStep = 2 * changePrice;
    constexpr int nearEnough = 2;
    return {[this, &costs, pulls](int cell) {
                const int pull = pulls ? pullPerStep * std::max(distances_[cell] - nearEnough, 0) : 0;
                return costs.isHole(cell) ? 0 : std::min(costs.ofLeaving(cell), 5) * unit + pull;
            },
            [this, &costs](Placement placement) {
                return costs.ofLaying(placement) * unit + (isFamiliar(placement) ? 0 : changePrice);
            }};
}

void Gatherer::gather(std::span<const int> cells, Cell focus, const CostModel& costs, int tries, bool pulls) {
    const ReportedTurn turn(meter_.budget(), "LNS on the gaps");
    measureFrom(focus, cells);
    const PackingLns::Prices prices = pricesFor(costs, pulls);
    std::priority_queue<std::pair<int, int>> farthestFirst;
    const auto isDue = [&](int cell) { return tried_[cell] < tries && costs.of(layout_, cell) > 0; };
    const auto note = [&](int cell) {
        if (isDue(cell))
            farthestFirst.emplace(distances_[cell], cell);
    };
    for (const int cell : cells) {
        tried_[cell] = 0;
        note(cell);
    }
    while (!farthestFirst.empty()) {
        const int cell = farthestFirst.top().second;
        farthestFirst.pop();
        if (isDue(cell))
            std::ranges::for_each(lns_.repack(cell, 18 + 8 * (tried_[cell]++ % 5), prices), note);
    }
}

void Gatherer::polish(std::span<const int> cells, const CostModel& costs,
                      const std::function<int(const Mix&)>& ofMix) {
    PackingLns::Prices prices = pricesFor(costs, true);
    prices.ofMix = ofMix;
    for (const int cell : cells)
        if (anchorsUnfamiliar(cell))
            lns_.repack(cell, random_.between(20, PackingLns::largestWindow), prices);
}

} // namespace triptych::tiling
