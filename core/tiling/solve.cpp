#include "core/tiling/solve.h"

#include "core/tiling/checker.h"
#include "core/tiling/search/evenness.h"
#include "core/tiling/search/range_search.h"
#include "core/tiling/search/reasons.h"

#include <limits>
#include <stdexcept>

namespace triptych::tiling {
namespace {

// Chance may never lead to the last few optimal tilings of a tight board. So one block of seeds lists them in
// a fixed order instead, which lets another() name a seed for any tiling that it finds.
constexpr std::uint64_t firstListingSeed = 9'876'000'000;
constexpr std::uint64_t listingSeeds = 100'000;
constexpr Work endless = std::numeric_limits<Work>::max() / 2;

bool isListingSeed(std::uint64_t seed) {
    return seed - firstListingSeed < listingSeeds;
}

Piece inReadingOrder(Piece piece) {
    std::ranges::sort(piece.cells, {}, [](Cell cell) { return Cell{cell.y, cell.x}; });
    return piece;
}

std::string whyNoMatch(Balancer::Proof proof) {
    if (proof == Balancer::Proof::Stripes)
        return "With the columns coloured in stripes, these pieces cannot match the balance of colours.";
    if (proof == Balancer::Proof::Fractions)
        return "These pieces do not fit this board, even if they may be laid in fractions.";
    return "A complete search found no tiling with these pieces.";
}

class Solver {
public:
    Solver(const Puzzle& puzzle, const Budget& budget, OnProgress onProgress, std::uint64_t seed)
        : puzzle_(puzzle), onProgress_(std::move(onProgress)), meter_(budget), random_(seed),
          evenness_(puzzle) {
        result_.seed = seed;
        result_.bestPossibleFewest = evenness_.evenShare();
    }

    Result run() {
        try {
            prove();
        } catch (const Halt& halt) {
            result_.reason = whyHalted(halt);
        }
        return snapshot();
    }

    /// After an optimal run, offers each optimal tiling in a fixed order until one is taken. Throws Halt.
    Verdict list(Work effort, const std::function<bool(const Tiling&)>& take) {
        for (Region& region : survey_->regions)
            if (!region.map(effort, meter_))
                return Verdict::Undecided;
        const Counts counts = best_->counts();
        const Range optimal = puzzle_.exactly
                                  ? Range{counts, counts}
                                  : evenness_.rangeFor(evenness_.fewestOf(counts), evenness_.mostOf(counts));
        RangeSearch search(survey_->regions, optimal, 0, meter_);
        Layout layout(*survey_->field);
        for (;;) {
            if (const Verdict verdict = search.next(effort); verdict != Verdict::Found)
                return verdict;
            layout.overlay(search.placements());
            meter_.spend(survey_->field->extent() * 20);
            if (take(tilingOf(layout)))
                return Verdict::Found;
        }
    }

private:
    void prove() {
        survey_.emplace(puzzle_, meter_);
        if (survey_->obstacle)
            return refute(*survey_->obstacle);
        result_.bestPossibleFewest = puzzle_.exactly
                                         ? puzzle_.exactly->fewest(puzzle_.kindsInPlay())
                                         : evenness_.bestPossibleFewest(supplyOf(survey_->regions));
        Layout layout(*survey_->field);
        if (const auto obstacle = layFirstTiling(puzzle_, *survey_, layout, random_, meter_))
            return refute(*obstacle);
        Balancer balancer(*survey_, layout, random_, meter_);
        if (puzzle_.exactly)
            matchPieces(balancer, layout);
        else
            evenOut(balancer, layout);
    }

    void refute(Reason reason) {
        result_ = {.status = Status::Impossible, .reason = std::move(reason), .seed = result_.seed};
    }

    void matchPieces(Balancer& balancer, const Layout& layout) {
        const Counts wanted = *puzzle_.exactly - countsOf(puzzle_.pins);
        if (const auto proof = balancer.reach({wanted, wanted}))
            return refute({whyNoMatch(*proof), survey_->field->cellsAt(survey_->field->openCells())});
        best_ = layout;
        result_.status = Status::Optimal;
        result_.reason = {"These are exactly the pieces asked for."};
    }

    void evenOut(Balancer& balancer, Layout& layout) {
        keep(layout);
        const auto fewest = [&] { return evenness_.fewestOf(best_->counts()); };
        const auto improve = [&](const auto& nextRange) {
            // With no kinds there is nothing to even out, and every range would be met.
            if (puzzle_.kinds == KindSet{})
                return Balancer::Proof::Counting;
            for (;; keep(layout))
                if (const auto proof = balancer.reach(nextRange()))
                    return *proof;
        };
        const auto noLargerFewest = improve([&] { return evenness_.rangeFor(fewest() + 1); });
        result_.bestPossibleFewest = fewest();
        layout = *best_;
        report();
        const auto noSmallerMost =
            improve([&] { return evenness_.rangeFor(fewest(), evenness_.mostOf(best_->counts()) - 1); });
        result_.status = Status::Optimal;
        result_.reason = evenness_.whyBest(best_->counts(), *survey_, {noLargerFewest, noSmallerMost});
    }

    void keep(const Layout& layout) {
        best_ = layout;
        result_.status = Status::Feasible;
        report();
        meter_.spend(survey_->field->extent() / 4);
    }

    void report() {
        if (!onProgress_ || Budget::Clock::now() < nextReport_)
            return;
        onProgress_(snapshot());
        nextReport_ = Budget::Clock::now() + std::chrono::milliseconds(50);
    }

    Result snapshot() const {
        Result result = result_;
        if (best_)
            result.tiling = tilingOf(*best_);
        return result;
    }

    Tiling tilingOf(const Layout& layout) const {
        Tiling tiling;
        std::ranges::transform(puzzle_.pins, std::back_inserter(tiling), inReadingOrder);
        for (const int cell : survey_->field->openCells())
            if (layout.at(cell).anchor == cell)
                tiling.push_back(survey_->field->pieceOf(layout.at(cell)));
        std::ranges::sort(tiling, {},
                          [](const Piece& piece) { return Cell{piece.cells[0].y, piece.cells[0].x}; });
        if (const auto fault = findFault(puzzle_, tiling))
            throw std::logic_error("the solver made a bad tiling: " + *fault);
        return tiling;
    }

    const Puzzle& puzzle_;
    OnProgress onProgress_;
    Meter meter_;
    Random random_;
    Evenness evenness_;
    std::optional<Survey> survey_;
    std::optional<Layout> best_;
    Result result_;
    Budget::Clock::time_point nextReport_;
};

/// Goes through the listing for a tiling that is new. Nothing if `effort` does not suffice.
std::optional<Result> firstUnlisted(Solver& solver, Result result, Work effort,
                                    const std::function<bool(const Tiling&)>& isNew) {
    result.seed = firstListingSeed - 1;
    const Verdict verdict = solver.list(effort, [&](const Tiling& tiling) {
        result.tiling = tiling;
        ++result.seed;
        return isNew(tiling);
    });
    if (verdict == Verdict::Refuted)
        return Result{Status::Impossible, {}, result.bestPossibleFewest, {"No other tiling is as good."}};
    return verdict == Verdict::Found && isListingSeed(result.seed) ? std::optional(result) : std::nullopt;
}

} // namespace

Result solve(const Puzzle& puzzle, const Budget& budget, const OnProgress& onProgress, std::uint64_t seed) {
    Solver solver(puzzle, budget, onProgress, isListingSeed(seed) ? 0 : seed);
    Result result = solver.run();
    result.seed = seed;
    if (!isListingSeed(seed) || result.status != Status::Optimal)
        return result;
    try {
        solver.list(endless, [&, skipped = firstListingSeed](const Tiling& tiling) mutable {
            result.tiling = tiling;
            return skipped++ == seed;
        });
    } catch (const Halt& halt) {
        result.status = Status::Feasible;
        result.reason = whyHalted(halt);
    }
    return result;
}

Result another(const Puzzle& puzzle, const std::vector<Tiling>& shown, std::uint64_t lastSeed,
               const Budget& budget) {
    const auto isNew = [&](const Tiling& tiling) { return std::ranges::find(shown, tiling) == shown.end(); };
    const auto unproved = [](const Result& result) {
        return Result{Status::Unknown, {}, result.bestPossibleFewest, result.reason};
    };
    std::uint64_t seed = isListingSeed(lastSeed) ? shown.size() : lastSeed;
    for (Work effort = 200'000;; effort = std::min(effort + effort / 2, endless)) {
        seed += isListingSeed(seed + 1) ? listingSeeds + 1 : 1;
        Solver solver(puzzle, budget, {}, seed);
        Result result = solver.run();
        if (!isProved(result.status))
            return unproved(result);
        if (result.status == Status::Impossible || isNew(result.tiling))
            return result;
        // A few more tries are worth it for a short seed.
        if (effort < 1'000'000)
            continue;
        try {
            if (const auto listed = firstUnlisted(solver, result, effort, isNew))
                return *listed;
        } catch (const Halt& halt) {
            return unproved({.bestPossibleFewest = result.bestPossibleFewest, .reason = whyHalted(halt)});
        }
    }
}

} // namespace triptych::tiling
