#include "ui/ghosts/draw/house_tools.h"

#include "ui/ghosts/house_edits.h"
#include "ui/widgets/shapes.h"

namespace triptych::ui {
namespace {

using ghosts::Ghost;

void paintWalls(const HouseDesk& desk, const ghosts::SharedHouse& base, const std::vector<Cell>& cells,
                bool erases) {
    ghosts::House house = *base;
    bool hasChanged = false;
    for (const Cell cell : desk.withMirrorImages(cells)) {
        if (house.walls.contains(cell) && house.walls[cell] == erases) {
            house.walls[cell] = !erases;
            hasChanged = true;
        }
    }
    for (const auto& [start, goal] : house.ghosts) {
        house.walls[start] = false;
        house.walls[goal] = false;
    }
    ghosts::SharedHouse painted = base;
    if (hasChanged)
        painted = ghosts::SharedHouse(std::move(house));
    desk.document.draw(erases ? tr("Erase Walls") : tr("Draw Walls"), painted);
}

class HouseTool : public Tool {
public:
    HouseTool(ToolInfo info, HouseDesk desk) : Tool(std::move(info)), desk_(std::move(desk)) {}

protected:
    HouseDocument& document() const { return desk_.document; }
    const HouseDesk& desk() const { return desk_; }

private:
    HouseDesk desk_;
};

class WallFill : public HouseTool {
public:
    using HouseTool::HouseTool;

    void press(const Stroke& stroke) override {
        paintWalls(desk(), document().currentPuzzle().house,
                   cellsOfFill(stroke.origin, document().house().walls, stroke.erases), stroke.erases);
    }
};

/// Selects and drags ghosts and goals, or removes them.
class GhostPicker : public HouseTool {
public:
    using HouseTool::HouseTool;

    void press(const Stroke& stroke) override {
        const auto grip = gripAt(stroke.origin);
        if (!stroke.erases)
            return take(grip);
        grip_.reset();
        if (!grip)
            return;
        ghosts::House house = document().house();
        house.ghosts.erase(house.ghosts.begin() + grip->ghost);
        document().draw(tr("Remove Ghost"), ghosts::SharedHouse(std::move(house)));
    }

    void drag(const Stroke& stroke) override {
        const ghosts::House& before = document().house();
        if (!grip_ || grip_->ghost != document().selected() || !before.isCorridor(stroke.current) ||
            ownerOf(before, grip_->end, stroke.current))
            return;
        const bool isNew = before.ghostCount() > document().houseBeforeStroke()->ghostCount();
        ghosts::House house = before;
        house.ghosts[grip_->ghost].*grip_->end = stroke.current;
        document().draw(isNew                         ? tr("Add Ghost")
                        : grip_->end == &Ghost::start ? tr("Move Ghost")
                                                      : tr("Move Goal"),
                        ghosts::SharedHouse(std::move(house)));
    }

protected:
    struct Grip {
        int ghost;
        Cell Ghost::* end;
    };

    std::optional<Grip> gripAt(Cell place) const {
        if (const auto ghost = desk().ghostSeenAt(place)) {
            const auto [start, goal] = document().house().ghosts[*ghost];
            return Grip{*ghost, place == goal && place != start ? &Ghost::goal : &Ghost::start};
        }
        for (const auto end : {&Ghost::goal, &Ghost::start})
            if (const auto ghost = ownerOf(document().house(), end, place))
                return Grip{*ghost, end};
        return std::nullopt;
    }

    void take(std::optional<Grip> grip) {
        grip_ = grip;
        document().select(grip ? std::optional(grip->ghost) : std::nullopt);
    }

private:
    std::optional<Grip> grip_;
};

/// Begun on a ghost or a goal, it drags that.
class WallPencil : public GhostPicker {
public:
    using GhostPicker::GhostPicker;

    void press(const Stroke& stroke) override {
        isPicking_ = !stroke.erases && gripAt(stroke.origin);
        isPicking_ ? GhostPicker::press(stroke) : drag(stroke);
    }

    void drag(const Stroke& stroke) override {
        isPicking_ ? GhostPicker::drag(stroke)
                   : paintWalls(desk(), document().currentPuzzle().house, stroke.fresh, stroke.erases);
    }

private:
    bool isPicking_ = false;
};

/// Places a ghost, or takes the one that is there, and drags its goal.
class GhostPlacer : public GhostPicker {
public:
    using GhostPicker::GhostPicker;

    void press(const Stroke& stroke) override {
        if (stroke.erases)
            return GhostPicker::press(stroke);
        std::optional<int> ghost = ownerOf(document().house(), &Ghost::start, stroke.origin);
        if (!ghost)
            ghost = addGhost(stroke.origin);
        take(ghost ? std::optional(Grip{*ghost, &Ghost::goal}) : std::nullopt);
    }

private:
    std::optional<int> addGhost(Cell start) {
        ghosts::House house = document().house();
        if (!house.walls.contains(start))
            return std::nullopt;
        const Cell goal = vacancyNear(house, start);
        if (house.walls[start])
            desk().refuse(tr("A ghost needs a corridor cell. Erase the wall first."));
        else if (document().currentPuzzle().ghostsInAll() == ghosts::maxGhosts)
            desk().refuse(tr("A house has a limit of %L1 ghosts.").arg(ghosts::maxGhosts));
        else if (ownerOf(house, &Ghost::goal, goal))
            desk().refuse(tr("There is no free cell here for another goal."));
        else {
            house.ghosts.push_back({start, goal});
            document().draw(tr("Add Ghost"), ghosts::SharedHouse(std::move(house)));
            return document().house().ghostCount() - 1;
        }
        return std::nullopt;
    }
};

} // namespace

Tools makeWallTools(const HouseDesk& desk) {
    const auto drawLine = [desk](const Stroke& stroke) {
        paintWalls(desk, desk.document.houseBeforeStroke(), cellsOfLine(stroke.origin, stroke.current),
                   stroke.erases);
    };
    const auto drawRectangle = [desk](const Stroke& stroke) {
        paintWalls(desk, desk.document.houseBeforeStroke(),
                   cellsOfRectangle(stroke.origin, stroke.current, desk.document.house().size()),
                   stroke.erases);
    };
    const auto erase = [desk](const Stroke& stroke) {
        paintWalls(desk, desk.document.currentPuzzle().house, stroke.fresh, true);
    };
    Tools tools;
    append<WallPencil>(tools,
                       {"pencil", tr("Pencil"), Qt::Key_P,
                        tr("Drag to draw walls; the right button erases them. Click a ghost for its route, "
                           "or drag it or its goal.")},
                       desk);
    append<DragTool>(
        tools, {"line", tr("Line"), Qt::Key_L, tr("Drag a line of wall; the right button makes a corridor.")},
        drawLine);
    append<DragTool>(
        tools,
        {"rectangle", tr("Rectangle"), Qt::Key_R, tr("Drag a block of wall; the right button makes a room.")},
        drawRectangle);
    append<WallFill>(tools,
                     {"fill", tr("Fill"), Qt::Key_F,
                      tr("Click a room to wall it up; right-click a wall to clear all that joins it.")},
                     desk);
    append<DragTool>(tools, {"eraser", tr("Eraser"), Qt::Key_E, tr("Drag to dig corridors.")}, erase);
    return tools;
}

Tools makeGhostTools(const HouseDesk& desk) {
    Tools tools;
    append<GhostPlacer>(tools,
                        {"ghost", tr("Ghost"), Qt::Key_G,
                         tr("Drag from a start to a goal to add a ghost, or from a ghost to give it a new "
                            "goal. Right-click removes one."),
                         ToolInfo::Labelled},
                        desk);
    append<GhostPicker>(tools,
                        {"pointer", tr("Select"), Qt::Key_S,
                         tr("Click a ghost for its route and waits, or drag it or its goal. Right-click "
                            "removes it."),
                         ToolInfo::Labelled},
                        desk);
    return tools;
}

} // namespace triptych::ui
