#pragma once

#include "core/tiling/challenges.h"
#include "core/tiling/count.h"
#include "core/tiling/score.h"

#include <span>
#include <string>

namespace triptych::tiling {

/// The pieces' letters, with `X` for holes and `.` elsewhere.
std::string writeGrid(const Puzzle& puzzle, const Pieces& pieces = {});
/// The same with lines round the pieces, which tell touching copies apart.
std::string writeOutlinedGrid(const Puzzle& puzzle, const Pieces& pieces);
/// With their pins, and an empty line between boards.
std::string writeGrids(std::span<const Puzzle> puzzles);
/// Each board's holes as `(1,1);(8,1)` or `[]`, under a line `Size: WxH` if that is not the default.
std::string writeCoordinates(std::span<const Puzzle> puzzles);

/// `I 7, O 7, L 7`, with `(as A)` after a kind whose letter is not its name.
std::string writeDistribution(const Counts& counts, const PieceSet& set);
/// The result without its packing, if it has one.
Result withoutPacking(Result result);

/// The grid; `Status:` if it is unproved; and with `stats`, `Pieces:` and `Reason:` as they apply.
std::string writeResult(const Puzzle& puzzle, const Result& result, bool stats = false,
                        bool outlines = false);
/// `M:`, and `Score:` if there is a code size.
std::string writeScore(const MeanFewest& m, std::optional<int> codeBytes);
/// An empty line and the score. Nothing unless some board has the seven.
std::string writeSummary(std::span<const Result> results, std::optional<int> codeBytes = {});
/// All that `tile --stats` prints. There must be a result for each puzzle.
std::string writeReport(std::span<const Puzzle> puzzles, std::span<const Result> results,
                        std::optional<int> codeBytes = {});
/// For the seven: a header, then a row for each board with its status and counts.
std::string writeCsv(std::span<const Result> results);

struct JsonExtras {
    /// Whether a solution lists its uncovered cells even if it has none.
    bool listsGaps = false;
    /// What the readers said of the input.
    std::vector<std::string> notes;
};

/// One line each.
std::string writeJson(const Result& result, const JsonExtras& extras = {});
std::string writeJson(const TilingCount& count, const JsonExtras& extras = {});
std::string writeJson(const Challenge& challenge, const PieceSet& set, const JsonExtras& extras = {});

} // namespace triptych::tiling
