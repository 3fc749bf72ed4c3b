#pragma once

#include "core/common/text.h"
#include "core/tiling/puzzle.h"
#include "core/tiling/text/choices.h"

#include <optional>

namespace triptych::tiling {

/// Reads a shape drawn in `#` or `X` on blank space, if one begins at `lines`. Its rows need not be of one
/// length. Throws InputError.
std::optional<Board> readOutline(LineReader& lines, Choices& choices);

} // namespace triptych::tiling
