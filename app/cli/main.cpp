#include "app/cli/ctrl_c.h"
#include "app/cli/run.h"
#include "app/cli/terminal.h"

#include <iostream>

int main(int argc, char** argv) {
    triptych::cli::treatCtrlCAsStop();
    triptych::cli::Console console(std::cin, std::cout, std::cerr, triptych::cli::isStandardErrorATerminal(),
                                   triptych::cli::standardTerminal);
    return static_cast<int>(triptych::cli::run({argv + 1, argv + argc}, console));
}
