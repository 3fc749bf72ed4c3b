#include "app/cli/tree/recipes.h"

#include "core/common/text.h"
#include "core/tree/species_file.h"

#include <fmt/format.h>

#include <filesystem>

namespace triptych::cli {
namespace {

std::string speciesNames() {
    return listOf(tree::builtInSpecies(), ", ", [](const tree::NamedSpecies& each) { return each.name; });
}

tree::Species requestedSpecies(const std::string& nameOrFile, Console& console) {
    if (const auto builtIn = tree::speciesNamed(nameOrFile))
        return *builtIn;
    if (std::error_code error; nameOrFile != "-" && !std::filesystem::exists(nameOrFile, error))
        throw Failure::usage(fmt::format("there is no species {}; there are {}, or give a species file. "
                                         "To get the file of one that you named in the workbench, choose it "
                                         "there and use File > Export > Species",
                                         inQuotes(nameOrFile), speciesNames()));
    return console.read(nameOrFile, tree::readSpeciesFile).species;
}

} // namespace

Option speciesOption() {
    return {"--species", "NAME", "A species file, or one of " + speciesNames()};
}

void overrideRecipe(tree::Recipe& recipe, const Arguments& arguments, Console& console) {
    if (const auto name = arguments.text("--species"))
        recipe.species = requestedSpecies(*name, console);
    recipe.seed = arguments.seed().value_or(recipe.seed);
}

} // namespace triptych::cli
