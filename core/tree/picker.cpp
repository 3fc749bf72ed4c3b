#include "core/tree/picker.h"

#include <algorithm>

namespace triptych::tree {
namespace {

std::uint8_t sideOf(const Pattern& pattern) {
    return static_cast<std::uint8_t>(std::ranges::find(neighbours, pattern.offset) - neighbours.begin());
}

} // namespace

PatternPicker::PatternPicker(const Species& species) : species_(species) {
    for (const Glyph parent : allGlyphs)
        for (const Pattern& pattern : species.patternsOf(parent))
            sides_[static_cast<int>(parent)] |= 1U << sideOf(pattern);
}

std::uint32_t PatternPicker::patternsWith(Glyph parent, unsigned room) const {
    const std::vector<Pattern>& patterns = species_.patternsOf(parent);
    std::uint32_t free = 0;
    for (std::size_t index = 0; index < patterns.size(); ++index)
        free |= (room >> sideOf(patterns[index]) & 1) << index;
    return free;
}

PatternPicker::Table PatternPicker::tableOf(Glyph parent, unsigned room) const {
    static_assert(neighbours.size() * allGlyphs.size() * Pattern::maxWeight <= Modulus::largest);
    const std::vector<Pattern>& patterns = species_.patternsOf(parent);
    const std::uint32_t free = patternsWith(parent, room);
    std::vector<Pick> byRoll;
    for (std::size_t index = 0; index < patterns.size(); ++index)
        if (free >> index & 1)
            byRoll.insert(byRoll.end(), patterns[index].weight,
                          {sideOf(patterns[index]), patterns[index].offshoot});
    const Modulus rolls(byRoll.size());
    return {std::move(byRoll), rolls};
}

} // namespace triptych::tree
