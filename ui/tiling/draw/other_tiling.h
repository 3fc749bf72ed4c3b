#pragma once

#include "core/tiling/any_pieces.h"
#include "ui/frame/derived.h"

#include <QCoreApplication>

namespace triptych::ui {

/// A board, and the tilings of it that must not come again.
using SeenTilings = std::pair<tiling::SeededPuzzle, std::vector<tiling::Tiles>>;

/// What Another finds: a best tiling that has not been on screen since the board last changed.
class OtherTiling : public Derived<SeenTilings, tiling::Answer> {
    Q_DECLARE_TR_FUNCTIONS(OtherTiling)

public:
    OtherTiling();

    void follow(const tiling::SeededPuzzle& board);
    void findBesides(const tiling::Tiles& shown);
    /// Empty unless a search has ended without one.
    QString whyNone() const;

private:
    SeenTilings seen_;
};

} // namespace triptych::ui
