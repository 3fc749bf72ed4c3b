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

/// With what the readers said of the input, if anything.
inline std::string lineOf(Json json, const std::vector<std::string>& notes) {
    if (!notes.empty())
        json["notes"] = notes;
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace triptych::tiling
