#include "core/tree/species.h"

namespace triptych::tree {
namespace {

using enum Glyph;

constexpr Cell upLeft{-1, 1};
constexpr Cell up{0, 1};
constexpr Cell upRight{1, 1};
constexpr Cell toLeft{-1, 0};
constexpr Cell toRight{1, 0};
constexpr Cell downLeft{-1, -1};
constexpr Cell downRight{1, -1};

Species defaultSpecies() {
    return {{{
        {{upLeft, Flat}, {upLeft, Left}, {up, Upright}, {upRight, Right}, {upRight, Flat}},
        {{upLeft, Flat}, {upLeft, Left}, {upLeft, Upright}, {up, Right}},
        {{up, Left}, {upRight, Upright}, {upRight, Right}, {upRight, Flat}},
        {{toLeft, Flat},
         {toLeft, Left},
         {toLeft, Upright},
         {toRight, Upright},
         {toRight, Right},
         {toRight, Flat}},
    }}};
}

Species sideways() {
    Species species = defaultSpecies();
    species.setPattern(Upright, {toLeft, Flat});
    species.setPattern(Upright, {toRight, Flat});
    species.setPattern(Left, {toRight, Flat});
    species.setPattern(Right, {toLeft, Flat});
    return species;
}

/// One stem, from which boughs slope down to the ground.
Species fir() {
    Species species{.light = 3, .share = 0.35};
    species.patterns = {{
        {{up, Upright, 6}, {toLeft, Right}, {toRight, Left}},
        {{downRight, Left}},
        {{downLeft, Right}},
        {},
    }};
    return species;
}

/// Tall and narrow: every side shoot turns upward at once.
Species poplar() {
    return {{{
        {{up, Upright, 9}, {upLeft, Left}, {upRight, Right}},
        {{up, Upright, 4}, {up, Right}},
        {{up, Upright, 4}, {up, Left}},
        {},
    }}};
}

/// Wide and airy: long level limbs in weak light.
Species acacia() {
    Species species{.light = 1.6, .share = 0.8};
    species.patterns = {{
        {{up, Upright, 2}, {upLeft, Left}, {upRight, Right}},
        {{upLeft, Flat, 3}, {upLeft, Left, 2}, {up, Right}},
        {{upRight, Flat, 3}, {upRight, Right, 2}, {up, Left}},
        {{toLeft, Flat, 8}, {toRight, Flat, 8}, {toLeft, Left}, {toRight, Right}},
    }};
    return species;
}

} // namespace

const std::vector<NamedSpecies>& builtInSpecies() {
    static const std::vector<NamedSpecies> all{
        {"default", defaultSpecies()}, {"sideways", sideways()}, {"fir", fir()},
        {"poplar", poplar()},          {"acacia", acacia()},
    };
    return all;
}

std::optional<Species> speciesNamed(std::string_view name) {
    for (const NamedSpecies& candidate : builtInSpecies())
        if (candidate.name == name)
            return candidate.species;
    return std::nullopt;
}

} // namespace triptych::tree
