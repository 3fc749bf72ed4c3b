#include "core/common/text_decoding.h"
#include "core/common/unwrapped_text.h"
#include "core/tiling/marking.h"
#include "core/tiling/reading.h"
#include "core/tiling/saved_boards.h"
#include "core/tiling/set_file.h"
#include "core/tiling/writing.h"
#include "tests/fuzz/fuzzing.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

std::vector<Puzzle> bareBoards(std::string_view bytes) {
    std::vector<Puzzle> puzzles;
    for (const SavedBoard& board : readBoards(bytes).value)
        puzzles.push_back({board.puzzle.board});
    return puzzles;
}

SavedBoards inspectedAnswers(std::string_view bytes) {
    constexpr int largestInspected = 64;
    if (bytes.starts_with('{'))
        return readSavedBoards(bytes);
    const std::vector<Puzzle> puzzles{{Board({4, 2})}, {Board({4, 4}, {{0, 0}})}};
    SavedBoards saved{confidenceInAnswers(bytes) == Confidence::Likely ? readAnswersAlone({}, bytes).value
                                                                       : readAnswersTo(puzzles, bytes).value};
    for (const SavedBoard& board : saved.boards)
        if (board.answer && board.answer->board(board.puzzle).size().area() <= largestInspected)
            writeJson(Marking{board.puzzle, inspect(board.puzzle, *board.answer)});
    return saved;
}

std::string listOfPieces(const Counts& counts) {
    std::string text;
    for (int kind = 0; kind < 7; ++kind)
        text += std::to_string(counts[kind]) + PieceSet()[kind].name + ' ';
    return text;
}

PieceSet recognisedSet(std::string_view bytes) {
    confidenceInSet(bytes);
    return readSet(bytes).value;
}

/// Every place in the plain text has one in the original, and they come in the same order.
void checkPlaces(std::string_view bytes) {
    const UnwrappedText plain(bytes);
    const auto lines = std::ranges::count(decodeText(bytes), '\n') + 1;
    std::pair previous(1, 1);
    for (std::size_t offset = 0; offset <= plain.text().size(); offset += 1 + plain.text().size() / 8) {
        const InputError error = plain.errorAt(offset, {});
        const std::pair place(error.line(), error.column());
        test::require(place >= previous && place.first <= lines);
        previous = place;
    }
}

/// A reading that a doubt offers settles it, if the text can be read so at all.
void checkOtherReadings(std::string_view bytes) {
    for (const Doubt& doubt : readBoards(bytes).doubts) {
        if (doubt.otherReading.empty())
            continue;
        const auto other = readBoards(bytes, {}, {doubt.otherReading});
        test::require(std::ranges::count(other.doubts, doubt.otherReading, &Doubt::otherReading) == 0);
    }
}

void checkWrappings(std::string_view bytes) {
    confidenceIn(bytes);
    try {
        checkPlaces(bytes);
        checkOtherReadings(bytes);
    } catch (const InputError& error) {
        test::require(test::hasPlace(error));
    }
}

} // namespace
} // namespace triptych::tiling

triptych::test::Fuzzers triptych::test::tilingFuzzers() {
    using namespace tiling;
    return {{"boards", roundTrip(bareBoards, writeGrids)},
            {"grids", roundTrip(inspectedAnswers, writeSavedBoards)},
            {"pieces",
             roundTrip([](std::string_view bytes) { return readPieceList(bytes).value; }, listOfPieces)},
            {"saved-boards", roundTrip(readSavedBoards, writeSavedBoards)},
            {"set-file", roundTrip(recognisedSet, writeSet)},
            {"wrappings", checkWrappings}};
}
