#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace triptych {

// The JSON library keeps no positions, and builds all that it reads. These functions look at the text
// instead.

/// Where the value at a path such as `/cuts/0/season` begins.
std::optional<std::size_t> offsetOfValue(std::string_view json, std::string_view path);

/// The most entries that any list of this name may have.
struct ListLimit {
    std::string_view key;
    std::size_t entries;
};

/// Strings, numbers, lists and objects, keys included. No document of 64 MiB that we indent has more.
inline constexpr std::size_t maxJsonValues = 6'000'000;

/// Throws InputError for a list past its limit, for more than maxJsonValues, or for brackets that nest deeper
/// than in any file of ours.
void refuseOversized(std::string_view json, std::span<const ListLimit> limits);

} // namespace triptych
