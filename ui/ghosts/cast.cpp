#include "ui/ghosts/cast.h"

namespace triptych::ui {

QPointF Cast::placeOf(int ghost, double time) const {
    if (playback)
        return placeOnPath(playback->plan->paths[ghost], time);
    const Cell start = house->ghosts[ghost].start;
    return QPoint(start.x, start.y);
}

Cell Cast::cellOf(int ghost, double time) const {
    const QPoint place = placeOf(ghost, qRound(time)).toPoint();
    return {place.x(), place.y()};
}

std::optional<int> Cast::ghostAt(Cell place, double time) const {
    for (int ghost = house->ghostCount() - 1; ghost >= 0; --ghost)
        if (cellOf(ghost, time) == place)
            return ghost;
    return std::nullopt;
}

} // namespace triptych::ui
