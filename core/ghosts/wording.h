#pragma once

#include "core/common/grid.h"

#include <string>

namespace triptych::ghosts {

/// `(3,4)`
inline std::string cellName(Cell cell) {
    return '(' + std::to_string(cell.x) + ',' + std::to_string(cell.y) + ')';
}

} // namespace triptych::ghosts
