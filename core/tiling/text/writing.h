#pragma once

#include "core/tiling/count.h"
#include "core/tiling/packing.h"

#include <optional>
#include <span>
#include <string>

namespace triptych::tiling {

/// The pieces' letters, with `X` for holes and `.` elsewhere.
std::string writeGrid(const Board& board, std::span<const Piece> pieces = {});
/// With an empty line between boards.
std::string writeGrids(std::span<const Board> boards);

/// Each board's holes as `(1,1);(8,1)` or `[]`, under a line `Size: WxH` if that is not the default.
std::string writeCoordinates(std::span<const Board> boards);

/// `I 7, O 7, L 7, J 7, T 8, Z 7, S 7`
std::string writeDistribution(const Counts& counts);

/// The grid; `Status:` if it is unproved; and with `stats`, `Pieces:` or `Reason:`.
std::string writeResult(const Board& board, const Result& result, bool stats = false);
/// The same, or else the packing's grid and status; and with `stats`, both its pieces and why there is no
/// tiling.
std::string writeCover(const Board& board, const Cover& cover, bool stats = false);
/// An empty line and `M:`, and `Score:` if there is a code size.
std::string writeSummary(std::span<const Result> results, std::optional<int> codeBytes = {});
/// All that `tile --stats` prints. There must be a result for each board.
std::string writeReport(std::span<const Board> boards, std::span<const Result> results,
                        std::optional<int> codeBytes = {});

/// A header, then a row for each board with its status and counts.
std::string writeCsv(std::span<const Result> results);

/// One line each.
std::string writeJson(const Result& result);
std::string writeJson(const Cover& cover);
std::string writeJson(const TilingCount& count);

} // namespace triptych::tiling
