#pragma once

#include "core/common/input_error.h"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace triptych::test {

/// The body of a fuzzer. `read` may refuse the bytes with an InputError that has a place; whatever it
/// accepts must come back the same through `write`.
template <typename Read, typename Write>
int fuzzRoundTrip(const std::uint8_t* data, std::size_t size, Read read, Write write) {
    std::optional<decltype(read(std::string_view{}))> value;
    try {
        value = read(std::string_view(reinterpret_cast<const char*>(data), size));
    } catch (const InputError& error) {
        if (error.line() < 1 || error.column() < 1)
            std::abort();
        return 0;
    }
    if (!(read(write(*value)) == *value))
        std::abort();
    return 0;
}

} // namespace triptych::test
