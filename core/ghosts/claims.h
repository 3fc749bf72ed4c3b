#pragma once

#include "core/common/confidence.h"
#include "core/common/doubt.h"

#include <optional>
#include <string_view>
#include <vector>

namespace triptych::ghosts {

/// The line that somebody's program printed for a house.
struct Claim {
    static constexpr int mostSteps = 999'999'999;

    /// Nothing if it says that there is no plan.
    std::optional<int> steps;
    /// The output ended before this house, or skipped it.
    bool isMissing = false;

    friend bool operator==(const Claim&, const Claim&) = default;
};

/// One for each of so many houses: numbers, `impossible` or `-1`, perhaps after labels such as `Case #2:`.
/// Other lines are passed over with a note. Throws InputError.
Doubted<std::vector<Claim>> readClaims(std::string_view bytes, int houses);
Confidence confidenceInClaims(std::string_view bytes);

} // namespace triptych::ghosts
