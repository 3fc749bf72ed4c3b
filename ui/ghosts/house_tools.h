#pragma once

#include "ui/ghosts/house_document.h"
#include "ui/widgets/grid_canvas.h"

namespace triptych::ui {

/// Turns strokes into edits of the current house. Walls flow around ghosts and goals, and a dragged ghost or
/// goal stays on the last cell that could take it.
class HouseTools : public QObject {
    Q_OBJECT

public:
    /// Which ghost is seen on a cell; during a plan that need not be its start.
    using GhostFinder = std::function<std::optional<int>(Cell)>;

    HouseTools(HouseDocument& document, GhostFinder ghostSeenAt);

    /// Begun on a ghost or a goal, it drags that.
    void pencil(const Stroke& stroke);
    void eraser(const Stroke& stroke);
    void line(const Stroke& stroke);
    void rectangle(const Stroke& stroke);
    void fill(const Stroke& stroke);
    /// Selects and drags ghosts and goals, or removes them.
    void pick(const Stroke& stroke);
    /// Places a ghost, or takes the one that is there, and drags its goal.
    void placeGhost(const Stroke& stroke);

signals:
    void refused(const QString& message);

private:
    struct Grip {
        int ghost;
        Cell ghosts::Ghost::* end;
    };

    void paint(const ghosts::SharedHouse& base, const std::vector<Cell>& cells, bool erases);
    std::optional<Grip> gripAt(Cell place) const;
    void take(std::optional<Grip> grip);
    void dragTo(Cell place);
    std::optional<int> addGhost(Cell start);
    void removeGhostAt(Cell place);

    HouseDocument& document_;
    GhostFinder ghostSeenAt_;
    std::optional<Grip> grip_;
};

} // namespace triptych::ui
