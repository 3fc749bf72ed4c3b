#include "core/tiling/marking.h"
#include "core/tiling/reading.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    using namespace triptych::tiling;
    constexpr int largestInspected = 64;
    const auto read = [](std::string_view bytes) {
        const std::vector<Puzzle> puzzles{{Board({4, 2})}, {Board({4, 4}, {{0, 0}})}};
        SavedBoards saved{confidenceInAnswers(bytes) == Confidence::Likely
                              ? readAnswersAlone({}, bytes).value
                              : readAnswersTo(puzzles, bytes).value};
        for (const SavedBoard& board : saved.boards)
            if (board.answer && board.answer->board(board.puzzle).size().area() <= largestInspected)
                writeJson(Marking{board.puzzle, inspect(board.puzzle, *board.answer)});
        return saved;
    };
    const auto readEither = [&](std::string_view bytes) {
        return bytes.starts_with('{') ? readSavedBoards(bytes) : read(bytes);
    };
    return test::fuzzRoundTrip(data, size, readEither, writeSavedBoards);
}
