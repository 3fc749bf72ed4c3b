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
    double cellAspect() const override;
    std::shared_ptr<const Scene> forAnimation() const override;
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

    std::optional<int> seasonUnder(Cell place) const;

private:
    class Panels;

    explicit GalleryScene(const std::shared_ptr<const Panels>& panels);

    std::shared_ptr<const Panels> panels_;
};

} // namespace triptych::ui
