#include "core/tiling/reading.h"
#include "core/tiling/writing.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    const auto read = [](std::string_view bytes) {
        std::vector<tiling::Puzzle> puzzles;
        for (const tiling::SavedBoard& board : tiling::readBoards(bytes).value)
            puzzles.push_back({board.puzzle.board});
        return puzzles;
    };
    return test::fuzzRoundTrip(data, size, read, tiling::writeGrids);
}
