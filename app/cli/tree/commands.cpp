#include "app/cli/command.h"

namespace triptych::cli {

std::vector<Command> treeCommands() {
    return {};
}

} // namespace triptych::cli
