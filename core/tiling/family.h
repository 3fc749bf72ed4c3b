#pragma once

#include "core/tiling/challenges.h"
#include "core/tiling/saved_boards.h"

#include <span>

// Boards that differ only in which of their labelled cells are left open, as the dates of a calendar do.
namespace triptych::tiling {

/// The labelled cells, of which one of each group is to show: days of the week, other words, and numbers.
/// Each group is in reading order, and none is empty.
std::vector<Cells> labelGroupsOf(const SavedBoard& board);
/// Makes a hole of `open`, frees the rest of its group, and drops any pin on it.
void leaveOpen(Puzzle& puzzle, const Cells& group, Cell open);

long long sizeOfFamily(const SavedBoard& board);
/// A board for each combination, named by its open labels.
std::vector<SavedBoard> familyOf(const SavedBoard& board);

inline constexpr std::string_view tallyCsvHeader = "board,name,status,solutions\n";
/// The status is `feasible` where the solutions are only at least so many.
std::string writeTallyCsv(int number, std::string_view name, const Tally& tally);

} // namespace triptych::tiling
