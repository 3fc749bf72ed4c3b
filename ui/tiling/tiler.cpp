#include "ui/tiling/tiler.h"

#include "core/tiling/insight/arguments.h"

namespace triptych::ui {
namespace {

Tiler::Rules tilingRules() {
    return {.work =
                [](const TilingQuestion& question, const Tiler::Task& task) {
                    const tiling::SavedBoard& board = *question.board;
                    tiling::Result result = solve(board.puzzle, task.budget,
                                                  {board.seed, true, board.precedent,
                                                   [&](const tiling::Result& best) { task.report(best); }});
                    // The reason must name the cell of the proof that Why shows.
                    return tiling::isAnyOf<tiling::ProofByCases>(result.fact)
                               ? withProof(result, explain(board.puzzle, result, task.budget))
                               : result;
                },
            .pause = std::chrono::milliseconds(10),
            .isFinal = [](const tiling::Result& result) { return isProved(result.statusOfPieces()); },
            .keepTheBetter =
                [](const TilingQuestion& question, tiling::Result& fresh, const tiling::Result& earlier) {
                    if (isBetter(earlier, fresh, question.board->puzzle))
                        fresh = earlier;
                },
            .bytes =
                [](const TilingQuestion& question, const tiling::Result&) {
                    return 6 * sizeof(Cell) * question.board->puzzle.board.size().area();
                }};
}

} // namespace

Tiler::Tiler(const TilingDocument& document) : Derived(tilingRules()), document_(document) {
    track(document, [](const SharedBoard& board) { return TilingQuestion{board}; });
}

std::shared_ptr<const tiling::Result> Tiler::current() const {
    const auto soFar = progress();
    const auto known = value();
    return soFar && (!known || isBetter(*soFar, *known, document_.puzzle())) ? soFar : known;
}

tiling::Pieces Tiler::currentPieces() const {
    const auto answer = current();
    return answer && answer->status != Status::Unknown ? answer->pieces : document_.board().precedent.pieces;
}

std::vector<std::shared_ptr<const tiling::Result>> Tiler::all() const {
    std::vector<std::shared_ptr<const tiling::Result>> answers(document_.count());
    for (int index = 0; index < document_.count(); ++index)
        answers[index] = index == document_.currentIndex() ? current() : value(index);
    return answers;
}

} // namespace triptych::ui
