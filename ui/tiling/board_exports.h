#pragma once

#include "core/tiling/count.h"
#include "ui/frame/tab.h"
#include "ui/tiling/tiler.h"

namespace triptych::ui {

/// The texts that the tiling tab exports.
class BoardExports {
public:
    static QString setTitle() { return tr("Piece Set"); }
    static std::vector<TextExport> all(const TilingDocument& document, const Tiler& tiler,
                                       tiling::Which which);
};

} // namespace triptych::ui
