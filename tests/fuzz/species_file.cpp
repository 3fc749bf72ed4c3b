#include "core/tree/species_file.h"

#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    return test::fuzzRoundTrip(
        data, size, [](std::string_view bytes) { return tree::readSpeciesFile(bytes).species; },
        [](const tree::Species& species) { return tree::writeSpeciesFile({"fuzzed", species}); });
}
