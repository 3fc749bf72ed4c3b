#pragma once

#include "core/tiling/saved_boards.h"
#include "ui/frame/derived.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// Tells whether making a hole of the hovered cell, or clearing it, would give a board that has a tiling.
class ToggleHint : public Derived<tiling::Puzzle, std::optional<bool>> {
public:
    ToggleHint();

    void hover(const tiling::Puzzle& puzzle, std::optional<Cell> place);

    /// For the status bar; empty while it is not known.
    QString words() const;
    /// A tick by the cell, if the answer is yes.
    Layers marks() const;

private:
    std::optional<bool> givesTiling() const { return value() ? *value() : std::nullopt; }

    Cell place_;
    bool isHole_ = false;
};

} // namespace triptych::ui
