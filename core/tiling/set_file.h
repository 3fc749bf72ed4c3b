#pragma once

#include "core/common/confidence.h"
#include "core/common/doubt.h"
#include "core/tiling/piece_set.h"

namespace triptych::tiling {

// A set file has for each piece a line with its name, perhaps its copies (`2`, `0..3`, `1..` or `*`), its
// motion and its colour (`#4fd2e8`), and under that its drawing. The reader also takes drawings without
// names, drawings in letters, and arrays of 0 and 1.

/// What the lines `Flips:` and `Turns:` say, or an option in their place. A piece's own word still holds.
struct SetRules {
    std::optional<bool> flips;
    std::optional<bool> turns;

    /// For a set that was not read from a file.
    PieceSet appliedTo(const PieceSet& set) const;
};

/// Throws InputError.
Doubted<PieceSet> readSet(std::string_view bytes, const SetRules& overriding = {});
std::string writeSet(const PieceSet& set);

/// How sure the reader is that a text is meant for it, rather than a board under a title.
Confidence confidenceInSet(std::string_view bytes);

/// What keeps a text from being a name, or cells from being a piece; nothing if all is well.
std::optional<std::string> faultOfName(std::string_view name);
std::optional<std::string> faultOfShape(const Cells& cells);

/// `2`, `0..3`, `1..` or `*`.
std::string writeCopies(const PieceKind& kind);
/// `free`, `one-sided` or `fixed`.
std::string_view wordFor(Motion motion);
std::optional<Motion> motionNamed(std::string_view word);

} // namespace triptych::tiling
