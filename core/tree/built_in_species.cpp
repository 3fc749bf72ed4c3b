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
constexpr Cell down{0, -1};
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

// In the four below, all patterns of `|` compete for the one cell above it, and no other glyph grows a `|`.
// The trunk therefore stays bare until chance starts the crown.

/// A broad dome on crooked limbs.
Species oak() {
    Species species{.light = 1.6, .share = 0.8};
    species.patterns = {{
        {{up, Upright, 16}, {up, Right}, {up, Left}},
        {{upLeft, Flat, 3}, {upLeft, Left, 2}, {up, Right}},
        {{upRight, Flat, 3}, {upRight, Right, 2}, {up, Left}},
        {{toLeft, Flat, 6}, {toRight, Flat, 6}, {toLeft, Left, 2}, {toRight, Right, 2}},
    }};
    return species;
}

/// A vase of rising limbs.
Species elm() {
    Species species{.light = 1.4, .share = 0.6};
    species.patterns = {{
        {{up, Upright, 16}, {up, Flat, 2}},
        {{toLeft, Left, 3}, {upLeft, Left, 2}, {up, Right}, {upLeft, Flat}},
        {{toRight, Right, 3}, {upRight, Right, 2}, {up, Left}, {upRight, Flat}},
        {{upLeft, Left, 2}, {upRight, Right, 2}},
    }};
    return species;
}

/// A leafy oval with hanging twigs.
Species birch() {
    Species species{.light = 1.5, .share = 0.7};
    species.patterns = {{
        {{up, Upright, 16}, {up, Right}, {up, Left}},
        {{toLeft, Left, 4}, {toLeft, Flat}, {up, Right}, {upLeft, Left}},
        {{toRight, Right, 4}, {toRight, Flat}, {up, Left}, {upRight, Right}},
        {{down, Flat}},
    }};
    return species;
}

/// A pointed crown, full of fruit.
Species pear() {
    Species species{.light = 1.4, .share = 0.7};
    species.patterns = {{
        {{up, Upright, 16}, {up, Right}, {up, Left}},
        {{toLeft, Left, 3}, {toLeft, Flat, 2}, {up, Right}},
        {{toRight, Right, 3}, {toRight, Flat, 2}, {up, Left}},
        {{upLeft, Left}, {upRight, Right}},
    }};
    return species;
}

} // namespace

const std::vector<NamedSpecies>& builtInSpecies() {
    static const std::vector<NamedSpecies> all{
        {"default", defaultSpecies()},
        {"sideways", sideways()},
        {"fir", fir()},
        {"poplar", poplar()},
        {"acacia", acacia()},
        {"oak", oak()},
        {"elm", elm()},
        {"birch", birch()},
        {"pear", pear()},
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
