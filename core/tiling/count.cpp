#include "core/tiling/count.h"

#include "core/tiling/search/region_count.h"
#include "core/tiling/search/strip_count.h"
#include "core/tiling/wording.h"

namespace triptych::tiling {
namespace {

/// The board stood on its narrow side, if it is a plain strip. Turning it changes no count.
std::optional<Size> stripOf(const Puzzle& puzzle) {
    const Size size = puzzle.board.size();
    const Size upright{std::min(size.width, size.height), std::max(size.width, size.height)};
    const bool isPlain = puzzle.board.freeArea() == size.area() && puzzle.pins.empty() && !puzzle.exactly;
    return isPlain && upright.width <= maxStripWidth ? std::optional(upright) : std::nullopt;
}

BigCount countSurveyed(const Puzzle& puzzle, const Survey& survey, Meter& meter,
                       const std::function<void(double)>& onProgress) {
    if (survey.obstacle)
        return 0;
    const auto strip = stripOf(puzzle);
    if (!strip)
        return countRegions(puzzle, survey, meter, onProgress);
    const std::vector<Word> words = countStrip(*strip, puzzle.kinds, meter, onProgress);
    BigCount total;
    return import_bits(total, words.begin(), words.end(), 64, false);
}

} // namespace

CountOutcome countWithFacts(const Puzzle& puzzle, const Budget& budget,
                            const std::function<void(double)>& onProgress) {
    Meter meter(budget);
    try {
        const Survey survey(puzzle, meter);
        const BigCount total = countSurveyed(puzzle, survey, meter, onProgress);
        return {{total == 0 ? Status::Impossible : Status::Optimal, total.str()}};
    } catch (const Halt& halt) {
        return {{.message = whyUncounted(halt.limit, budget.memoryBytes)}, halt.limit};
    }
}

TilingCount countTilings(const Puzzle& puzzle, const Budget& budget,
                         const std::function<void(double)>& onProgress) {
    return countWithFacts(puzzle, budget, onProgress);
}

} // namespace triptych::tiling
