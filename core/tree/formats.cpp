#include "core/tree/formats.h"

#include "core/common/parallel.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tree {

Scale commonScale(const History& history, std::span<const int> seasons) {
    Scale scale;
    for (const int season : seasons) {
        scale.widestSeason = std::max(scale.widestSeason, season);
        scale.top = std::max(scale.top, history.censuses[season].top);
    }
    return scale;
}

std::string writeSnapshot(const History& history, int season, Scale scale, const Budget& budget) {
    const Census& census = history.censuses[season];
    const int trunk = std::max(season, scale.widestSeason) + 1;
    std::vector<std::string> rows(std::max(census.top, scale.top) + 1, std::string(2 * trunk + 1, ' '));
    std::ranges::fill(rows.front(), '_');
    parallelFor(history.plot.bands(), threadsFor(census, budget), [&](std::size_t band) {
        history.plot.forEachIn(static_cast<int>(band), season, [&](Cell place, const Life& life) {
            rows[place.y][trunk + place.x] = life.symbol(season);
        });
    });

    std::ranges::reverse(rows);
    std::string text = fmt::format("Season {}:\n", season);
    for (const std::string& row : rows)
        text.append(row, 0, row.find_last_not_of(' ') + 1).push_back('\n');
    return text;
}

std::string writeStatisticsCsv(const History& history, int lastSeason) {
    std::string text = "season,branches,fruit,height,width\n";
    for (int season = 0; season <= lastSeason; ++season) {
        const Census& census = history.censuses[season];
        text += fmt::format("{},{},{},{},{}\n", season, census.branches, census.fruit, census.height(),
                            census.width());
    }
    return text;
}

} // namespace triptych::tree
