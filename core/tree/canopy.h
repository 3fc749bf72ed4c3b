#pragma once

#include "core/tree/history.h"
#include "core/tree/replay.h"

#include <span>

namespace triptych::tree {

/// The cells that stand now, with their food.
///
/// Most light falls on cells so deep that they will never have enough again. Those sleep: nothing is added to
/// them until somebody asks, and they then catch up in a LightReplay. Each column keeps a lower bound on the
/// seasons that it takes any of its sleepers to have enough. The bound falls by 1 each season and grows with
/// each new cell, which is above them all since it wakes those that it is under; and the sleepers are woken
/// before it runs out. So a cell that can pay is awake.
class Canopy {
public:
    Canopy(const Plot& plot, const Sunlight& sunlight);

    int cellsIn(int x) const { return columns_[x + reach_].cells; }
    int topOf(int x) const { return columns_[x + reach_].top; }
    std::size_t bytes() const { return stores_.size() * sizeof(Store); }

    /// Of a cell that is awake. The reference lasts until the next add().
    double& foodOf(BranchId branch) { return stores_[branch].food; }
    bool isFruit(BranchId branch) const { return stores_[branch].isFruit; }
    void ripen(BranchId branch) { stores_[branch].isFruit = true; }
    void wake(BranchId branch, Cell place) {
        if (stores_[branch].litThrough != never) [[unlikely]]
            wakeDownTo(place);
    }
    /// By BranchId; 0 for those that were cut.
    std::vector<double> allFood();

    /// The next branch by birth. This and remove() come before the plot is told.
    void add(Cell place) {
        Column& column = columns_[place.x + reach_];
        const int above = place.y < column.top ? makeRoomAt(place) : 0;
        awake_.push_back(static_cast<BranchId>(stores_.size()));
        Store& store = stores_.emplace_back();
        store.column = static_cast<std::int16_t>(place.x + reach_);
        store.rank = static_cast<std::int16_t>(++column.cells - above);
        column.top = std::max(column.top, place.y);
        column.seasonsSafe *= sunlight_.dimming;
    }
    void remove(std::span<const Cell> places);

    /// Begins a season by adding its light. Returns the branches that can now pay.
    std::span<const BranchId> gather();

private:
    struct Store {
        double food = 0;
        /// Into `columns_`.
        std::int16_t column = 0;
        /// 1 for the lowest cell of its column, and 0 once it is cut.
        std::int16_t rank = 0;
        /// If it sleeps, the last season whose light it has.
        Season litThrough = never;
        bool isFruit = false;
    };
    struct Column {
        int cells = 0;
        int top = -1;
        double seasonsSafe = std::numeric_limits<double>::infinity();
    };

    int shadeOn(const Store& store) const {
        return std::min(columns_[store.column].cells - store.rank, Sunlight::depth);
    }
    /// Calls `visit(y, life, store)` for the cells from the top of a column down to `lowest`.
    void forEachDownTo(Cell lowest, const auto& visit);
    /// Wakes the cells above a place and raises their ranks. Returns how many they are.
    int makeRoomAt(Cell place);
    void wakeDownTo(Cell lowest);
    void wakeAllInTheLight(int x);
    void putToSleep();

    const Plot& plot_;
    int reach_;
    const Sunlight& sunlight_;
    int season_ = 0;
    std::vector<Column> columns_;
    /// By BranchId. Those that are awake are mostly the youngest, and so lie close together.
    std::vector<Store> stores_;
    std::vector<BranchId> awake_;
    LightReplay replay_;
    /// What gather() returns, and those that putToSleep() picks.
    std::vector<BranchId> fed_;
    std::vector<BranchId> drowsy_;
};

} // namespace triptych::tree
