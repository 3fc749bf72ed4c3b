#include "app/cli/terminal.h"

#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace triptych::cli {
namespace {

std::string_view environmentVariable(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets a variable
    return value ? value : "";
}

} // namespace

std::optional<Console::Terminal> standardTerminal() {
    constexpr int standardOutput = 1;
    if (isatty(standardOutput) == 0 || environmentVariable("TERM") == "dumb")
        return std::nullopt;
    Console::Terminal terminal{.hasColour = environmentVariable("NO_COLOR").empty()};
#ifdef TIOCGWINSZ
    if (winsize size{}; ioctl(standardOutput, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0)
        terminal.size = {size.ws_col, size.ws_row};
#endif
    return terminal;
}

bool isStandardErrorATerminal() {
    constexpr int standardError = 2;
    return isatty(standardError) != 0;
}

} // namespace triptych::cli
