#pragma once

#include "app/cli/console.h"

namespace triptych::cli {

/// The terminal that this process's standard output is, as it is just now.
std::optional<Console::Terminal> standardTerminal();
bool isStandardErrorATerminal();

} // namespace triptych::cli
