#pragma once

#include "core/tiling/insight/backtracking.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// Backtracking on one board, by the first empty cell and by the most constrained cell.
struct Race {
    static Race run(const tiling::Puzzle& puzzle, std::uint64_t seed, const Budget& budget);
    static QString nameOfRunner(int runner);
    static std::vector<Legend::Item> legend();

    int steps() const;

    tiling::Puzzle puzzle;
    std::array<tiling::Backtracking, 2> runners;
};

/// The two boards side by side. At each step, each search lays or lifts one piece.
std::shared_ptr<const Scene> sceneOfRace(const std::shared_ptr<const Race>& race);

} // namespace triptych::ui
