#include "core/tiling/set_file.h"

#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    const auto read = [](std::string_view bytes) {
        tiling::confidenceInSet(bytes);
        return tiling::readSet(bytes).value;
    };
    return test::fuzzRoundTrip(data, size, read, tiling::writeSet);
}
