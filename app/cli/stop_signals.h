#pragma once

namespace triptych::cli {

/// From now on Ctrl+C and SIGTERM act as Stop. Another a moment later ends the program.
void treatSignalsAsStop();
bool wasStopSignalled();
/// Ends the program by the signal that stopped it, if one did, so that a shell's loop stops too.
void endIfSignalled();

/// While one lives there is no result to keep, as when waiting for input, so a signal ends the program at
/// once.
class NothingToKeep {
public:
    NothingToKeep();
    NothingToKeep(const NothingToKeep&) = delete;
    NothingToKeep& operator=(const NothingToKeep&) = delete;
    ~NothingToKeep();
};

} // namespace triptych::cli
