#pragma once

#include "app/cli/run.h"

#include <sstream>

namespace triptych::test {

struct CliRun {
    int exitCode = 0;
    std::string out;
    std::string err;
};

inline CliRun runCli(std::vector<std::string> words, const std::string& input = {},
                     const cli::Console::TerminalFinder& terminal = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    cli::Console console(in, out, err, false, terminal);
    const cli::ExitCode code = cli::run(std::move(words), console);
    return {static_cast<int>(code), out.str(), err.str()};
}

} // namespace triptych::test
