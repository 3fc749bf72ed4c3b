#pragma once

#include "core/tiling/search/gaps/repacking.h"
#include "core/tiling/search/gaps/tariff.h"

namespace triptych::tiling {

/// Closes the gaps of a layout by local search. Gaps slide through a layout easily but vanish only in fours,
/// so it draws them all towards one cell, where they meet. Where it has the choice, it keeps familiar pieces.
class Gatherer {
public:
    Gatherer(const Field& field, Layout& layout, const Counts& stock, Random& random, Meter& meter);

    /// Lays those of these pieces that still fit, and prefers them from now on.
    void beginWith(std::span<const Piece> familiar);
    bool hasFamiliarPieces() const { return !familiar_.empty(); }
    int unfamiliarPieces() const;

    /// Takes the gaps among `cells`, which must be whole regions, farthest from `focus` first, and tries so
    /// many windows on each. Without `pulls` a gap moves only to close.
    void gather(std::span<const int> cells, Cell focus, const Tariff& tariff, int tries, bool pulls = true);
    /// Tries a window on each unfamiliar piece, to bring back familiar ones and to lower the price of the
    /// mix, if there is one. The gaps keep to the last focus.
    void polish(std::span<const int> cells, const Tariff& tariff,
                const std::function<int(const Counts&)>& ofMix = {});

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
    Repacker::Prices pricesFor(const Tariff& tariff, bool pulls) const;

    const Field& field_;
    Layout& layout_;
    Counts stock_;
    Random& random_;
    Meter& meter_;
    Repacker repacker_;
    /// By cell: the familiar piece that is anchored there, the steps to the focus, and the windows tried.
    std::vector<Placement> familiar_;
    std::vector<int> distances_;
    std::vector<int> tried_;
};

} // namespace triptych::tiling
