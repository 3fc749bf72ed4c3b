#include "ui/tiling/tiler.h"

#include <algorithm>

namespace triptych::ui {
namespace {

/// Whether `a` is a tiling and `b` none, or a less even one.
bool isBetterTiled(const tiling::Result& a, const tiling::Result& b, tiling::KindSet kinds) {
    const auto rank = [kinds](const tiling::Result& result) {
        const tiling::Counts counts = result.counts();
        return std::tuple(hasSolution(result.status), counts.fewest(kinds), -counts.most(kinds));
    };
    return rank(a) > rank(b);
}

Tiler::Rules tilingRules() {
    return {.work =
                [](const tiling::SeededPuzzle& board, const Tiler::Task& task) {
                    const auto report = [&](const tiling::Result& best) { task.report(best); };
                    return tiling::solve(board.puzzle, task.budget, report, board.seed);
                },
            .pause = std::chrono::milliseconds(10),
            .isFinal = [](const tiling::Result& result) { return isProved(result.status); },
            .keepTheBetter =
                [](const tiling::SeededPuzzle& board, tiling::Result& fresh, const tiling::Result& earlier) {
                    if (isBetterTiled(earlier, fresh, board.puzzle.kindsInPlay()))
                        fresh = earlier;
                },
            .bytes =
                [](const tiling::SeededPuzzle& board, const tiling::Result&) {
                    return sizeof(tiling::Piece) * board.puzzle.board.size().area() / 4;
                }};
}

} // namespace

Tiler::Tiler(const TilingDocument& document) : Derived(tilingRules()), document_(document) {
    track(document, std::identity());
}

std::shared_ptr<const tiling::Result> Tiler::current() const {
    const auto soFar = progress();
    const auto known = value();
    const tiling::KindSet kinds = document_.currentPuzzle().puzzle.kindsInPlay();
    return soFar && (!known || isBetterTiled(*soFar, *known, kinds)) ? soFar : known;
}

std::vector<tiling::Result> Tiler::allResults() const {
    std::vector<tiling::Result> results(document_.count());
    for (int index = 0; index < std::ssize(results); ++index)
        if (const auto answer = value(index))
            results[index] = *answer;
    return results;
}

} // namespace triptych::ui
