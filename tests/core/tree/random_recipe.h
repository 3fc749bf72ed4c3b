#pragma once

#include "core/common/random.h"
#include "core/tree/history.h"
#include "core/tree/tree.h"

namespace triptych::tree {

/// A built-in species or a wild one, with a few cuts, most of which hit.
inline Recipe randomRecipe(std::uint64_t seed, int seasons) {
    Random random(seed);
    Recipe recipe{random.next(), builtInSpecies()[random.below(builtInSpecies().size())].species};
    if (random.percent(40)) {
        for (int added = 0; added < 8; ++added)
            recipe.species.setPattern(
                allGlyphs[random.below(4)],
                {neighbours[random.below(8)], allGlyphs[random.below(4)], random.between(1, 5)});
        recipe.species.light = random.between(10, 40) / 10.0;
        recipe.species.share = random.between(20, 100) / 100.0;
        recipe.species.cost = random.between(5, 15) / 10.0;
    }
    for (int cuts = random.below(4); cuts > 0; --cuts) {
        const int season = random.between(1, seasons);
        const Tree tree = grow(recipe, season).tree;
        const Cell place = tree.history().branches[random.below(tree.history().branches.size())].place();
        recipe.cuts.push_back({season, {place.x, std::max(place.y, 1)}});
    }
    return recipe;
}

} // namespace triptych::tree
