#include "ui/tiling/tiler.h"

#include "core/tiling/merit.h"

#include <algorithm>

namespace triptych::ui {
namespace {

bool isFinalCover(const tiling::Cover& cover) {
    return isProved(cover.packing ? cover.packing->status() : cover.status);
}

/// Whether `a` proves more than `b`, or has more pieces, or more even ones.
bool isBetterTiled(const tiling::Cover& a, const tiling::Cover& b, tiling::KindSet kinds) {
    const auto rank = [kinds](const tiling::Cover& cover) {
        return std::tuple(isProved(cover.status), cover.pieces().size(),
                          tiling::Merit::of(cover.counts(), kinds));
    };
    return rank(a) > rank(b);
}

Tiler::Rules tilingRules() {
    return {.work =
                [](const tiling::SeededPuzzle& board, const Tiler::Task& task) {
                    const auto report = [&](const tiling::Cover& best) { task.report(best); };
                    return tiling::cover(board.puzzle, task.budget, report, board.seed, board.precedent);
                },
            .pause = std::chrono::milliseconds(10),
            .isFinal = isFinalCover,
            .keepTheBetter =
                [](const tiling::SeededPuzzle& board, tiling::Cover& fresh, const tiling::Cover& earlier) {
                    if (isBetterTiled(earlier, fresh, board.puzzle.kindsInPlay()))
                        fresh = earlier;
                },
            .bytes =
                [](const tiling::SeededPuzzle& board, const tiling::Cover&) {
                    return sizeof(tiling::Piece) * board.puzzle.board.size().area() / 2;
                }};
}

} // namespace

Tiler::Tiler(const TilingDocument& document) : Derived(tilingRules()), document_(document) {
    track(document, std::identity());
}

void Tiler::insist() {
    if (!value())
        start();
}

std::shared_ptr<const tiling::Cover> Tiler::current() const {
    const auto soFar = progress();
    const auto known = value();
    const tiling::KindSet kinds = document_.currentPuzzle().puzzle.kindsInPlay();
    return soFar && (!known || isBetterTiled(*soFar, *known, kinds)) ? soFar : known;
}

const std::vector<tiling::Piece>& Tiler::currentPieces() const {
    const auto answer = current();
    return answer && answer->status != Status::Unknown ? answer->pieces()
                                                       : document_.currentPuzzle().precedent.pieces;
}

std::vector<tiling::Result> Tiler::allResults() const {
    std::vector<tiling::Result> results(document_.count());
    for (int index = 0; index < std::ssize(results); ++index)
        if (const auto answer = value(index))
            results[index] = *answer;
    return results;
}

} // namespace triptych::ui
