#pragma once

#include "core/common/grid.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::tree {

enum class Glyph : std::uint8_t { Upright, Left, Right, Flat };

inline constexpr std::array allGlyphs{Glyph::Upright, Glyph::Left, Glyph::Right, Glyph::Flat};
inline constexpr char fruitSymbol = 'O';

constexpr char symbolOf(Glyph glyph) {
    return "|\\/_"[static_cast<int>(glyph)];
}

/// One way for a branch to grow: an offshoot on one of its eight neighbours, y counting upward.
struct Pattern {
    static constexpr int maxWeight = 99;

    Cell offset;
    Glyph offshoot = Glyph::Upright;
    /// Its chance against the other patterns that have room.
    int weight = 1;

    friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// The rules that a tree grows by.
struct Species {
    /// By parent, in the order of `allGlyphs`. The order within a list decides what a seed picks.
    std::array<std::vector<Pattern>, allGlyphs.size()> patterns;
    /// The food that falls into each column in a season.
    double light = 2;
    /// The part that a cell takes of the light that reaches it.
    double share = 0.5;
    /// The food that an offshoot costs.
    double cost = 1;

    const std::vector<Pattern>& patternsOf(Glyph parent) const { return patterns[static_cast<int>(parent)]; }
    /// 0 if the parent has no such pattern.
    int weightOf(Glyph parent, Cell offset, Glyph offshoot) const;
    /// Changes the weight of a pattern, appends a new one, or with weight 0 removes it.
    void setPattern(Glyph parent, const Pattern& pattern);

    friend bool operator==(const Species&, const Species&) = default;
};

/// Why no tree can grow by these rules, if so.
std::optional<std::string> faultOf(const Species& species);

struct NamedSpecies {
    std::string name;
    Species species;
};

/// The default comes first.
const std::vector<NamedSpecies>& builtInSpecies();
std::optional<Species> speciesNamed(std::string_view name);

} // namespace triptych::tree
