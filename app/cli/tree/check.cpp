#include "app/cli/check.h"

#include "app/cli/tree/recipes.h"
#include "core/common/saved_file.h"
#include "core/tree/marking.h"
#include "core/tree/saved_tree.h"
#include "core/tree/species_file.h"

#include <algorithm>

namespace triptych::cli {
namespace {

ExitCode checkPictures(const Arguments& arguments, Console& console) {
    const std::string answerFile = arguments.words("ANSWER").front();
    const auto [pictures, doubts] = console.read(answerFile, tree::readPictures);
    tree::Recipe recipe{pictures.seed.value_or(0)};
    bool hasSeed = pictures.seed || arguments.has("--seed");
    if (const auto file = arguments.text("FILE"))
        console.read(*file, [&](std::string_view bytes) {
            hasSeed |= holdsSavedFile(bytes);
            recipe = holdsSavedFile(bytes) ? tree::readSavedTree(bytes).recipe
                                           : tree::Recipe{recipe.seed, tree::readSpeciesFile(bytes).species};
        });
    overrideRecipe(recipe, arguments, console);
    const std::vector<std::string> notes = console.tellDoubts(answerFile, doubts);

    const Budget budget = arguments.budget().within(arguments.timeLimit());
    const auto markings =
        markPictures(pictures.all, recipe, hasSeed ? tree::Seeded::Yes : tree::Seeded::No, budget);
    for (const tree::Marking& marking : markings)
        console.print(arguments.has("--json") ? writeJson(marking, notes) : writeMarking(marking));
    if (std::ranges::count(markings, Mark::Wrong, &tree::Marking::mark) > 0)
        return ExitCode::CheckFailed;
    if (!hasSeed ||
        std::ranges::all_of(markings, [](const tree::Marking& marking) { return marking.ours.has_value(); }))
        return ExitCode::Proved;
    console.tell("Not every picture was compared with the seed's tree. " +
                 endingOf(budget.expired() ? limitOf(budget) : Limit::Memory));
    return ExitCode::LimitReached;
}

} // namespace

Checker treeChecker() {
    return {"tree",
            "pictures",
            "trees",
            {{"--seed", "N", "Compare the pictures with this seed's tree"}, speciesOption()},
            tree::confidenceInPictures,
            tree::confidenceInSpecies,
            checkPictures};
}

} // namespace triptych::cli
