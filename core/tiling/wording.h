#pragma once

#include "core/tiling/facts.h"

#include <string>

// Facts in English. The searches build no sentences.
namespace triptych::tiling {

/// The sentence, and the cells that it is about.
Reason reasonFor(const Fact& fact);

std::string whyUncounted(Limit limit, std::size_t memoryBytes);

/// For any piece; as a Fact, a misfit is a pin.
std::string sentenceOf(const Misfit& misfit);

} // namespace triptych::tiling
