#pragma once

#include "core/common/confidence.h"
#include "core/tree/species.h"

// A species as text: `Species: NAME`, then `Light:`, `Share:` and `Cost:` with a number each, and a line such
// as `Pattern: upright -1 1 flat 3` for each pattern, with its parent, dx, dy, offshoot and weight.
namespace triptych::tree {

inline constexpr std::size_t maxSpeciesNameBytes = 120;

Confidence confidenceInSpecies(std::string_view text);

/// Throws InputError.
NamedSpecies readSpeciesFile(std::string_view bytes);
/// The name must be one line.
std::string writeSpeciesFile(const NamedSpecies& named);

} // namespace triptych::tree
