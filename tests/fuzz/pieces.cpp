#include "core/tiling/reading.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    const auto write = [](const tiling::Counts& counts) {
        std::string text;
        for (const tiling::Kind kind : tiling::allKinds)
            if (counts[kind] > 0)
                text += std::to_string(counts[kind]) + letterOf(kind) + ' ';
        return text;
    };
    return test::fuzzRoundTrip(data, size, tiling::readPieces, write);
}
