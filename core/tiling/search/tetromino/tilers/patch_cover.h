#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/model/layout.h"

#include <functional>

namespace triptych::tiling {

/// Exact cover with secondary items (Knuth 2000): a complete search for pieces that cover some required cells
/// and may reach into any other uncovered ones. Each step takes a placement or rules it out, so nothing is
/// missed. It branches on the cell with the fewest placements for its share of past failures (dom/wdeg;
/// Boussemart and others 2004), so it homes in on a local contradiction however large the patch.
class PatchCover {
public:
    /// Placements with a lower price are tried first.
    using Price = std::function<int(Placement)>;

    PatchCover(const Field& field, Meter& meter)
        : field_(field), meter_(meter), numbers_(field.extent(), -1) {}

    /// Changes `layout` only if the decision is Found. The required cells must be uncovered.
    Decision cover(Layout& layout, std::span<const int> required, Work effort, const Price& price = {});

private:
    struct Option {
        Placement placement;
        std::array<int, 4> spots;
        bool isAlive = true;
    };
    struct Spot {
        int cell = 0;
        int alive = 0;
        int failures = 1;
        bool isCovered = false;
    };
    struct Choice {
        int option;
        std::size_t killedBefore;
    };

    int spotFor(int cell);
    void listOptions(const Layout& layout, std::span<const int> required);
    std::optional<int> tightestSpot(std::size_t requiredCount) const;
    int cheapestOption(int spot, const Price& price) const;
    void kill(int option);
    void take(int option, Layout& layout);
    int takeBack(Layout& layout);

    const Field& field_;
    Meter& meter_;
    std::vector<int> numbers_;
    /// The required cells come first.
    std::vector<Spot> spots_;
    std::vector<std::vector<int>> optionsOver_;
    std::vector<Option> options_;
    std::vector<int> killed_;
    std::vector<Choice> choices_;
};

} // namespace triptych::tiling
