#pragma once

#include "core/common/input_error.h"

#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

namespace triptych::test {

/// By the name of the reader.
using Fuzzers = std::map<std::string_view, std::function<void(std::string_view bytes)>>;

Fuzzers ghostsFuzzers();
Fuzzers tilingFuzzers();
Fuzzers treeFuzzers();

inline void require(bool condition) {
    if (!condition)
        std::abort();
}

inline bool hasPlace(const InputError& error) {
    return error.line() >= 1 && error.column() >= 1;
}

/// `read` may refuse the bytes with an InputError that has a place. Whatever it accepts must come back the
/// same through `write`.
template <typename Read, typename Write>
auto roundTrip(Read read, Write write) {
    return [=](std::string_view bytes) {
        std::optional<decltype(read(bytes))> value;
        try {
            value = read(bytes);
        } catch (const InputError& error) {
            return require(hasPlace(error));
        }
        require(read(write(*value)) == *value);
    };
}

} // namespace triptych::test
