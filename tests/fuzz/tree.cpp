#include "core/common/saved_file.h"
#include "core/tree/marking.h"
#include "core/tree/saved_tree.h"
#include "core/tree/season_list.h"
#include "core/tree/species_file.h"
#include "tests/fuzz/fuzzing.h"

namespace triptych::tree {
namespace {

SavedTree markedPictures(std::string_view bytes) {
    if (holdsSavedFile(bytes))
        return readSavedTree(bytes);
    SavedTree saved{.pictures = SharedPictures(readPictures(bytes).value.all)};
    markPictures(*saved.pictures, saved.recipe, Seeded::No);
    return saved;
}

} // namespace
} // namespace triptych::tree

triptych::test::Fuzzers triptych::test::treeFuzzers() {
    using namespace tree;
    return {{"pictures", roundTrip(markedPictures, writeSavedTree)},
            {"saved-tree", roundTrip(readSavedTree, writeSavedTree)},
            {"season-list", roundTrip(readSeasonList, writeSeasonList)},
            {"species-file",
             roundTrip([](std::string_view bytes) { return readSpeciesFile(bytes).species; },
                       [](const Species& species) { return writeSpeciesFile({"fuzzed", species}); })}};
}
