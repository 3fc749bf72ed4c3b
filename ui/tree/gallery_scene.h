#pragma once

#include "ui/tree/tree_scene.h"

#include <vector>

namespace triptych::ui {

/// Several seasons of one tree side by side, each in a panel of the same size.
class GalleryScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(GalleryScene)

public:
    /// Without a common scale each season is magnified to fill its panel.
    GalleryScene(TreeScene single, std::vector<int> seasons, bool commonScale);

    QRect bounds(double time) const override;
    void paint(QPainter& painter, const Viewport& view, double time) const override;
    double cellAspect() const override { return single_.cellAspect(); }
    std::shared_ptr<const Scene> forAnimation() const override {
        return std::make_shared<TreeScene>(single_);
    }
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

    std::optional<int> seasonUnder(Cell place) const;

private:
    QRect panelOf(int index) const;
    void paintPanel(QPainter& painter, const Viewport& view, int index) const;

    TreeScene single_;
    std::vector<int> seasons_;
    bool commonScale_;
    QRect largest_;
    QSize panel_;
    int columns_;
};

} // namespace triptych::ui
