#include "core/ghosts/saved_houses.h"

#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    return test::fuzzRoundTrip(data, size, ghosts::readSavedHouses, ghosts::writeSavedHouses);
}
