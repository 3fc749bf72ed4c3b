#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "core/tree/recipe.h"

namespace triptych::cli {

Option speciesOption();
/// Puts what --species and --seed say, if they are given, in the place of the recipe's own.
void overrideRecipe(tree::Recipe& recipe, const Arguments& arguments, Console& console);

} // namespace triptych::cli
