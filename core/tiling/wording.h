#pragma once

#include "core/tiling/solve.h"

namespace triptych::tiling {

// Facts in English. The searches build no sentences.

/// One sentence, and the cells that it is about.
Reason reasonFor(const Fact& fact, const PieceSet& set);
/// A sentence that names the pieces which a packing leaves out; empty if there are none.
std::string wordsForLeftOut(const Result& result);
std::string whyUncounted(Limit limit, std::size_t memoryBytes);
/// `(3,4)`
std::string placeOf(Cell cell);

inline constexpr std::string_view onlyFlipsAreMissing = "It can be done if the pieces may flip.";

} // namespace triptych::tiling
