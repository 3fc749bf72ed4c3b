#include "ui/tiling/tiler.h"

#include "core/tiling/merit.h"

#include <algorithm>

namespace triptych::ui {
namespace {

bool isFinalCover(const tiling::Answer& cover) {
    return isProved(cover.packing ? cover.packing->status() : cover.status);
}

/// Whether `a` proves more than `b`, or has more pieces, or more even ones.
bool isBetterTiled(const tiling::Answer& a, const tiling::Answer& b, tiling::KindSet kinds) {
    const auto rank = [kinds](const tiling::Answer& cover) {
        return std::tuple(isProved(cover.status), cover.tiles.size(),
                          tiling::Merit::of(cover.counts(), kinds));
    };
    return rank(a) > rank(b);
}

Tiler::Rules tilingRules() {
    return {
        .work =
            [](const tiling::SeededPuzzle& board, const Tiler::Task& task) {
                const auto report = [&](const tiling::Answer& best) { task.report(best); };
                return answerTo(board, task.budget, report);
            },
        .pause = std::chrono::milliseconds(10),
        .isFinal = isFinalCover,
        .keepTheBetter =
            [](const tiling::SeededPuzzle& board, tiling::Answer& fresh, const tiling::Answer& earlier) {
                if (isBetterTiled(earlier, fresh, board.puzzle.kindsInPlay()))
                    fresh = earlier;
            },
        .bytes = [](const tiling::SeededPuzzle& board,
                    const tiling::Answer&) { return 6 * sizeof(Cell) * board.puzzle.board.size().area(); }};
}

} // namespace

Tiler::Tiler(const TilingDocument& document) : Derived(tilingRules()), document_(document) {
    track(document, [](tiling::SeededPuzzle board) {
        board.name.clear();
        return board;
    });
}

void Tiler::insist() {
    if (!value())
        start();
}

std::shared_ptr<const tiling::Answer> Tiler::current() const {
    const auto soFar = progress();
    const auto known = value();
    const tiling::KindSet kinds = document_.currentPuzzle().puzzle.kindsInPlay();
    return soFar && (!known || isBetterTiled(*soFar, *known, kinds)) ? soFar : known;
}

tiling::Tiles Tiler::currentPieces() const {
    const auto answer = current();
    return answer && answer->status != Status::Unknown ? answer->tiles
                                                       : familiarOf(document_.currentPuzzle());
}

std::vector<tiling::Result> Tiler::allResults() const {
    std::vector<tiling::Result> results(document_.count());
    for (int index = 0; index < std::ssize(results); ++index)
        if (document_.state().boards[index].own)
            results[index].status = Status::Impossible;
        else if (const auto answer = value(index))
            results[index] = *answer;
    return results;
}

} // namespace triptych::ui
