#include "core/ghosts/formats.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych::ghosts;
    static const House map = readHouses("...\n.#.\n...").front();
    const auto read = [](std::string_view bytes) {
        return readScenario(bytes, map, summarizeScenario(bytes).agents);
    };
    const auto write = [](const House& house) { return writeScenario(house, "fuzz.map"); };
    return triptych::test::fuzzRoundTrip(data, size, read, write);
}
