#pragma once

#include "core/common/input_error.h"

#include <string>
#include <string_view>

namespace triptych {

// The JSON library keeps no positions and no depth limit; these functions supply both.

InputError errorAtOffset(std::string_view text, std::size_t offset, const std::string& message);

/// Where the value at a path such as `/cuts/0/season` begins, or 0 if there is none.
std::size_t offsetOfValue(std::string_view json, std::string_view path);

/// Throws InputError if brackets nest deeper than in any file of ours.
void refuseDeepNesting(std::string_view json);

} // namespace triptych
