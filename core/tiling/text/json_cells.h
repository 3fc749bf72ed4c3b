#pragma once

#include "core/tiling/piece.h"

#include <nlohmann/json.hpp>

namespace triptych::tiling {

using Json = nlohmann::ordered_json;

/// `[[x, y], …]`
inline Json jsonOf(const Cells& cells) {
    Json list = Json::array();
    for (const Cell cell : cells)
        list.push_back({cell.x, cell.y});
    return list;
}

} // namespace triptych::tiling
