#include "core/ghosts/search/memory_shares.h"

#include "core/ghosts/search/graph/distances.h"

#include <algorithm>

namespace triptych::ghosts {

MemoryShares::MemoryShares(const House& house, std::size_t bytes) {
    // The maze and a router's arrays; then a plan and its successor, as paths, as routes and in a reservation
    // table.
    constexpr std::size_t bytesPerCorridor = 48;
    constexpr std::size_t bytesPerGhostStep = 32;
    // At most five searches hold memory at once, and the plans get a share like theirs.
    constexpr std::size_t shares = 6;

    const std::size_t corridors = std::ranges::count(house.walls.values(), false);
    const std::size_t fixed = bytesPerCorridor * corridors + sizeof(int) * house.size().area();
    suffices = fixed < bytes;
    if (!suffices)
        return;
    const std::size_t rest = bytes - fixed;
    const std::size_t tableBytes = GoalDistances::tableBytes(corridors) * house.ghosts.size();
    keepsTables = tableBytes <= rest / 3;
    searchBytes = (keepsTables ? rest - tableBytes : rest) / shares;
    // Without tables, one search runs at a time.
    const std::size_t planBytes = keepsTables ? searchBytes : rest - searchBytes;
    mostSteps = static_cast<int>(
        std::min<std::size_t>(never - 1, planBytes / bytesPerGhostStep / house.ghosts.size()));
}

} // namespace triptych::ghosts
