#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/failure.h"

#include <string>
#include <vector>

namespace triptych::cli {

/// A subcommand, described without the option parser's heavy header.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    ExitCode (*run)(const Arguments&, Console&) = nullptr;
};

Command ghostsCommand();
Command generateCommand();
Command tileCommand();
Command treeCommand();

} // namespace triptych::cli
