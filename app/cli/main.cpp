#include "app/cli/ctrl_c.h"
#include "app/cli/run.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
    triptych::cli::treatCtrlCAsStop();
    constexpr int standardError = 2;
    triptych::cli::Console console(std::cin, std::cout, std::cerr, isatty(standardError) != 0);
    return static_cast<int>(triptych::cli::run({argv + 1, argv + argc}, console));
}
