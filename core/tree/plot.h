#pragma once

#include "core/common/grid.h"
#include "core/tree/species.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace triptych::tree {

/// Branches are numbered in the order of their birth; the trunk is 0.
using BranchId = std::int32_t;
inline constexpr BranchId noBranch = -1;

using Season = std::int16_t;
inline constexpr Season never = std::numeric_limits<Season>::max();

/// The life of one branch: all that it takes to draw its cell in any season.
struct Life {
    BranchId id = noBranch;
    /// The cut branch that stood here before, as an index into its column's `buried`; or -1.
    std::int32_t predecessor = -1;
    Season born = never;
    Season ripened = never;
    Season cut = never;
    Glyph glyph = Glyph::Upright;

    bool isFruit(int season) const { return ripened <= season; }
    char symbol(int season) const { return isFruit(season) ? fruitSymbol : symbolOf(glyph); }
};

/// Every life that one column has held, from its lowest to its highest.
class Column {
public:
    int bottom() const { return bottom_; }
    int top() const { return bottom_ + static_cast<int>(latest_.size()) - 1; }

    /// Who stands at height `y` at the end of `season`, or null.
    const Life* at(int y, int season) const {
        if (y < bottom_ || y > top())
            return nullptr;
        const Life* life = &latest_[y - bottom_];
        while (life->born > season) {
            if (life->predecessor < 0)
                return nullptr;
            life = &buried_[life->predecessor];
        }
        return life->cut > season ? life : nullptr;
    }

    /// How many cells stand above height `y` at the end of `season`.
    int shadeAt(int y, int season) const {
        int shade = 0;
        for (int above = y + 1; above <= top(); ++above)
            shade += at(above, season) != nullptr;
        return shade;
    }

    Life& latest(int y) { return latest_[y - bottom_]; }

    /// Whoever stood at height `y` must have been cut.
    void plant(int y, Life life) {
        if (latest_.empty())
            bottom_ = y;
        if (y < bottom_) {
            latest_.insert(latest_.begin(), bottom_ - y, Life{});
            bottom_ = y;
        }
        if (y > top())
            latest_.resize(y - bottom_ + 1);
        life.predecessor = latest(y).id == noBranch ? -1 : static_cast<std::int32_t>(buried_.size());
        if (life.predecessor >= 0)
            buried_.push_back(latest(y));
        latest(y) = life;
    }

    std::size_t bytes() const { return (latest_.capacity() + buried_.capacity()) * sizeof(Life); }

private:
    int bottom_ = 0;
    std::vector<Life> latest_;
    std::vector<Life> buried_;
};

/// The space that a tree grows in. A tree spreads by at most one cell a season, which bounds its reach.
class Plot {
public:
    explicit Plot(int seasons) : reach_(seasons + 1), columns_(2 * reach_ + 1) {}

    int reach() const { return reach_; }
    Column& column(int x) { return columns_[x + reach_]; }
    const Column& column(int x) const { return columns_[x + reach_]; }

    const Life* at(Cell place, int season) const {
        return place.x < -reach_ || place.x > reach_ ? nullptr : column(place.x).at(place.y, season);
    }

private:
    int reach_;
    std::vector<Column> columns_;
};

} // namespace triptych::tree
