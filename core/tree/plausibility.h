#pragma once

#include "core/tree/picture.h"
#include "core/tree/species.h"

namespace triptych::tree {

struct PictureFault {
    enum class Kind {
        NoGround,
        Unreachable, ///< No pattern grows it from a branch that the trunk reaches.
        TooFar,      ///< They lie more patterns from the trunk than there were seasons.
        FruitWithRoom,
        Vanished, ///< They are gone or changed since the picture before.
    };

    Kind kind = Kind::NoGround;
    std::vector<Cell> cells;
    /// Those that would be right if these were.
    std::vector<Cell> dependants;
    std::string text;
};

/// What no tree of a species can show, whatever its random picks. `earlier` may be null.
///
/// An offshoot is born at least a season after its parent, so a breadth-first search along the patterns must
/// reach every cell within as many steps as there were seasons. Cells never go, so a fruit, which had no room
/// when it ripened, has none now. Hence no real tree fails.
std::vector<PictureFault> findFaults(const Picture& picture, const Picture* earlier, const Species& species);

} // namespace triptych::tree
