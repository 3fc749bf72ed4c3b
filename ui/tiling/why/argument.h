#pragma once

#include "core/tiling/insight/arguments.h"
#include "core/tiling/wording.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// What can be said of a board without solving it.
struct Evidence {
    std::vector<tiling::SealedRegion> regions;
    /// For a tiling with the seven.
    std::optional<tiling::ForcedChain> chain;
};

Evidence evidenceOf(const tiling::Puzzle& puzzle, const Budget& budget);

/// One thing to see about a board: a picture, a few figures, and what follows from them.
struct Argument {
    QString title;
    /// It is the one behind the answer's reason.
    bool isDecisive = false;
    QString text;
    std::vector<BarList::Bar> bars;
    /// Over the board.
    Layers layers;
    std::vector<Legend::Item> legend;
    /// What happens at each step of its timeline, from step 0; none if it stands still.
    QStringList steps;
};

/// All that apply, the decisive one first.
std::vector<Argument> argumentsFor(const tiling::Puzzle& puzzle, const tiling::Result& answer,
                                   const Evidence& evidence);

} // namespace triptych::ui
