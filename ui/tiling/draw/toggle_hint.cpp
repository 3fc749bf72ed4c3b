#include "ui/tiling/draw/toggle_hint.h"

#include "ui/tiling/board_edits.h"
#include "ui/tiling/board_layers.h"

namespace triptych::ui {

ToggleHint::ToggleHint()
    : Derived({.work =
                   [](const tiling::Puzzle& puzzle, const Task& task) {
                       return isSolvable(puzzle, task.budget.within(std::chrono::seconds(2)));
                   },
               .pause = std::chrono::milliseconds(20)}) {}

void ToggleHint::hover(const tiling::Puzzle& puzzle, std::optional<Cell> place) {
    if (!place || puzzle.isFitting() || !puzzle.board.size().contains(*place))
        return release();
    place_ = *place;
    isHole_ = puzzle.board.isHole(*place);
    tiling::Puzzle toggled = puzzle;
    paintHoles(toggled, {*place}, !isHole_);
    of(toggled);
}

QString ToggleHint::words() const {
    if (!givesTiling())
        return {};
    if (isHole_)
        return *givesTiling() ? tr("✓ Without this hole there is a tiling. The right button erases it.")
                              : tr("Without this hole there is no tiling. The right button erases it.");
    return *givesTiling()
               ? tr("✓ With a hole here there is a tiling. Click to paint it.")
               : tr("With a hole here there is no tiling. Drag to paint more; the right button erases.");
}

Layers ToggleHint::marks() const {
    if (!givesTiling().value_or(false))
        return {};
    return {tagsLayer({{QPointF(place_.x + 1.4, place_.y - 0.3), "✓", &Theme::success}})};
}

} // namespace triptych::ui
