#include "core/ghosts/house.h"

#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace triptych::ghosts {
namespace {

std::optional<std::string> whyMisplaced(const House& house, Cell Ghost::* place, std::string_view noun) {
    std::map<Cell, int> owners;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost) {
        const Cell cell = house.ghosts[ghost].*place;
        if (!house.isCorridor(cell))
            return fmt::format("The {} of {}, {}, is not a corridor cell.", noun, ghostName(ghost),
                               cellName(cell));
        if (const auto [owner, isNew] = owners.emplace(cell, ghost); !isNew)
            return fmt::format("The {} of both {} is {}.", noun, ghostNames({owner->second, ghost}),
                               cellName(cell));
    }
    return std::nullopt;
}

} // namespace

std::string ghostName(int ghost) {
    return ghost < letteredGhosts ? std::string(1, static_cast<char>('a' + ghost))
                                  : std::to_string(ghost + 1);
}

std::string ghostNames(const std::vector<int>& ghosts) {
    return listInWords(ghosts, ghostName);
}

std::optional<std::string> whyMalformed(const House& house) {
    const auto [width, height] = house.size();
    if (std::min(width, height) < 1 || std::max(width, height) > maxHouseSide)
        return fmt::format("A house has from 1x1 cells to the limit of {0}x{0}.", maxHouseSide);
    if (house.ghostCount() > maxGhosts)
        return fmt::format("The house has more than the limit of {} ghosts.", maxGhosts);
    if (auto fault = whyMisplaced(house, &Ghost::start, "start"))
        return fault;
    return whyMisplaced(house, &Ghost::goal, "goal");
}

} // namespace triptych::ghosts
