#pragma once

#include "core/tree/recipe.h"

#include <string>
#include <string_view>
#include <vector>

namespace triptych::tree {

/// What a `.triptych` document of kind `tree` holds.
struct SavedTree {
    static constexpr std::string_view kind = "tree";
    static constexpr int newestFormat = 1;
    static constexpr std::size_t maxCuts = 10'000;

    Recipe recipe;
    /// The length of the timeline; no snapshot lies past it.
    int seasons = 60;
    std::vector<int> snapshots;
    bool commonScale = false;

    friend bool operator==(const SavedTree&, const SavedTree&) = default;
};

/// Throws InputError.
SavedTree readSavedTree(std::string_view bytes);
std::string writeSavedTree(const SavedTree& saved);

} // namespace triptych::tree
