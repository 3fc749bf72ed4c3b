#pragma once

#include "ui/frame/tab.h"
#include "ui/tiling/tiler.h"
#include "ui/widgets/result_banner.h"

#include <QCoreApplication>

namespace triptych::ui {

/// What the tiling tab says.
class TilingTexts {
    Q_DECLARE_TR_FUNCTIONS(TilingTexts)

public:
    static TabInfo tabInfo();
    /// `result` may be null.
    static Verdict verdict(const tiling::SeededPuzzle& board, const tiling::Answer* result, bool isWorking);
    /// `Fewest 6, most 7`, and among which kinds if not all are allowed.
    static QString evenness(const tiling::Counts& counts, tiling::KindSet kinds);

private:
    static QString wordsFor(const tiling::Packing& packing);
};

} // namespace triptych::ui
