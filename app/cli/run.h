#pragma once

#include "app/cli/console.h"

#include <string>
#include <vector>

namespace triptych::cli {

/// Runs one command line, given without the program's name.
ExitCode run(std::vector<std::string> words, Console& console);

} // namespace triptych::cli
