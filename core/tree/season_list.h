#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::tree {

inline constexpr std::size_t maxListedSeasons = 2001;

/// Reads `10 20 50`, `10,20,50` or `[10, 20, 50]`, keeping the order. Throws InputError.
std::vector<int> readSeasonList(std::string_view bytes);

/// `[10,20,50]`
std::string writeSeasonList(std::span<const int> seasons);

} // namespace triptych::tree
