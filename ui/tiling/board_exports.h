#pragma once

#include "ui/frame/tab.h"
#include "ui/tiling/tiler.h"

#include <QCoreApplication>

namespace triptych::ui {

/// The texts that the tiling tab exports.
class BoardExports {
    Q_DECLARE_TR_FUNCTIONS(BoardExports)

public:
    static QString setTitle() { return tr("Piece Set"); }
    static std::vector<TextExport> all(const TilingDocument& document, const Tiler& tiler);
};

} // namespace triptych::ui
