#pragma once

#include <string>
#include <string_view>

namespace triptych::tiling {

/// Decodes a text, and puts the plain grid in the place of each that writeOutlinedGrid() drew. Empty lines
/// under it keep the later lines' numbers. Throws InputError.
std::string withoutOutlines(std::string_view bytes);

} // namespace triptych::tiling
