#include "app/cli/ghosts/commands.h"

namespace triptych::cli {

std::vector<Command> ghostsCommands() {
    return {solveHousesCommand(), generateHousesCommand()};
}

} // namespace triptych::cli
