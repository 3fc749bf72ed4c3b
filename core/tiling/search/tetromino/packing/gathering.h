#pragma once

#include "core/tiling/search/tetromino/model/cost_model.h"
#include "core/tiling/search/tetromino/packing/packing_lns.h"

namespace triptych::tiling {

/// Closes the gaps of a layout by LNS. Gaps slide through a layout easily but vanish only in fours,
/// so it draws them all towards one cell, where they meet. Where it has the choice, it keeps familiar pieces.
class Gatherer {
public:
    Gatherer(const Field& field, Layout& layout, const Mix& stock, Random& random, Meter& meter);

    /// Lays those of these pieces that still fit, and prefers them from now on.
    void beginWith(std::span<const Piece> familiar);
    bool hasFamiliarPieces() const { return !familiar_.empty(); }
    int unfamiliarPieces() const;

    /// Takes the gaps among `cells`, which must be whole regions, farthest from `focus` first, and tries so
    /// many windows on each. Without `pulls` a gap moves only to close.
    void gather(std::span<const int> cells, Cell focus, const CostModel& costs, int tries, bool pulls = true);
    /// Tries a window on each unfamiliar piece, to bring back familiar ones and to lower the price of the
    /// mix, if there is one. The gaps keep to the last focus.
    void polish(std::span<const int> cells, const CostModel& costs,
                const std::function<int(const Mix&)>& ofMix = {});

    /// What an unfamiliar piece costs.
    static constexpr int changePrice = 4;

private:
    bool isFamiliar(Placement placement) const {
        return !hasFamiliarPieces() || familiar_[placement.anchor] == placement;
    }
    bool anchorsUnfamiliar(int cell) const {
        return layout_.at(cell).anchor == cell && !isFamiliar(layout_.at(cell));
    }
    void measureFrom(Cell focus, std::span<const int> cells);
    PackingLns::Prices pricesFor(const CostModel& costs, bool pulls) const;

    const Field& field_;
    Layout& layout_;
    Mix stock_;
    Random& random_;
    Meter& meter_;
    PackingLns lns_;
    /// By cell: the familiar piece that is anchored there, the steps to the focus, and the windows tried.
    std::vector<Placement> familiar_;
    std::vector<int> distances_;
    std::vector<int> tried_;
};

} // namespace triptych::tiling
