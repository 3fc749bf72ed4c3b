#pragma once

#include "core/tiling/insight/play.h"
#include "ui/tiling/play/game.h"
#include "ui/widgets/result_banner.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// How a game stands, in words and in marks on the board.
struct BoardStanding {
    /// Whether the board is full or, for a fit, all the pieces lie.
    bool isOver() const {
        return puzzle.isFitting() ? game.piecesOwed(puzzle) == 0 : game.bareCells(puzzle) == 0;
    }
    bool isWonAtPar() const;
    /// Unless `isLive`, it gives nothing away before the board is full.
    Verdict verdict(bool isLive) const;
    /// Why the marked pieces must go, and why a clue's piece is the one, in a sentence or two.
    QString whyOffCourse() const;
    QString whyThere(const tiling::Clue& clue) const;
    /// The pieces that must go, and the cells that cannot be covered.
    Layers marks() const;
    /// The proof by cases that the board cannot be finished, if there is one to follow.
    std::optional<Chart> cases() const;

    const tiling::Puzzle& puzzle;
    const BoardGame& game;
    /// Either is null while it is not known.
    const tiling::Result* best = nullptr;
    const tiling::Prospect* prospect = nullptr;

private:
    QString headline() const;
    Verdict finalVerdict() const;
    Verdict liveVerdict() const;
    /// The cells of the reason, if they are few enough to point at.
    std::vector<Cell> trouble() const;
};

} // namespace triptych::ui
