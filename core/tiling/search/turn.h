#pragma once

#include "core/common/meter.h"
#include "core/common/reported_turn.h"

namespace triptych::tiling {

/// Runs one turn of a method that looks for a tiling, and reports what it decided.
template <typename Search>
Decision takeTurn(const Meter& meter, std::string_view method, const Search& search) {
    ReportedTurn turn(meter.budget(), method);
    const Decision decision = search();
    if (decision != Decision::Undecided)
        turn.found(decision == Decision::Found ? "a tiling" : "a refutation");
    return decision;
}

} // namespace triptych::tiling
