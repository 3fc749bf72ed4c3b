#pragma once

#include "core/common/json_line.h"
#include "core/tiling/writing.h"

namespace triptych::tiling {

/// `[[x, y], …]`
Json jsonOf(const Cells& cells);
/// By the kinds' names.
Json jsonOf(const Counts& counts, const PieceSet& set);
/// What writeJson() writes.
Json jsonOf(const Result& result, const JsonExtras& extras);

} // namespace triptych::tiling
