#pragma once

#include "ui/frame/tab.h"
#include "ui/tiling/tiler.h"
#include "ui/widgets/result_banner.h"

namespace triptych::ui {

/// What the tiling tab says.
class TilingTexts {
public:
    static TabInfo tabInfo();
    /// What a booklet asks, and what it says of how the pieces move.
    static QString task(const tiling::Puzzle& puzzle);
    static QString motions(const tiling::PieceSet& set);
    static QString headline(const tiling::Puzzle& puzzle, const tiling::Result& solved);
    /// `result` may be null.
    static Verdict verdict(const tiling::Puzzle& puzzle, const tiling::Result* result, bool isWorking);
    /// `Fewest 6, most 7`, and among which kinds if not all are allowed.
    static QString evenness(const tiling::Counts& counts, const tiling::PieceSet& set);

private:
    static QString wordsForPacking(const tiling::Result& result);
};

} // namespace triptych::ui
