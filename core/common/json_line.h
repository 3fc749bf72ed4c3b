#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace triptych {

using Json = nlohmann::ordered_json;

/// Without a line end.
inline std::string inJson(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// One line of output, with what the readers said of the input, if anything.
inline std::string lineOf(Json json, const std::vector<std::string>& notes = {}) {
    if (!notes.empty())
        json["notes"] = notes;
    return inJson(json) + '\n';
}

} // namespace triptych
