#include "core/tiling/packing.h"

#include "core/tiling/checker.h"
#include "core/tiling/search/gaps/packer.h"

#include <limits>
#include <stdexcept>

namespace triptych::tiling {
namespace {

/// The packer's arrays, beyond what it claims as it goes.
bool hasRoomToPack(const Puzzle& puzzle, const Budget& budget) {
    constexpr std::size_t bytesPerCell = 256;
    return puzzle.board.size().area() * bytesPerCell <= budget.memoryBytes;
}

bool breaksRulesWithPins(const Fact& fact) {
    return std::holds_alternative<Misfit>(fact) || std::holds_alternative<TooManyPinned>(fact);
}

/// Local search is a matter of luck, so a small board gets several tries.
Tiling tilingNear(const Precedent& precedent, const Puzzle& puzzle, const Outcome& outcome,
                  const Budget& budget) {
    const int tries = std::clamp(2'000 / puzzle.board.size().area(), 1, 10);
    Tiling nearest = outcome.tiling;
    int fewestChanges = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < tries && fewestChanges > 2 + attempt; ++attempt) {
        Packer packer(puzzle, Packer::Aim::FewestGaps, precedent, outcome.seed + attempt, budget);
        try {
            packer.fill();
            if (!packer.matchTiling(outcome.counts()) || packer.changes() >= fewestChanges)
                continue;
        } catch (const Halt&) {
            break;
        }
        fewestChanges = packer.changes();
        nearest = packer.pieces();
    }
    if (const auto fault = findFault(puzzle, nearest))
        throw std::logic_error("the solver made a bad tiling: " + *fault);
    return nearest;
}

/// The pins alone, for want of memory.
Packing bareOf(const Puzzle& puzzle) {
    Board rest = puzzle.board;
    for (const Piece& pin : puzzle.pins)
        for (const Cell cell : pin.cells)
            rest.setHole(cell);
    Packing packing{.pieces = puzzle.pins, .leastUncovered = rest.freeArea() % 4};
    for (int index = 0; index < rest.size().area(); ++index)
        if (rest.isFree(rest.size().cellAt(index)))
            packing.uncovered.push_back(rest.size().cellAt(index));
    if (packing.status() != Status::Optimal)
        packing.limit = Limit::Memory;
    return packing;
}

void addPacking(Cover& found, const Puzzle& puzzle, const Precedent& precedent, const Budget& budget,
                const std::function<void(const Cover&)>& onProgress) {
    if (!hasRoomToPack(puzzle, budget)) {
        found.packing = bareOf(puzzle);
        return;
    }
    Packer packer(puzzle, Packer::Aim::FewestGaps, precedent, found.seed, budget);
    const auto note = [&](std::optional<Limit> limit) {
        found.packing = {packer.pieces(), packer.paidCells(), packer.bound()};
        if (found.packing->status() != Status::Optimal)
            found.packing->limit = limit;
    };
    const auto report = [&] {
        if (onProgress) {
            note(std::nullopt);
            onProgress(found);
        }
    };
    try {
        packer.fill();
        if (packer.cost() > packer.bound())
            report();
        // Exact pieces that are too many have no tiling, and may still leave no gap.
        const bool mustLeaveGaps = !std::holds_alternative<WrongArea>(found.fact);
        packer.prove(mustLeaveGaps ? 1 : 0, report);
        if (precedent.focus || packer.changes() > 0 || precedent.pieces.empty())
            packer.finish();
        note(std::nullopt);
    } catch (const Halt& halt) {
        note(halt.limit);
    }
}

} // namespace

Outcome solveNear(const Precedent& precedent, const Puzzle& puzzle, const Budget& budget,
                  const OnProgress& onProgress, std::uint64_t seed) {
    // Tilings on the way would look nothing like the precedent.
    Outcome outcome = solveWithFacts(puzzle, budget, precedent.pieces.empty() ? onProgress : nullptr, seed);
    if (outcome.status == Status::Optimal && !precedent.pieces.empty() && hasRoomToPack(puzzle, budget))
        outcome.tiling = tilingNear(precedent, puzzle, outcome, budget);
    return outcome;
}

Cover cover(const Puzzle& puzzle, const Budget& budget, const std::function<void(const Cover&)>& onProgress,
            std::uint64_t seed, const Precedent& precedent) {
    const auto report = [&](const Result& best) { onProgress({{best}}); };
    Cover found{solveNear(precedent, puzzle, budget, onProgress ? OnProgress(report) : nullptr, seed)};
    if (found.status == Status::Impossible && !breaksRulesWithPins(found.fact))
        addPacking(found, puzzle, precedent, budget, onProgress);
    return found;
}

std::optional<bool> hasTiling(const Puzzle& puzzle, const Budget& budget) {
    bool isTiled = false;
    Budget untilTiled = budget;
    untilTiled.interrupt = [&] { return isTiled || budget.expired(); };
    const Status status = solve(puzzle, untilTiled, [&](const Result&) { isTiled = true; }).status;
    return status == Status::Unknown ? std::nullopt : std::optional(hasSolution(status));
}

Opening openHoles(const Puzzle& puzzle, const Precedent& packing, const Budget& budget) {
    // Exact pieces would fix the number of holes, and leave nothing to minimise.
    if (puzzle.exactly || findMisfit(puzzle.board, puzzle.pins) || !hasRoomToPack(puzzle, budget))
        return {};
    Packer packer(puzzle, Packer::Aim::FewestHolesOpened, packing, 0, budget);
    bool isProved = true;
    try {
        packer.fill();
        packer.prove(1, {});
    } catch (const Halt&) {
        isProved = false;
    }
    if (packer.cost() == Tariff::forbidden)
        return {isProved ? Status::Impossible : Status::Unknown};
    return {isProved ? Status::Optimal : Status::Feasible, packer.paidCells(), packer.pieces()};
}

} // namespace triptych::tiling
