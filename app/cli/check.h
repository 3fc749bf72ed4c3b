#pragma once

#include "app/cli/command.h"
#include "core/common/confidence.h"

namespace triptych::cli {

/// One puzzle's part of `check`.
struct Checker {
    /// That of its documents.
    std::string kind;
    /// For messages: `grids of letters`, `boards`.
    std::string answers;
    std::string puzzles;
    /// Beyond ANSWER, FILE, --read-as, --json and the limits. One that no other checker has chooses this one.
    std::vector<Option> options;
    Confidence (*confidenceInAnswer)(std::string_view bytes) = nullptr;
    Confidence (*confidenceInPuzzle)(std::string_view bytes) = nullptr;
    ExitCode (*run)(const Arguments&, Console&) = nullptr;
};

Checker ghostsChecker();
Checker tilingChecker();
Checker treeChecker();

/// Hands the answer to the checker that the options, FILE or else the answer itself is meant for.
Command checkCommand();

} // namespace triptych::cli
