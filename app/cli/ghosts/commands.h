#pragma once

#include "app/cli/command.h"

namespace triptych::cli {

Command solveHousesCommand();

Command generateHousesCommand();

} // namespace triptych::cli
