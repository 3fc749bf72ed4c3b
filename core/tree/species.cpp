#include "core/tree/species.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace triptych::tree {
namespace {

auto sameGrowthAs(Cell offset, Glyph offshoot) {
    return [=](const Pattern& other) { return other.offset == offset && other.offshoot == offshoot; };
}

std::optional<std::string> faultOfPatterns(const std::vector<Pattern>& patterns, char parent) {
    for (const Pattern& pattern : patterns) {
        const auto [dx, dy] = pattern.offset;
        if (pattern.offset == Cell{} || dx < -1 || dx > 1 || dy < -1 || dy > 1)
            return fmt::format("a pattern of {} must lead to one of its eight neighbours", parent);
        if (pattern.weight < 1 || pattern.weight > Pattern::maxWeight)
            return fmt::format("a weight must be from 1 to {}", Pattern::maxWeight);
        if (std::ranges::count_if(patterns, sameGrowthAs(pattern.offset, pattern.offshoot)) > 1)
            return fmt::format("{} has the pattern ({}, {}, {}) twice", parent, dx, dy,
                               symbolOf(pattern.offshoot));
    }
    return std::nullopt;
}

} // namespace

int Species::weightOf(Glyph parent, Cell offset, Glyph offshoot) const {
    const auto& list = patternsOf(parent);
    const auto found = std::ranges::find_if(list, sameGrowthAs(offset, offshoot));
    return found == list.end() ? 0 : found->weight;
}

void Species::setPattern(Glyph parent, const Pattern& pattern) {
    auto& list = patterns[static_cast<int>(parent)];
    const auto same = sameGrowthAs(pattern.offset, pattern.offshoot);
    if (pattern.weight == 0)
        std::erase_if(list, same);
    else if (const auto found = std::ranges::find_if(list, same); found != list.end())
        found->weight = pattern.weight;
    else
        list.push_back(pattern);
}

std::optional<std::string> faultOf(const Species& species) {
    // Written so that NaN fails too.
    if (!(species.light >= 0.01 && species.light <= 100))
        return "the light must be from 0.01 to 100";
    if (!(species.share >= 0.01 && species.share <= 1))
        return "the share that a cell takes must be from 0.01 (1%) to 1 (100%)";
    if (!(species.cost >= 0.01 && species.cost <= 100))
        return "a branch must cost from 0.01 to 100";
    for (const Glyph parent : allGlyphs)
        if (auto fault = faultOfPatterns(species.patternsOf(parent), symbolOf(parent)))
            return fault;
    const auto leadsUp = [](const Pattern& pattern) { return pattern.offset.y > 0; };
    if (std::ranges::none_of(species.patternsOf(Glyph::Upright), leadsUp))
        return "| needs a pattern that leads upward, or the trunk can never leave the ground";
    return std::nullopt;
}

} // namespace triptych::tree
