#include "core/tree/checker.h"

#include "core/common/parallel.h"

#include <fmt/format.h>

namespace triptych::tree {
namespace {

/// Whether a parent has a pattern, by its glyph, the offshoot's, and the side.
using PatternTable =
    std::array<std::array<std::array<bool, neighbours.size()>, allGlyphs.size()>, allGlyphs.size()>;

PatternTable patternTableOf(const Species& species) {
    PatternTable table{};
    for (const Glyph parent : allGlyphs)
        for (const Glyph offshoot : allGlyphs)
            for (std::size_t side = 0; side < neighbours.size(); ++side)
                table[static_cast<int>(parent)][static_cast<int>(offshoot)][side] =
                    species.weightOf(parent, neighbours[side], offshoot) > 0;
    return table;
}

const char* faultOfCell(const History& history, const PatternTable& patterns, Cell place, const Life& life,
                        int season) {
    if (life.id == 0)
        return place == Cell{} ? nullptr : "is a trunk out of place";
    if (place.y <= 0)
        return "is in the ground";
    const Life* parent = history.plot.at(place - neighbours[life.side], season);
    if (!parent)
        return "has lost its parent";
    if (parent->born >= life.born)
        return "is no younger than its parent";
    if (parent->isFruit(season))
        return "grows from fruit";
    if (!patterns[static_cast<int>(parent->glyph)][static_cast<int>(life.glyph)][life.side])
        return "follows no pattern of its parent";
    return nullptr;
}

struct BandReport {
    int standing = 0;
    int fruit = 0;
    std::optional<std::string> fault;
};

BandReport checkBand(const History& history, int band, int season) {
    const PatternTable patterns = patternTableOf(history.recipe.species);
    BandReport report;
    history.plot.forEachIn(band, season, [&](Cell place, const Life& life) {
        if (const char* fault = faultOfCell(history, patterns, place, life, season))
            report.fault = fmt::format("the cell at ({}, {}) {}", place.x, place.y, fault);
        ++report.standing;
        report.fruit += life.isFruit(season);
    });
    return report;
}

} // namespace

std::optional<std::string> faultOf(const History& history, int season, const Budget& budget) {
    const Census& census = history.censuses[season];
    std::vector<BandReport> reports(history.plot.bands());
    parallelFor(reports.size(), threadsFor(census, budget), [&](std::size_t band) {
        if (!budget.expired())
            reports[band] = checkBand(history, static_cast<int>(band), season);
    });
    if (budget.expired())
        return std::nullopt;

    int standing = 0;
    int fruit = 0;
    for (const BandReport& report : reports) {
        if (report.fault)
            return report.fault;
        standing += report.standing;
        fruit += report.fruit;
    }
    if (standing - fruit != census.branches || fruit != census.fruit)
        return "the census does not match the cells";
    return std::nullopt;
}

} // namespace triptych::tree
