#include "app/cli/command.h"

namespace triptych::cli {

std::vector<Command> tilingCommands() {
    return {};
}

} // namespace triptych::cli
