#pragma once

#include "core/tiling/answer.h"
#include "core/tiling/solve.h"

#include <map>
#include <string>
#include <string_view>

namespace triptych::tiling {

inline constexpr int maxBoardsInFile = 10'000;

/// A puzzle with all that a document keeps of it.
struct SavedBoard {
    Puzzle puzzle;
    std::uint64_t seed = 0;
    /// If it has pieces, they pick the answer in place of the seed. Those that fit are saved, and the focus
    /// is not.
    Precedent precedent;
    /// Words written on cells, as on a calendar.
    std::map<Cell, std::string> labels;
    /// May be empty.
    std::string name;
    /// Somebody else's, to be checked.
    std::optional<Answer> answer;

    friend bool operator==(const SavedBoard&, const SavedBoard&) = default;
};

/// What a `.triptych` document of kind `tiling` holds.
struct SavedBoards {
    static constexpr std::string_view kind = "tiling";
    static constexpr int newestFormat = 4;
    static constexpr int maxCodeBytes = 1'000'000;
    static constexpr int maxTetrominoes = anyNumber / 4;

    /// At least one.
    std::vector<SavedBoard> boards = std::vector<SavedBoard>(1);
    /// The size of the program that is being scored.
    std::optional<int> codeBytes;

    friend bool operator==(const SavedBoards&, const SavedBoards&) = default;
};

/// Throws InputError.
SavedBoards readSavedBoards(std::string_view bytes);
/// Throws std::length_error rather than write what is too large to open.
std::string writeSavedBoards(const SavedBoards& saved);

} // namespace triptych::tiling
