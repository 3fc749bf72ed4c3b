#pragma once

#include "ui/tree/tree_layers.h"

namespace triptych::ui {

/// A tree through its seasons.
class TreeScene : public Scene {
public:
    /// With `still`, it shows that season whatever the time.
    TreeScene(const Specimen& specimen, const TreeLook& look, std::optional<int> still = {});

    QRect bounds(double time) const override;
    double cellAspect() const override { return treeCellAspect; }
    bool standsOnGround() const override { return true; }
    bool glides() const override { return isDrawn_; }
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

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
