#include "core/tiling/reading.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    const auto write = [](const tiling::Counts& counts) {
        std::string text;
        for (int kind = 0; kind < 7; ++kind)
            text += std::to_string(counts[kind]) + tiling::PieceSet()[kind].name + ' ';
        return text;
    };
    return test::fuzzRoundTrip(
        data, size, [](std::string_view text) { return tiling::readPieceList(text).value; }, write);
}
