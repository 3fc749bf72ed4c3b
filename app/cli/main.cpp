#include "app/cli/run.h"
#include "app/cli/stop_signals.h"
#include "app/cli/terminal.h"

#include <iostream>

int main(int argc, char** argv) {
    triptych::cli::treatSignalsAsStop();
    triptych::cli::Console console(std::cin, std::cout, std::cerr, triptych::cli::isStandardErrorATerminal(),
                                   triptych::cli::standardTerminal);
    const triptych::cli::ExitCode code = triptych::cli::run({argv + 1, argv + argc}, console);
    triptych::cli::endIfSignalled();
    return static_cast<int>(code);
}
