#pragma once

#include "core/tiling/packing.h"
#include "core/tiling/sets/piece_set.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::tiling {

/// A set in place of the seven tetrominoes, with its own pins and precedent.
struct OwnPieces {
    sets::PieceSet set;
    sets::Tiles pins;
    sets::Tiles familiar;

    friend bool operator==(const OwnPieces&, const OwnPieces&) = default;
};

/// A puzzle with the seed that picks one of its best tilings.
struct SeededPuzzle {
    Puzzle puzzle;
    std::uint64_t seed = 0;
    /// If it has pieces, they pick the answer in place of the seed. Those that fit are saved, and the focus
    /// is not.
    Precedent precedent;
    /// With these, only the board of `puzzle` counts.
    std::optional<OwnPieces> own;
    /// Words written on cells, as on a calendar.
    std::map<Cell, std::string> labels;
    /// May be empty.
    std::string name;

    friend bool operator==(const SeededPuzzle&, const SeededPuzzle&) = default;
};

/// What a `.triptych` document of kind `tiling` holds.
struct SavedBoards {
    static constexpr std::string_view kind = "tiling";
    static constexpr int newestFormat = 3;
    static constexpr int maxCodeBytes = 1'000'000;
    static constexpr int maxPiecesOfAKind = maxBoardSide * maxBoardSide / 4;

    /// At least one.
    std::vector<SeededPuzzle> boards = std::vector<SeededPuzzle>(1);
    /// The size of the program that is being scored.
    std::optional<int> codeBytes;

    friend bool operator==(const SavedBoards&, const SavedBoards&) = default;
};

/// Throws InputError.
SavedBoards readSavedBoards(std::string_view bytes);
std::string writeSavedBoards(const SavedBoards& saved);

} // namespace triptych::tiling
