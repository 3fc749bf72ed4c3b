#include "core/common/saved_file.h"
#include "core/tree/marking.h"
#include "core/tree/saved_tree.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych;
    const auto read = [](std::string_view bytes) {
        if (holdsSavedFile(bytes))
            return tree::readSavedTree(bytes);
        const tree::SavedTree saved{.pictures = tree::SharedPictures(tree::readPictures(bytes).value.all)};
        markPictures(*saved.pictures, saved.recipe, tree::Seeded::No);
        return saved;
    };
    return test::fuzzRoundTrip(data, size, read, tree::writeSavedTree);
}
