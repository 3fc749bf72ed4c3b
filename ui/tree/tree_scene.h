#pragma once

#include "ui/tree/tree_layers.h"

namespace triptych::ui {

/// Layers over one tree that stands on the ground, in character cells.
class OneTreeScene : public Scene {
public:
    using Scene::Scene;

    double cellAspect() const override { return treeCellAspect; }
    bool standsOnGround() const override { return true; }
    /// In the tree's coordinates; nothing under the ground.
    QString describe(Cell place, double time) const override;
};

/// A tree through its seasons.
class TreeScene : public OneTreeScene {
public:
    /// With `still`, it shows that season whatever the time.
    TreeScene(const Specimen& specimen, const TreeLook& look, std::optional<int> still = {});

    QRect bounds(double time) const override;
    bool glides() const override { return isDrawn_; }
    QString caption(int step) const override { return tr("Season %1").arg(step); }

private:
    /// With the trunk in the middle.
    QRect frameAt(int season) const;

    Specimen specimen_;
    std::optional<int> still_;
    bool followsCrown_;
    bool isDrawn_;
    QRect frameOfAllSeasons_;
};

} // namespace triptych::ui
