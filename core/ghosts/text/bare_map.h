#pragma once

#include "core/common/doubt.h"
#include "core/common/text.h"
#include "core/ghosts/house.h"

#include <vector>

namespace triptych::ghosts {

/// A house without a line `w h n`, whose rows must be told from blank lines and titles by their shape.
/// `lines` is at its first row that is not blank, and `top` at the start of the text. Throws InputError.
House readBareMap(LineReader top, LineReader& lines, std::vector<Doubt>& doubts);

/// Adds a doubt if the title that follows a house could have been one more row.
void doubtTitleBelow(const Line& lastRow, LineReader lines, std::vector<Doubt>& doubts);

} // namespace triptych::ghosts
