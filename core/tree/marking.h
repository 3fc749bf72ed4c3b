#pragma once

#include "core/common/limit.h"
#include "core/common/mark.h"
#include "core/tree/plausibility.h"
#include "core/tree/recipe.h"

#include <span>

namespace triptych::tree {

/// What a check makes of one picture.
struct Marking {
    int season = 0;
    std::vector<PictureFault> faults;
    /// A sentence, if one slip explains the faults.
    std::string hint;

    /// If there is a seed: its tree in that season, unless a limit came first.
    std::optional<Picture> ours;
    std::uint64_t seed = 0;
    /// Of the cells that differ from ours, the one that ours grew first.
    std::optional<Cell> firstDifference;

    /// Best means that it is the seed's tree, cell for cell.
    Mark mark() const;
    std::string reason() const;
};

enum class Seeded { No, Yes };

/// One for each picture, in their order. Without a seed, only the recipe's species counts.
std::vector<Marking> markPictures(std::span<const Picture> pictures, const Recipe& recipe, Seeded seeded,
                                  const Budget& budget = {});

/// The challenge's own, unless the pictures have fewer faults as `open`.
Species likelierSpecies(std::span<const Picture> pictures, const Species& open);

/// Its season and its mark, then its faults.
std::string writeMarking(const Marking& marking);
/// One line.
std::string writeJson(const Marking& marking, const std::vector<std::string>& notes = {});

} // namespace triptych::tree
