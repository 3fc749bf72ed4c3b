#pragma once

#include "app/cli/command.h"

namespace triptych::cli {

/// What `check` does with a number for each house.
ExitCode checkClaims(const Arguments& arguments, Console& console);

} // namespace triptych::cli
