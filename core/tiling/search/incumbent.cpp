#include "core/tiling/search/incumbent.h"

#include "core/tiling/checker.h"
#include "core/tiling/merit.h"
#include "core/tiling/wording.h"

#include <algorithm>

namespace triptych::tiling {

Incumbent::Incumbent(const Puzzle& puzzle, const SolveOptions& options)
    : puzzle_(puzzle), options_(options), result_{.set = puzzle.set, .seed = options.seed} {
    if (const auto kinds = std::ranges::count_if(puzzle.set.kinds(), &PieceKind::isInPlay);
        puzzle.set.isTheSeven() && kinds > 0)
        result_.bestPossibleFewest = puzzle.board.freeArea() / 4 / static_cast<int>(kinds);
}

Pieces Incumbent::withPins(Pieces laid) const {
    std::erase_if(laid, [&](const Piece& piece) { return piece.kind == puzzle_.set.size(); });
    return inReadingOrder(joined(std::move(laid), puzzle_.pins));
}

void Incumbent::keepSolution(Pieces laid) {
    result_.pieces = withPins(std::move(laid));
    verify(puzzle_, result_.pieces);
    if (puzzle_.isFitting())
        result_.uncovered = puzzle_.board.without(result_.pieces).freeCells();
    if (result_.status == Status::Unknown)
        result_.status = Status::Feasible;
}

void Incumbent::keepUnlessWorse(const Pieces& solution) {
    if (hasSolution(result_.status) && meritOf(solution, puzzle_) < meritOf(result_.pieces, puzzle_))
        return;
    const Board open = puzzle_.openBoard();
    Pieces laid;
    std::ranges::copy_if(solution, std::back_inserter(laid),
                         [&](const Piece& piece) { return open.hasRoomFor(piece); });
    keepSolution(std::move(laid));
    if (!puzzle_.isBalanced())
        conclude(Status::Optimal, WithinCounts{!result_.uncovered.empty()});
}

void Incumbent::keepPacking(Pieces laid, int leastUncovered) {
    result_.pieces = withPins(std::move(laid));
    verify(puzzle_, result_.pieces, Coverage::Partial);
    result_.uncovered = puzzle_.board.without(result_.pieces).freeCells();
    result_.packing = {leastUncovered};
}

void Incumbent::boundFewest(int bestPossible, Fact why) {
    result_.bestPossibleFewest = bestPossible;
    result_.fewestFact = std::move(why);
}

void Incumbent::conclude(Status status, Fact fact) {
    result_.status = status;
    result_.reason = reasonFor(fact, puzzle_.set);
    result_.fact = std::move(fact);
    if (!puzzle_.isBalanced() && status == Status::Optimal)
        result_.bestPossibleFewest = evennessOf(result_.counts(), puzzle_.set).fewest;
    if (status == Status::Impossible)
        result_.bestPossibleFewest = 0;
}

void Incumbent::stopAt(Limit limit) {
    if (result_.status != Status::Impossible)
        return conclude(hasSolution(result_.status) ? Status::Feasible : Status::Unknown, limit);
    if (result_.packing && result_.statusOfPieces() != Status::Optimal)
        result_.packing->limit = limit;
}

bool Incumbent::isReportDue() const {
    // Tilings on the way would look nothing like the precedent.
    const bool isShown = result_.status == Status::Impossible || options_.precedent.pieces.empty();
    return options_.onProgress && isShown && Budget::Clock::now() >= nextReport_;
}

void Incumbent::report() {
    if (!isReportDue())
        return;
    options_.onProgress(result_);
    nextReport_ = Budget::Clock::now() + std::chrono::milliseconds(50);
}

} // namespace triptych::tiling
