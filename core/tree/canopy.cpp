#include "core/tree/canopy.h"

#include <algorithm>
#include <map>

namespace triptych::tree {

Canopy::Canopy(const Plot& plot, const Sunlight& sunlight)
    : plot_(plot), reach_(plot.reach()), sunlight_(sunlight), columns_(2 * reach_ + 1), replay_(sunlight) {
    stores_.reserve(reach_ * reach_);
}

void Canopy::forEachDownTo(Cell lowest, const auto& visit) {
    const int bottom = std::max(lowest.y, plot_.spanOf(lowest.x).bottom);
    for (Cell place{lowest.x, topOf(lowest.x)}; place.y >= bottom; --place.y)
        if (const Life* life = plot_.at(place, season_))
            visit(place.y, *life, stores_[life->id]);
}

std::span<const BranchId> Canopy::gather() {
    ++season_;
    fed_.resize(awake_.size());
    const double enough = sunlight_.enough;
    BranchId* fed = fed_.data();
    // Without a branch on a cell, here and in putToSleep(): it would mispredict.
    for (const BranchId branch : awake_) {
        Store& store = stores_[branch];
        store.food += sunlight_.gains[shadeOn(store)];
        *fed = branch;
        fed += int{store.food >= enough} & int{!store.isFruit};
    }
    const int farthest = std::min(season_, reach_);
    for (int x = -farthest; x <= farthest; ++x)
        if (--columns_[x + reach_].seasonsSafe < 2) [[unlikely]]
            wakeAllInTheLight(x);
    constexpr int seasonsBetweenSleeps = 4;
    if (season_ % seasonsBetweenSleeps == 0)
        putToSleep();
    return {fed_.data(), fed};
}

void Canopy::putToSleep() {
    // A cell that would soon be woken again, by the light or by a new cell under it, stays awake.
    constexpr double shortestSleep = 12;
    constexpr int leastShade = 5;
    // Far more than 2,000 additions can round by.
    const double surelyTooLittle = sunlight_.enough * (1 - 0x1p-36);
    const auto hungerOf = [&](const Store& store) {
        const std::array hungers{surelyTooLittle - store.food, std::numeric_limits<double>::infinity()};
        return hungers[store.isFruit];
    };
    drowsy_.resize(awake_.size());
    std::size_t kept = 0;
    std::size_t drowsy = 0;
    for (const BranchId branch : awake_) {
        const Store& store = stores_[branch];
        const int shade = shadeOn(store);
        const int sleeps =
            int{shade >= leastShade} & int{hungerOf(store) > shortestSleep * sunlight_.gains[shade]};
        awake_[kept] = drowsy_[drowsy] = branch;
        kept += 1 - sleeps;
        drowsy += sleeps;
    }
    awake_.resize(kept);
    for (const BranchId branch : std::span(drowsy_).first(drowsy)) {
        Store& store = stores_[branch];
        store.litThrough = static_cast<Season>(season_);
        const double gain = std::max(sunlight_.gains[shadeOn(store)], 0x1p-500);
        double& seasonsSafe = columns_[store.column].seasonsSafe;
        seasonsSafe = std::min(seasonsSafe, hungerOf(store) / gain);
    }
}

int Canopy::makeRoomAt(Cell place) {
    int above = 0;
    bool anySleeps = false;
    forEachDownTo(place + Cell{0, 1}, [&](int, const Life&, Store& store) {
        ++above;
        ++store.rank;
        anySleeps |= store.litThrough != never;
    });
    if (anySleeps)
        wakeDownTo(place);
    return above;
}

void Canopy::wakeDownTo(Cell lowest) {
    forEachDownTo(lowest, [&](int, const Life& life, Store& store) {
        replay_.add(store.food, life.born, std::min<int>(store.litThrough, season_));
        if (store.litThrough != never)
            awake_.push_back(life.id);
        store.litThrough = never;
    });
    replay_.runThrough(season_);
}

void Canopy::wakeAllInTheLight(int x) {
    Cell lowest{x, topOf(x) + 1};
    for (int lit = std::min(cellsIn(x), Sunlight::depth); lit > 0;
         lit -= plot_.at(lowest, season_) != nullptr)
        --lowest.y;
    wakeDownTo(lowest);
    columns_[x + reach_].seasonsSafe = std::numeric_limits<double>::infinity();
}

std::vector<double> Canopy::allFood() {
    for (int x = -reach_; x <= reach_; ++x)
        wakeDownTo({x, 0});
    std::vector<double> food(stores_.size());
    std::ranges::transform(stores_, food.begin(), &Store::food);
    return food;
}

void Canopy::remove(std::span<const Cell> places) {
    std::map<int, std::vector<Cell>> byColumn;
    for (const Cell place : places)
        byColumn[place.x].push_back(place);
    for (const auto& [x, gone] : byColumn) {
        // Afterwards the cells above would no longer tell the shade that there was.
        wakeDownTo({x, 0});
        for (const Cell place : gone)
            stores_[plot_.at(place, season_)->id] = {};
        Column left{.cells = cellsIn(x) - static_cast<int>(gone.size())};
        int rank = left.cells;
        forEachDownTo({x, 0}, [&](int y, const Life&, Store& store) {
            if (store.rank == 0)
                return;
            store.rank = static_cast<std::int16_t>(rank--);
            left.top = std::max(left.top, y);
        });
        columns_[x + reach_] = left;
    }
    std::erase_if(awake_, [&](BranchId branch) { return stores_[branch].rank == 0; });
}

} // namespace triptych::tree
