#include "app/cli/command.h"

namespace triptych::cli {

std::vector<Command> ghostsCommands() {
    return {};
}

} // namespace triptych::cli
