#pragma once

#include "core/common/text.h"
#include "core/tiling/puzzle.h"
#include "core/tiling/text/choices.h"

#include <optional>

namespace triptych::tiling {

/// Reads a matrix of 0 and 1, with or without brackets, if one begins at `data`, a view into the first of
/// `lines`. Two columns are left to be read as holes, unless `choices` says otherwise. Throws InputError.
std::optional<Board> readMatrix(LineReader& lines, std::string_view data, Choices& choices);

} // namespace triptych::tiling
