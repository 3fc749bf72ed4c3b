#include "core/tiling/sets/text/set_file.h"

#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    const auto read = [](std::string_view bytes) {
        tiling::sets::confidenceInSet(bytes);
        return tiling::sets::readSet(bytes).value;
    };
    return test::fuzzRoundTrip(data, size, read, tiling::sets::writeSet);
}
