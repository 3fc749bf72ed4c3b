#include "core/ghosts/formats.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych::ghosts;
    return triptych::test::fuzzRoundTrip(data, size, readPlan, writePlan);
}
