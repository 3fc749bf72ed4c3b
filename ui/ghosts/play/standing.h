#pragma once

#include "ui/widgets/result_banner.h"

namespace triptych::ui {

/// How a game stands against par.
struct Standing {
    int steps = 0;
    bool isWon = false;
    /// Of the house's own solve.
    Status status = Status::Unknown;
    /// The steps of its best plan, if it has one.
    int par = 0;
    /// After each of the player's steps, from 0: the fewest in which the whole game can still end, where
    /// that is proved. It never falls.
    std::vector<std::optional<int>> bestEnds;
    bool isBeingChecked = false;

    /// Those that are known to have cost a step.
    std::vector<int> slips() const;
    /// `isLive` is whether to tell how it stands before the end.
    Verdict verdict(bool isLive) const;

private:
    Verdict finalVerdict(const QString& headline) const;
    QString sinceWhen() const;
};

} // namespace triptych::ui
