#pragma once

#include "core/tree/sparse_grid.h"
#include "core/tree/species.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <unordered_map>
#include <vector>

namespace triptych::tree {

/// Branches are numbered in the order of their birth; the trunk is 0.
using BranchId = std::int32_t;
inline constexpr BranchId noBranch = -1;

using Season = std::int16_t;
inline constexpr Season never = std::numeric_limits<Season>::max();

/// The cells that an offshoot can stand on, seen from its parent.
inline constexpr std::array<Cell, 8> neighbours{
    {{-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// The life of one branch: all that it takes to draw its cell in any season.
struct Life {
    BranchId id = noBranch;
    Season born = never;
    Season ripened = never;
    Season cut = never;
    Glyph glyph = Glyph::Upright;
    /// Which of its parent's `neighbours` it stands on.
    std::uint8_t side : 7 = 0;
    /// Whether a branch that was cut stood here before.
    bool hasPredecessor : 1 = false;

    bool standsIn(int season) const { return (int{born <= season} & int{cut > season}) != 0; }
    bool isFruit(int season) const { return ripened <= season; }
    char symbol(int season) const { return isFruit(season) ? fruitSymbol : symbolOf(glyph); }
};

/// Every life that has stood on each place. A tree spreads by at most one cell a season, which bounds its
/// reach.
class Plot {
public:
    /// The lowest and the highest that any cell of a column has ever been.
    struct Span {
        int bottom = std::numeric_limits<int>::max();
        int top = -1;
    };

    explicit Plot(int seasons) : reach_(seasons + 1), latest_(reach_), spans_(2 * reach_ + 1) {}

    int reach() const { return reach_; }
    Span spanOf(int x) const { return spans_[x + reach_]; }
    std::size_t bytes() const { return latest_.bytes() + predecessors_.size() * 4 * sizeof(Life); }

    /// Who stands on any place at the end of `season`, or null.
    const Life* at(Cell place, int season) const {
        const Life& life = candidateAt(place, season);
        return life.standsIn(season) ? &life : nullptr;
    }
    /// The only life that can stand there then, and perhaps a blank one. A loop over many places can test it
    /// without a branch, and so need not wait for each one's memory in turn.
    const Life& candidateAt(Cell place, int season) const {
        static constexpr Life blank;
        const bool isInReach = place.x >= -reach_ && place.x <= reach_ && place.y >= 0 && place.y <= reach_;
        const Life* newest = isInReach ? latest_.find(place) : nullptr;
        return newest ? lastBornBy(season, *newest) : blank;
    }

    /// The plot is made of bands of rows, which are quick to walk over and can be given to several threads.
    int bands() const { return latest_.bands(); }
    /// Calls `visit(place, life)` for all that stand in a band at the end of `season`.
    template <typename Visit>
    void forEachIn(int band, int season, const Visit& visit) const {
        latest_.forEachIn(band, [&](Cell place, const Life& newest) {
            if (const Life& life = lastBornBy(season, newest); life.standsIn(season))
                visit(place, life);
        });
    }

    /// How many cells stand above a place at the end of `season`.
    int shadeAt(Cell place, int season) const {
        int shade = 0;
        for (int y = std::max(place.y + 1, spanOf(place.x).bottom); y <= spanOf(place.x).top; ++y)
            shade += at({place.x, y}, season) != nullptr;
        return shade;
    }

    Life& latest(Cell place) { return latest_[place]; }

    void cut(Cell place, Season season) {
        latest_[place].cut = season;
        hasCuts_ = true;
    }

    /// Whoever stood there must have been cut.
    void plant(Cell place, BranchId id, Season born, Glyph glyph, std::uint8_t side) {
        Life& life = latest_[place];
        // Writing without reading does not wait for the memory.
        const bool hasPredecessor = hasCuts_ && life.id != noBranch;
        if (hasPredecessor)
            predecessors_.emplace(id, life);
        life = {id, born, never, never, glyph, static_cast<std::uint8_t>(side & 0x7F), hasPredecessor};
        Span& span = spans_[place.x + reach_];
        span = {std::min(span.bottom, place.y), std::max(span.top, place.y)};
    }

private:
    /// Or else the first.
    const Life& lastBornBy(int season, const Life& newest) const {
        const Life* life = &newest;
        while (life->hasPredecessor && life->born > season) [[unlikely]]
            life = &predecessors_.at(life->id);
        return *life;
    }

    int reach_;
    SparseGrid<Life> latest_;
    bool hasCuts_ = false;
    /// By the branch that took their place.
    std::unordered_map<BranchId, Life> predecessors_;
    std::vector<Span> spans_;
};

} // namespace triptych::tree
