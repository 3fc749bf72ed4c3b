#pragma once

#include "core/tiling/piece_set.h"

#include <string_view>

namespace triptych::tiling {

struct NamedSet {
    std::string_view name;
    PieceSet set;
};

/// The sets that come with the program. The first is the seven.
const std::vector<NamedSet>& namedSets();
/// Without making the sets, which takes longer than many a solve.
std::vector<std::string_view> setNames();
std::optional<PieceSet> setNamed(std::string_view name);

} // namespace triptych::tiling
