#include "core/tree/canopy.h"

#include <algorithm>
#include <map>

namespace triptych::tree {

Sunlight::Sunlight(const Species& species)
    // A hair under the cost, so that three thirds make one.
    : enough(species.cost * (1 - 0x1p-44)), dimming(0.999 / std::max(1 - species.share, 0.01)) {
    double light = species.light;
    for (int shade = 0; shade < depth; ++shade) {
        gains[shade] = light * species.share;
        totals[shade + 1] = totals[shade] + gains[shade];
        light -= gains[shade];
    }
}

Canopy::Canopy(int reach, const Sunlight& sunlight)
    : reach_(reach), width_(2 * reach + 1), sunlight_(sunlight), columns_(width_), stores_(reach),
      isTaken_(width_ * (reach + 2)) {
    std::fill_n(isTaken_.begin(), 2 * width_, 1);
}

void Canopy::wake(Cell lowest) {
    Column& column = columns_[lowest.x + reach_];
    births_.clear();
    for (Cell place{lowest.x, column.top}; place.y >= lowest.y; --place.y) {
        if (isTaken_[indexOf(place)] == 0)
            continue;
        Store& store = stores_[place];
        if (store.branch == noBranch)
            continue;
        if (place.y < column.floor) {
            std::size_t shade = 0;
            for (int season = store.litThrough + 1; season <= season_ && shade < Sunlight::depth; ++season) {
                while (shade < births_.size() && births_[shade] < season)
                    ++shade;
                store.food += sunlight_.gains[shade];
            }
        }
        // Only the oldest of them cast a shade that counts.
        births_.insert(std::ranges::upper_bound(births_, store.born), store.born);
        births_.resize(std::min<std::size_t>(births_.size(), Sunlight::depth));
    }
    column.floor = std::min(column.floor, lowest.y);
}

void Canopy::wakeAllInTheLight(int x) {
    Cell lowest{x, topOf(x) + 1};
    for (int lit = std::min(cellsIn(x), Sunlight::depth); lit > 0; lit -= branchAt(lowest) != noBranch)
        --lowest.y;
    wake(lowest);
    columns_[x + reach_].seasonsSafe = std::numeric_limits<double>::infinity();
}

void Canopy::putToSleep(int x, int awake) {
    // A cell that would soon be woken again stays awake.
    constexpr double shortestSleep = 12;
    // Far more than 2,000 additions can round by.
    const double surelyTooLittle = sunlight_.enough * (1 - 0x1p-36);
    Column& column = columns_[x + reach_];
    for (; awake > fewestAwake; ++column.floor) {
        Store& store = stores_[{x, column.floor}];
        if (store.branch == noBranch)
            continue;
        if (const double gain = sunlight_.gains[std::min(awake - 1, Sunlight::depth)];
            !store.isFruit && gain > 0) {
            const double seasons = (surelyTooLittle - store.food) / gain;
            if (seasons < shortestSleep)
                return;
            column.seasonsSafe = std::min(column.seasonsSafe, seasons);
        }
        store.litThrough = season_ & 0x7FFF;
        --awake;
    }
}

void Canopy::remove(std::span<const Cell> places) {
    std::map<int, std::vector<int>> heightsByColumn;
    for (const Cell place : places)
        heightsByColumn[place.x].push_back(place.y);
    for (const auto& [x, heights] : heightsByColumn) {
        // Afterwards the cells above would no longer tell the shade that there was.
        wake({x, 0});
        Column& column = columns_[x + reach_];
        for (const int y : heights) {
            stores_[{x, y}] = {};
            isTaken_[indexOf({x, y})] = 0;
        }
        column.cells -= static_cast<int>(heights.size());
        column.seasonsSafe = std::numeric_limits<double>::infinity();
        while (column.top >= 0 && branchAt({x, column.top}) == noBranch)
            --column.top;
    }
}

} // namespace triptych::tree
