#pragma once

#include "core/common/budget.h"
#include "core/common/status.h"
#include "core/tree/recipe.h"

#include <functional>
#include <memory>
#include <string>

namespace triptych::tree {

struct History;

/// A grown tree with all its seasons. It never changes, so copies are cheap and any thread may read it.
class Tree {
public:
    explicit Tree(std::shared_ptr<const History> history) : history_(std::move(history)) {}

    int lastSeason() const;
    /// The character on a cell at the end of `season`, or a space. y counts upward from the trunk.
    char symbolAt(Cell place, int season) const;
    /// `Season N:` and the rows, for a season up to lastSeason().
    std::string snapshot(int season) const;

    /// The workbench's view; History is no part of the installed interface.
    const History& history() const { return *history_; }

private:
    std::shared_ptr<const History> history_;
};

struct Growth {
    /// Optimal if every season asked for was grown; Feasible if the budget ended at an earlier one.
    Status status;
    Tree tree;
};

/// Grows seasons 0 to `seasons`, and tells `progress` of each. Throws std::invalid_argument for a species
/// with a fault or a season past the limit.
Growth grow(const Recipe& recipe, int seasons, const Budget& budget = {},
            const std::function<void(int season)>& progress = {});

} // namespace triptych::tree
