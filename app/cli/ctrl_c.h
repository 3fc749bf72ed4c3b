#pragma once

namespace triptych::cli {

/// From now on Ctrl+C acts as Stop. Pressed again a moment later, it ends the program.
void treatCtrlCAsStop();
bool wasCtrlCPressed();

/// While one lives there is no result to keep, as when waiting for input, so Ctrl+C ends the program at once.
class NothingToKeep {
public:
    NothingToKeep();
    NothingToKeep(const NothingToKeep&) = delete;
    NothingToKeep& operator=(const NothingToKeep&) = delete;
    ~NothingToKeep();
};

} // namespace triptych::cli
