#pragma once

#include "core/tree/saved_tree.h"
#include "ui/frame/document.h"

namespace triptych::ui {

class TreeDocument : public Document<tree::SavedTree> {
public:
    void setSeed(std::uint64_t seed) {
        edit(tr("Change Seed"), [&](tree::SavedTree& saved) { saved.recipe.seed = seed; });
    }
    void setSpecies(const tree::Species& species) {
        edit(tr("Change Species"), [&](tree::SavedTree& saved) { saved.recipe.species = species; });
    }
};

} // namespace triptych::ui
