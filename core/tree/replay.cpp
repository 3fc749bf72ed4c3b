#include "core/tree/replay.h"

#include <utility>

namespace triptych::tree {

void LightReplay::runThrough(int lastSeason) {
    const std::size_t count = cells_.size();
    standing_.resize(count);
    food_.resize(count);
    litThrough_.resize(count);
    highest_ = count;

    int first = lastSeason + 1;
    for (const Member& cell : cells_)
        first = std::min(first, cell.litThrough + 1);
    // Each season's list comes out lowest first, and a cell enters soonest at the top.
    entering_.assign(lastSeason + 2 - first, nullptr);
    for (Member& cell : cells_)
        cell.next = std::exchange(entering_[std::max(cell.born + 1 - first, 0)], &cell);

    for (int season = first; season <= lastSeason; ++season) {
        for (const Member* cell = entering_[season - first]; cell; cell = cell->next)
            enter(*cell);
        const std::size_t lit = std::min<std::size_t>(count - highest_, Sunlight::depth);
        double* const food = food_.data() + highest_;
        const double* const litThrough = litThrough_.data() + highest_;
        for (std::size_t shade = 0; shade < lit; ++shade) {
            const double gain = sunlight_.gains[shade];
            food[shade] += litThrough[shade] < season ? gain : 0;
        }
    }
    for (std::size_t index = highest_; index < count; ++index)
        *standing_[index]->food = food_[index];
    cells_.clear();
}

void LightReplay::enter(const Member& cell) {
    std::size_t index = --highest_;
    for (; index + 1 < standing_.size() && standing_[index + 1] < &cell; ++index) {
        standing_[index] = standing_[index + 1];
        food_[index] = food_[index + 1];
        litThrough_[index] = litThrough_[index + 1];
    }
    standing_[index] = &cell;
    food_[index] = *cell.food;
    litThrough_[index] = cell.litThrough;
}

} // namespace triptych::tree
