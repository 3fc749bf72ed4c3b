#include "core/tiling/solve.h"

#include "core/tiling/search/solver.h"
#include "core/tiling/wording.h"

#include <limits>

namespace triptych::tiling {
namespace {

// Chance may never lead to the last few optimal tilings of a tight board. So one block of seeds lists the
// tilings with the best fewest and most in a fixed order instead, which lets another() name a seed for any
// that it finds. Where an entry's squares are not the least, its seed gives the tiling of seed 0.
constexpr std::uint64_t firstListingSeed = 9'876'000'000;
constexpr std::uint64_t listingSeeds = 100'000;
constexpr Work endless = std::numeric_limits<Work>::max() / 2;

bool isListingSeed(std::uint64_t seed) {
    return seed - firstListingSeed < listingSeeds;
}

bool isAsEven(const Tiling& tiling, const Result& best, const Puzzle& puzzle) {
    return Merit::of(countsOf(tiling), puzzle.kinds) == Merit::of(best.counts(), puzzle.kinds);
}

Outcome withoutTiling(Status status, const Result& best, const Fact& fact) {
    return {{status, {}, best.bestPossibleFewest, reasonFor(fact)}, fact};
}

/// Goes through the listing for a tiling that is wanted. Nothing if `effort` does not suffice.
std::optional<Outcome> firstListed(Solver& solver, Outcome outcome, Work effort,
                                   const std::function<bool(const Tiling&)>& isWanted) {
    const Decision existence = solver.list(effort, true, isWanted);
    if (existence == Decision::Refuted)
        return withoutTiling(Status::Impossible, outcome, NoOtherTiling{});
    outcome.seed = firstListingSeed - 1;
    const auto take = [&](const Tiling& tiling) {
        outcome.tiling = tiling;
        return !isListingSeed(++outcome.seed) || isWanted(tiling);
    };
    const bool isFound = existence == Decision::Found && solver.list(effort, false, take) == Decision::Found;
    return isFound && isListingSeed(outcome.seed) ? std::optional(outcome) : std::nullopt;
}

} // namespace

Outcome solveWithFacts(const Puzzle& puzzle, const Budget& budget, const OnProgress& onProgress,
                       std::uint64_t seed) {
    Solver solver(puzzle, budget, onProgress, isListingSeed(seed) ? 0 : seed);
    Outcome outcome = solver.run();
    outcome.seed = seed;
    if (!isListingSeed(seed) || outcome.status != Status::Optimal)
        return outcome;
    try {
        Tiling entry;
        solver.list(endless, false, [&, skipped = firstListingSeed](const Tiling& tiling) mutable {
            entry = tiling;
            return skipped++ == seed;
        });
        if (isAsEven(entry, outcome, puzzle))
            outcome.tiling = std::move(entry);
    } catch (const Halt& halt) {
        outcome.status = Status::Feasible;
        outcome.fact = halt.limit;
        outcome.reason = reasonFor(halt.limit);
    }
    return outcome;
}

Outcome anotherWithFacts(const Puzzle& puzzle, const std::vector<Tiling>& shown, std::uint64_t lastSeed,
                         const Budget& budget) {
    std::uint64_t seed = isListingSeed(lastSeed) ? shown.size() : lastSeed;
    for (Work effort = 200'000;; effort = std::min(effort + effort / 2, endless)) {
        seed += isListingSeed(seed + 1) ? listingSeeds + 1 : 1;
        Solver solver(puzzle, budget, {}, seed);
        Outcome outcome = solver.run();
        const auto isWanted = [&](const Tiling& tiling) {
            return isAsEven(tiling, outcome, puzzle) && std::ranges::find(shown, tiling) == shown.end();
        };
        if (!isProved(outcome.status))
            return withoutTiling(Status::Unknown, outcome, outcome.fact);
        if (outcome.status == Status::Impossible || isWanted(outcome.tiling))
            return outcome;
        // A few more tries are worth it for a short seed.
        if (effort < 1'000'000)
            continue;
        try {
            if (const auto listed = firstListed(solver, outcome, effort, isWanted))
                return *listed;
        } catch (const Halt& halt) {
            return withoutTiling(Status::Unknown, outcome, halt.limit);
        }
    }
}

Result solve(const Puzzle& puzzle, const Budget& budget, const OnProgress& onProgress, std::uint64_t seed) {
    return solveWithFacts(puzzle, budget, onProgress, seed);
}

Result another(const Puzzle& puzzle, const std::vector<Tiling>& shown, std::uint64_t lastSeed,
               const Budget& budget) {
    return anotherWithFacts(puzzle, shown, lastSeed, budget);
}

} // namespace triptych::tiling
