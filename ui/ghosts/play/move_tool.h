#pragma once

#include "ui/frame/tool.h"
#include "ui/ghosts/play/game.h"

namespace triptych::ui {

/// Gives ghosts their orders, by mouse or by keyboard. Enter asks for a step, and with Shift for all.
class MoveTool : public Tool {
public:
    /// What it works with.
    struct Table {
        const ghosts::House& house;
        GhostPosition position;
        Orders& orders;
    };
    /// Nothing while there is no game to play.
    using TableFinder = std::function<std::optional<Table>()>;

    MoveTool(TableFinder table, std::function<void()> onOrders, std::function<void(bool all)> onStep);

    void press(const Stroke& stroke) override;
    void drag(const Stroke& stroke) override;
    Layers hover(Cell place) const override;
    bool wantsKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;

private:
    TableFinder table_;
    std::function<void()> onOrders_;
    std::function<void(bool all)> onStep_;
    /// The press was on a ghost, whose orders a drag replaces.
    bool isFreshDrag_ = false;
};

} // namespace triptych::ui
