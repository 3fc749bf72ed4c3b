#include "ui/ghosts/house_tools.h"

#include "ui/ghosts/house_edits.h"
#include "ui/widgets/shapes.h"

namespace triptych::ui {

using ghosts::Ghost;

HouseTools::HouseTools(HouseDocument& document, GhostFinder ghostSeenAt)
    : document_(document), ghostSeenAt_(std::move(ghostSeenAt)) {}

void HouseTools::pencil(const Stroke& stroke) {
    if (stroke.isFirst) {
        grip_ = stroke.erases ? std::nullopt : gripAt(stroke.origin);
        if (grip_)
            return take(grip_);
    }
    grip_ ? dragTo(stroke.current) : paint(document_.currentPuzzle().house, stroke.fresh, stroke.erases);
}

void HouseTools::eraser(const Stroke& stroke) {
    paint(document_.currentPuzzle().house, stroke.fresh, true);
}

void HouseTools::line(const Stroke& stroke) {
    paint(document_.houseBeforeStroke(), cellsOfLine(stroke.origin, stroke.current), stroke.erases);
}

void HouseTools::rectangle(const Stroke& stroke) {
    paint(document_.houseBeforeStroke(),
          cellsOfRectangle(stroke.origin, stroke.current, document_.house().size()), stroke.erases);
}

void HouseTools::fill(const Stroke& stroke) {
    if (!stroke.isFirst)
        return;
    paint(document_.currentPuzzle().house, cellsOfFill(stroke.origin, document_.house().walls, stroke.erases),
          stroke.erases);
}

void HouseTools::pick(const Stroke& stroke) {
    if (!stroke.isFirst)
        dragTo(stroke.current);
    else if (stroke.erases)
        removeGhostAt(stroke.origin);
    else
        take(gripAt(stroke.origin));
}

void HouseTools::placeGhost(const Stroke& stroke) {
    if (!stroke.isFirst || stroke.erases)
        return pick(stroke);
    std::optional<int> ghost = ownerOf(document_.house(), &Ghost::start, stroke.origin);
    if (!ghost)
        ghost = addGhost(stroke.origin);
    take(ghost ? std::optional(Grip{*ghost, &Ghost::goal}) : std::nullopt);
}

void HouseTools::paint(const ghosts::SharedHouse& base, const std::vector<Cell>& cells, bool erases) {
    ghosts::House house = *base;
    bool hasChanged = false;
    for (const Cell cell : cells) {
        if (house.walls.contains(cell) && house.walls[cell] == erases) {
            house.walls[cell] = !erases;
            hasChanged = true;
        }
    }
    for (const auto& [start, goal] : house.ghosts) {
        house.walls[start] = false;
        house.walls[goal] = false;
    }
    document_.draw(erases ? tr("Erase Walls") : tr("Draw Walls"),
                   hasChanged ? ghosts::SharedHouse(std::move(house)) : base);
}

std::optional<HouseTools::Grip> HouseTools::gripAt(Cell place) const {
    if (const auto ghost = ghostSeenAt_(place))
        return Grip{*ghost, place == document_.house().ghosts[*ghost].goal &&
                                    place != document_.house().ghosts[*ghost].start
                                ? &Ghost::goal
                                : &Ghost::start};
    for (const auto end : {&Ghost::goal, &Ghost::start})
        if (const auto ghost = ownerOf(document_.house(), end, place))
            return Grip{*ghost, end};
    return std::nullopt;
}

void HouseTools::take(std::optional<Grip> grip) {
    grip_ = grip;
    document_.select(grip ? std::optional(grip->ghost) : std::nullopt);
}

void HouseTools::dragTo(Cell place) {
    const ghosts::House& before = document_.house();
    // Another tool may have been chosen in mid-stroke, with the grip of an earlier one still here.
    if (!grip_ || grip_->ghost != document_.selected() || !before.isCorridor(place) ||
        ownerOf(before, grip_->end, place))
        return;
    const bool isNew = before.ghostCount() > document_.houseBeforeStroke()->ghostCount();
    ghosts::House house = before;
    house.ghosts[grip_->ghost].*grip_->end = place;
    document_.draw(isNew                         ? tr("Add Ghost")
                   : grip_->end == &Ghost::start ? tr("Move Ghost")
                                                 : tr("Move Goal"),
                   ghosts::SharedHouse(std::move(house)));
}

std::optional<int> HouseTools::addGhost(Cell start) {
    ghosts::House house = document_.house();
    if (!house.walls.contains(start))
        return std::nullopt;
    const Cell goal = vacancyNear(house, start);
    if (house.walls[start])
        emit refused(tr("A ghost needs a corridor cell. Erase the wall first."));
    else if (document_.currentPuzzle().ghostsInAll() == ghosts::maxGhosts)
        emit refused(tr("A house has a limit of %L1 ghosts.").arg(ghosts::maxGhosts));
    else if (ownerOf(house, &Ghost::goal, goal))
        emit refused(tr("There is no free cell here for another goal."));
    else {
        house.ghosts.push_back({start, goal});
        document_.draw(tr("Add Ghost"), ghosts::SharedHouse(std::move(house)));
        return document_.house().ghostCount() - 1;
    }
    return std::nullopt;
}

void HouseTools::removeGhostAt(Cell place) {
    grip_.reset();
    const auto grip = gripAt(place);
    if (!grip)
        return;
    ghosts::House house = document_.house();
    house.ghosts.erase(house.ghosts.begin() + grip->ghost);
    document_.draw(tr("Remove Ghost"), ghosts::SharedHouse(std::move(house)));
}

} // namespace triptych::ui
