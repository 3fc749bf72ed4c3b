#pragma once

#include "app/cli/command.h"

namespace triptych::cli {

Command solveHousesCommand();

Command generateHousesCommand();
/// What `check` does with a number for each house.
ExitCode checkClaims(const Arguments& arguments, Console& console);

} // namespace triptych::cli
