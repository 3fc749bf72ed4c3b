#include "core/tiling/reading.h"
#include "core/tiling/text/writing.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    return test::fuzzRoundTrip(data, size, tiling::readPieces, tiling::writePieces);
}
