#pragma once

#include "core/common/text.h"
#include "core/ghosts/text/path_collector.h"

namespace triptych::ghosts {

/// Makes an error at a part of the moves.
using BlameOfMove = std::function<InputError(std::string_view part, const std::string& message)>;

/// Fills the path that was begun last, from (0,0), with moves such as `2rdur`. `down` is where `d` leads.
void addMoves(std::string_view moves, int down, PathCollector& paths, const BlameOfMove& blameAt);

} // namespace triptych::ghosts
