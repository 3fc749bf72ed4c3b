#pragma once

#include "core/tiling/text/grid_reader.h"

namespace triptych::tiling {

/// The puzzle that a drawing sets. Letters among free cells become its pins, and those of a finished grid are
/// set aside. Throws InputError for pins that are no whole pieces.
Puzzle puzzleOf(const Drawing& drawing, Choices& choices);

} // namespace triptych::tiling
