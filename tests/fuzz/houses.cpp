#include "core/ghosts/formats.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych::ghosts;
    const auto read = [](std::string_view bytes) {
        kindOfText(bytes);
        std::vector<House> houses = readHouses(bytes);
        // YAML can hold houses that the contest format cannot.
        if (whyMalformed(houses.front()))
            std::abort();
        if (whyNotInContestFormat(houses.front()))
            houses.front().ghosts.clear();
        return houses;
    };
    return triptych::test::fuzzRoundTrip(data, size, read, writeHouses);
}
