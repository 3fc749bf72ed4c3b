#include "ui/ghosts/playback.h"

#include "core/ghosts/statistics.h"

#include <algorithm>
#include <utility>

namespace triptych::ui {

Playback::Playback(std::shared_ptr<const ghosts::Plan> played, Size size)
    : plan(std::move(played)), heat(size) {
    struct Use {
        int ghosts = 0;
        int lastGhost = -1;
    };
    Grid<Use> uses(size);
    std::vector<Cell> used;
    for (int ghost = 0; ghost < std::ssize(plan->paths); ++ghost) {
        const ghosts::Path& path = plan->paths[ghost];
        moves.push_back(ghosts::movesOf(path));
        arrivals.push_back(ghosts::arrivalOf(path));
        for (const Cell cell : path) {
            if (!size.contains(cell) || std::exchange(uses[cell].lastGhost, ghost) == ghost)
                continue;
            if (++uses[cell].ghosts == 1)
                used.push_back(cell);
            busiest = std::max(busiest, uses[cell].ghosts);
        }
    }
    for (const Cell cell : used)
        heat[cell] =
            static_cast<std::uint8_t>(1 + (uses[cell].ghosts - 1) * (hottest - 1) / std::max(busiest - 1, 1));
}

QPointF placeOnPath(const ghosts::Path& path, double time) {
    const auto at = [&](int step) {
        const Cell cell = path[std::clamp(step, 0, static_cast<int>(path.size()) - 1)];
        return QPointF(cell.x, cell.y);
    };
    const int step = static_cast<int>(time);
    const double t = time - step;
    // A cubic from 0 to 1 whose speed at each end is 1 if the ghost is moving there, and otherwise 0.
    const double entry = at(step - 1) != at(step) ? 1 : 0;
    const double exit = at(step + 2) != at(step + 1) ? 1 : 0;
    const double along = t * t * (3 - 2 * t) + entry * t * (1 - t) * (1 - t) - exit * t * t * (1 - t);
    return at(step) + (at(step + 1) - at(step)) * along;
}

} // namespace triptych::ui
