#include "core/ghosts/insight/positions.h"

#include <algorithm>
#include <cmath>

namespace triptych::ghosts {

bool Positions::canHold(int ghosts, int vertices) {
    return ghosts >= 1 && ghosts <= mostGhosts && std::pow(vertices, ghosts) < 0x1p63;
}

Positions::Positions(const Maze& maze, Meter& meter)
    : maze_(maze), meter_(meter), ghosts_(maze.ghostCount()), vertices_(maze.vertexCount()) {
    constexpr double mostDenseSlots = 1 << 22;
    if (!canHold(ghosts_, maze.vertexCount()))
        throw Halt{Limit::Size};
    const double all = std::pow(maze.vertexCount(), ghosts_);
    isDense_ = all <= mostDenseSlots;
    const std::size_t slots = isDense_ ? std::llround(all) : 1024;
    meter.claim(slots * sizeof(int));
    slots_.assign(slots, none);
}

Positions::Position Positions::positionOf(const std::vector<Vertex>& vertices) {
    Position position{};
    std::ranges::copy(vertices, position.begin());
    return position;
}

Positions::Position Positions::operator[](int index) const {
    Position position{};
    std::uint64_t key = keys_[index];
    for (int ghost = ghosts_ - 1; ghost >= 0; --ghost, key /= vertices_)
        position[ghost] = static_cast<Vertex>(key % vertices_);
    return position;
}

void Positions::keep(std::uint64_t key) {
    // Its key, its slots, and what a search keeps beside them, with room for all to grow.
    constexpr std::size_t bytesPerPosition = 64;
    meter_.claim(bytesPerPosition);
    keys_.push_back(key);
    if (isDense_ || 2 * keys_.size() < slots_.size())
        return;
    slots_.assign(2 * slots_.size(), none);
    for (int index = 0; index < count(); ++index) {
        meter_.spend(10);
        slotOf(keys_[index]) = index;
    }
}

} // namespace triptych::ghosts
