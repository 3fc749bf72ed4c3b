#include "core/tree/checker.h"

#include "core/common/parallel.h"

#include <fmt/core.h>

namespace triptych::tree {
namespace {

const char* faultOfCell(const History& history, Cell place, const Life& life, int season) {
    const Branch& branch = history.branches[life.id];
    if (branch.place() != place)
        return "is recorded elsewhere";
    if (life.id == 0)
        return place == Cell{} ? nullptr : "is a trunk out of place";
    if (place.y <= 0)
        return "is in the ground";
    const Cell parentPlace = history.branches[branch.parent].place();
    const Life* parent = history.plot.at(parentPlace, season);
    if (!parent || parent->id != branch.parent)
        return "has lost its parent";
    if (parent->born >= life.born)
        return "is no younger than its parent";
    if (parent->isFruit(season))
        return "grows from fruit";
    if (history.recipe.species.weightOf(parent->glyph, place - parentPlace, life.glyph) == 0)
        return "follows no pattern of its parent";
    return nullptr;
}

struct ColumnReport {
    int branches = 0;
    int fruit = 0;
    std::optional<std::string> fault;
};

ColumnReport checkColumn(const History& history, int x, int season) {
    ColumnReport report;
    const Column& column = history.plot.column(x);
    for (int y = column.bottom(); y <= column.top() && !report.fault; ++y) {
        const Life* life = column.at(y, season);
        if (!life)
            continue;
        if (const char* fault = faultOfCell(history, {x, y}, *life, season))
            report.fault = fmt::format("the cell at ({}, {}) {}", x, y, fault);
        ++(life->isFruit(season) ? report.fruit : report.branches);
    }
    return report;
}

} // namespace

std::optional<std::string> faultOf(const History& history, int season, const Budget& budget) {
    const int reach = history.plot.reach();
    std::vector<ColumnReport> reports(2 * reach + 1);
    parallelFor(reports.size(), threadCount(budget), [&](std::size_t index) {
        if (!budget.expired())
            reports[index] = checkColumn(history, static_cast<int>(index) - reach, season);
    });
    if (budget.expired())
        return std::nullopt;

    int branches = 0;
    int fruit = 0;
    for (const ColumnReport& report : reports) {
        if (report.fault)
            return report.fault;
        branches += report.branches;
        fruit += report.fruit;
    }
    if (branches != history.censuses[season].branches || fruit != history.censuses[season].fruit)
        return "the census does not match the cells";
    return std::nullopt;
}

} // namespace triptych::tree
