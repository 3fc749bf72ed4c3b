#pragma once

#include "ui/tree/tree_layers.h"

namespace triptych::ui {

/// Several trees side by side, each taking no more room than it needs, in the number of rows that shows them
/// largest.
class GroveScene : public Scene {
public:
    struct Member {
        Specimen specimen;
        QString caption;
        /// Without one it follows the timeline.
        std::optional<int> season;
    };

    /// Without a common scale, each is magnified to the height of the tallest. `animated` is for
    /// forAnimation().
    GroveScene(const std::vector<Member>& members, const TreeLook& look, bool commonScale,
               std::shared_ptr<const Scene> animated = nullptr);

    QRect bounds(double) const override { return bounds_; }
    double cellAspect() const override { return treeCellAspect; }
    bool glides() const override { return glides_; }
    std::shared_ptr<const Scene> forAnimation() const override { return animated_; }
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

    std::optional<int> seasonUnder(Cell place) const;

private:
    struct Plot {
        Member member;
        /// Its own cells, and where they lie in the scene's. The caption goes under that.
        QRect extent;
        QRectF area;
    };
    struct Layout {
        std::vector<Plot> plots;
        double captionHeight = 0;
        QRectF bounds;
    };

    GroveScene(Layout layout, const TreeLook& look, std::shared_ptr<const Scene> animated);
    static Layout layOut(const std::vector<Member>& members, bool commonScale);
    static Layout wrap(std::vector<Plot> plots, double tallest, double widest);
    static Layers layersOf(const Layout& layout, const TreeLook& look);

    std::vector<Plot> plots_;
    QRect bounds_;
    bool glides_;
    std::shared_ptr<const Scene> animated_;
};

} // namespace triptych::ui
