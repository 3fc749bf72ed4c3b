#pragma once

#include "core/common/meter.h"
#include "core/ghosts/house.h"

#include <optional>

namespace triptych::ghosts {

/// Measures ways as a MovingAI scenario does: a diagonal move is the square root of 2 long, and needs both
/// cells beside it free. It is A*, guided by the length without walls.
class OctileRuler {
public:
    explicit OctileRuler(const House& house);

    /// Nothing if there is no way, or the meter's budget has expired.
    std::optional<double> between(Cell from, Cell to, Meter& meter);

private:
    const House& house_;
    Grid<double> lengths_;
    /// Those that the last search gave a length.
    std::vector<Cell> reached_;
};

} // namespace triptych::ghosts
