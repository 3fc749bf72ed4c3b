#include "core/tree/saved_tree.h"

#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    return test::fuzzRoundTrip(data, size, tree::readSavedTree, tree::writeSavedTree);
}
