#pragma once

#include "core/tree/story.h"
#include "ui/tree/specimen.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// A tree, and the story of one of its seasons.
struct Telling {
    Specimen specimen;
    tree::Story story;

    Cell placeOf(tree::BranchId branch) const { return specimen.history().branches[branch].place(); }
};

/// The tree as it stands after each step of the story, with the light, who has food, and the deed of the
/// step.
Layers storyLayers(const std::shared_ptr<const Telling>& telling);

std::vector<Legend::Item> storyLegend();

} // namespace triptych::ui
