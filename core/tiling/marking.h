#pragma once

#include "core/common/mark.h"
#include "core/tiling/answer.h"
#include "core/tiling/score.h"

#include <span>

namespace triptych::tiling {

/// Somebody's answer to a board, held against the best.
struct Marking {
    Puzzle puzzle;
    Inspection inspection;
    /// Null until it is known.
    std::shared_ptr<const Result> best;

    /// Whether the mark depends on it.
    bool needsBest() const;
    Mark mark() const;
    /// Those of the inspection, or else a false claim that there is no tiling.
    std::vector<Reason> faults() const;
    Counts counts() const { return puzzle.set.countsOf(inspection.pieces); }
    /// What came before the mark was certain.
    std::optional<Limit> limit() const;
    /// Why it has its mark, in a sentence or two.
    std::string reason() const;
};

/// Over the boards with the seven. A wrong answer has the fewest 0, and a right "no tiling" is left out.
MeanFewest meanFewestOf(std::span<const Marking> markings);

/// The mark of the board with this number, then its faults, or its pieces beside the best.
std::string writeMarking(const Marking& marking, int number);
/// An empty line, how many have each mark, `M:`, and `Score:` if there is a code size.
std::string writeSummary(std::span<const Marking> markings, std::optional<int> codeBytes = {});
/// One line.
std::string writeJson(const Marking& marking, const std::vector<std::string>& notes = {});

} // namespace triptych::tiling
