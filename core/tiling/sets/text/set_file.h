#pragma once

#include "core/common/confidence.h"
#include "core/common/doubt.h"
#include "core/tiling/sets/piece_set.h"

#include <string_view>

// A set file has for each piece a line with its name, perhaps its copies (`2`, `0..3`, `1..` or `*`) and
// perhaps its colour (`#4fd2e8`), and under that its drawing. It does not say whether pieces flip.
namespace triptych::tiling::sets {

/// Throws InputError.
Doubted<PieceSet> readSet(std::string_view bytes);
std::string writeSet(const PieceSet& set);

/// How sure the reader is that a text is meant for it, rather than a board under a title.
Confidence confidenceInSet(std::string_view bytes);

/// What keeps a text from being a name, or cells from being a piece; nothing if all is well.
std::optional<std::string> faultOfName(std::string_view name);
std::optional<std::string> faultOfShape(const Shape& cells);

/// `2`, `0..3`, `1..` or `*`.
std::string writeCopies(const PieceKind& kind);

} // namespace triptych::tiling::sets
