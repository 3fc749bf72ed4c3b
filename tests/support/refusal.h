#pragma once

#include "core/common/input_error.h"

#include <string>

namespace triptych::test {

/// `LINE:COLUMN: message` for the InputError that `read` throws, or `accepted`.
template <typename Read>
std::string refusalOf(Read read) {
    try {
        read();
    } catch (const InputError& error) {
        return error.describe("").substr(1);
    }
    return "accepted";
}

} // namespace triptych::test
