#pragma once

#include "core/common/text.h"
#include "core/tiling/set_file.h"

namespace triptych::tiling {

/// What the line above a drawing says of its piece. The shape is left empty.
struct PieceHeading {
    PieceKind kind;
    /// Whether a word gave the kind its motion.
    bool hasMotion = false;
};

/// Throws InputError.
PieceHeading readPieceHeading(const Line& line);
bool isPieceHeading(const Line& line);

/// Obeys a line such as `Flips: no`, and says whether it was one. Throws InputError for a setting that sets
/// do not have, or a bad value.
bool readSetRule(const Line& line, SetRules& rules);

} // namespace triptych::tiling
