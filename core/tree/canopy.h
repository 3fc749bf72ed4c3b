#pragma once

#include "core/common/prefetch.h"
#include "core/tree/history.h"

#include <ranges>
#include <span>

namespace triptych::tree {

/// What a species' light gives, and what it takes to act.
struct Sunlight {
    static constexpr int depth = 64;

    explicit Sunlight(const Species& species);

    /// What a cell gains under 0, 1, 2... others; the last is for all that get none.
    std::array<double, depth + 1> gains{};
    /// What a column of 0, 1, 2... cells gains in all.
    std::array<double, depth + 1> totals{};
    /// The least food that pays for a branch.
    double enough;
    /// One more cell above divides a gain by at least this.
    double dimming;
};

/// The cells that stand now, with their food.
///
/// Light is most of the work, and most of it falls on cells so deep that they will never have enough again.
/// Those sleep: nothing is added to them until somebody asks, and they then catch up from the birth seasons
/// of the cells above, with the same additions in the same order. Each column keeps a lower bound on the
/// seasons that it takes any of its sleepers to have enough. The bound falls by 1 each season and grows with
/// each new cell above, and the sleepers are woken before it runs out.
class Canopy {
public:
    struct Store {
        double food = 0;
        BranchId branch = noBranch;
        Season born = 0;
        /// If it sleeps, the last season whose light it has.
        std::uint16_t litThrough : 15 = 0;
        bool isFruit : 1 = false;
    };

    Canopy(int reach, const Sunlight& sunlight);

    int cellsIn(int x) const { return columns_[x + reach_].cells; }
    int topOf(int x) const { return columns_[x + reach_].top; }
    std::size_t bytes() const { return stores_.bytes(); }

    /// Up to date. Its branch is noBranch if the place is empty.
    Store& at(Cell place) {
        if (place.y < columns_[place.x + reach_].floor) [[unlikely]]
            wake(place);
        return stores_[place];
    }
    /// Without waking it.
    BranchId branchAt(Cell place) { return stores_[place].branch; }

    void prefetchAt(Cell place) const {
        prefetch(stores_.find(place));
        prefetch(&isTaken_[indexOf(place)]);
        prefetch(&isTaken_[indexOf(place) + width_]);
    }

    /// A bit for each of `neighbours` that is above the ground and empty.
    unsigned roomAround(Cell place) const {
        const std::uint8_t* centre = &isTaken_[indexOf(place)];
        unsigned taken = 0;
        for (unsigned side = 0; side < neighbours.size(); ++side)
            taken |= unsigned{centre[neighbours[side].y * width_ + neighbours[side].x]} << side;
        return ~taken;
    }

    void add(Cell place, BranchId branch) {
        Store& store = at(place);
        store.branch = branch;
        store.born = static_cast<Season>(season_);
        isTaken_[indexOf(place)] = 1;
        Column& column = columns_[place.x + reach_];
        if (column.cells++ == 0)
            column.floor = place.y;
        column.top = std::max(column.top, place.y);
        column.seasonsSafe *= sunlight_.dimming;
    }
    void remove(std::span<const Cell> places);

    void beginSeason() { ++season_; }
    /// Adds the season's light to a column, and appends the branches that can now pay to `fed`, which needs
    /// room for one more than the column has cells. Returns its new end.
    BranchId* gather(int x, BranchId* fed) {
        Column& column = columns_[x + reach_];
        const double enough = sunlight_.enough;
        int shade = 0;
        for (int y = column.top; y >= column.floor;) {
            const std::span<Store> run = stores_.downFrom({x, y}, column.floor);
            y -= static_cast<int>(run.size());
            // Without a branch, which would mispredict: gaps are common, and so is fruit, which is always
            // rich.
            for (Store& store : std::views::reverse(run)) {
                const int isThere = store.branch != noBranch;
                store.food += sunlight_.gains[std::min(shade, Sunlight::depth)] * isThere;
                shade += isThere;
                *fed = store.branch;
                fed += (store.food >= enough) > store.isFruit;
            }
        }
        if (--column.seasonsSafe < 2) [[unlikely]]
            wakeAllInTheLight(x);
        else if (shade > mostAwake)
            putToSleep(x, shade);
        return fed;
    }

private:
    static constexpr int fewestAwake = 5;
    static constexpr int mostAwake = 8;

    struct Column {
        int cells = 0;
        int top = -1;
        /// The cells below this height sleep.
        int floor = 0;
        double seasonsSafe = std::numeric_limits<double>::infinity();
    };

    std::ptrdiff_t indexOf(Cell place) const { return (place.y + 1) * width_ + place.x + reach_; }
    /// Wakes this place and all above it.
    void wake(Cell lowest);
    void wakeAllInTheLight(int x);
    void putToSleep(int x, int awake);

    int reach_;
    std::ptrdiff_t width_;
    const Sunlight& sunlight_;
    int season_ = 0;
    std::vector<Column> columns_;
    Tiles<Store> stores_;
    /// Row by row, from one under the ground; 1 for a cell and for the ground.
    std::vector<std::uint8_t> isTaken_;
    /// For wake(): the birth seasons of the cells above, in order.
    std::vector<Season> births_;
};

} // namespace triptych::tree
