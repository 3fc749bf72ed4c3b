#include "core/tiling/play.h"

#include "core/tiling/merit.h"
#include "core/tiling/search/field.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

bool holds(const Tiling& tiling, const Piece& piece) {
    return std::ranges::find(tiling, piece) != tiling.end();
}

Puzzle withPins(Puzzle puzzle, std::span<const Piece> pieces) {
    puzzle.pins.insert(puzzle.pins.end(), pieces.begin(), pieces.end());
    return puzzle;
}

/// Pins as many of a player's pieces as par allows. Most are usually right, so it tries them by halves.
class Sifter {
public:
    Sifter(const Puzzle& puzzle, const Tiling& best, const Budget& budget)
        : kept_(puzzle), target_(best), budget_(budget) {}

    const Puzzle& kept() const { return kept_; }
    const Tiling& target() const { return target_; }

    /// What a solve finds with these pieces pinned too. If that is at par, they stay pinned.
    Outcome tryToKeep(std::span<const Piece> pieces) {
        Puzzle tried = withPins(kept_, pieces);
        const bool areInTarget =
            std::ranges::all_of(pieces, [&](const Piece& piece) { return holds(target_, piece); });
        Outcome outcome = areInTarget ? Outcome{{Status::Optimal, target_}} : solveWithFacts(tried, budget_);
        if (isAtPar(outcome)) {
            kept_ = std::move(tried);
            target_ = outcome.tiling;
        }
        return outcome;
    }

    bool isAtPar(const Result& result) const {
        return hasSolution(result.status) &&
               Merit::of(result.counts(), kept_.kinds) == Merit::of(countsOf(target_), kept_.kinds);
    }

    /// For pieces that cannot all be kept. False if a limit came first.
    bool sift(std::span<const Piece> pieces) {
        if (pieces.size() == 1)
            return true;
        return std::ranges::all_of(
            std::array{pieces.first(pieces.size() / 2), pieces.subspan(pieces.size() / 2)},
            [&](std::span<const Piece> half) {
                const Outcome outcome = tryToKeep(half);
                return isAtPar(outcome) || (isProved(outcome.status) && sift(half));
            });
    }

private:
    Puzzle kept_;
    Tiling target_;
    const Budget& budget_;
};

std::optional<Piece> tightestPiece(const Puzzle& puzzle, const Tiling& target) {
    const Field field(puzzle);
    if (field.openCells().empty())
        return std::nullopt;
    const Cell cell = field.cellAt(
        std::ranges::min(field.openCells(), {}, [&](int open) { return field.placementsOver(open); }));
    return *std::ranges::find_if(target, [&](const Piece& piece) { return piece.covers(cell); });
}

} // namespace

Prospect prospectOf(const Puzzle& puzzle, const Tiling& best, const std::vector<Piece>& laid,
                    const Budget& budget) {
    Sifter sifter(puzzle, best, budget);
    Prospect prospect{.outcome = sifter.tryToKeep(laid)};
    if (sifter.isAtPar(prospect.outcome)) {
        prospect.standing = Prospect::Standing::AtPar;
    } else {
        if (!isProved(prospect.outcome.status))
            return prospect;
        const bool isStuck = prospect.outcome.status == Status::Impossible;
        prospect.standing = isStuck ? Prospect::Standing::Stuck : Prospect::Standing::BelowPar;
        if (!sifter.sift(laid))
            return prospect;
    }
    prospect.target = sifter.target();
    std::ranges::copy_if(laid, std::back_inserter(prospect.wrong),
                         [&](const Piece& piece) { return !holds(prospect.target, piece); });
    prospect.hint = tightestPiece(sifter.kept(), prospect.target);
    return prospect;
}

} // namespace triptych::tiling
