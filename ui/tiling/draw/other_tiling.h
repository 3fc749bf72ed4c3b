#pragma once

#include "core/tiling/saved_boards.h"
#include "ui/frame/derived.h"

namespace triptych::ui {

/// A board, and the tilings of it that must not come again.
using SeenTilings = std::pair<tiling::SavedBoard, std::vector<tiling::Pieces>>;

/// What Another finds: a best tiling that has not been on screen since the board last changed.
class OtherTiling : public Derived<SeenTilings, tiling::Result> {
public:
    OtherTiling();

    void follow(const tiling::SavedBoard& board);
    void findBesides(const tiling::Pieces& shown);
    /// Empty unless a search has ended without one.
    QString whyNone() const;

private:
    SeenTilings seen_;
};

} // namespace triptych::ui
