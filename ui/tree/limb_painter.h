#pragma once

#include "ui/tree/specimen.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// Paints a tree's branches as strokes that taper with what they carry. Its cost is bounded by the size of
/// the view: where there are too many, the lightest are left out.
class LimbPainter {
public:
    struct Style {
        /// Of the trunk and of the lightest that are painted.
        QColor heavy;
        QColor light;
        /// Those that carry fewer cells are left out.
        double fewestCells = 1;
        /// Whether they wander off the grid, as wood does.
        bool wanders = false;
    };

    /// Between two seasons, the branches of the later one are on their way out of their parents.
    LimbPainter(const Specimen& specimen, const Viewport& view, double time, const Style& style);

    void paint(QPainter& painter) const;
    /// Where a branch of the later season ends just now.
    QPointF tipOf(tree::BranchId branch) const;

    const tree::Skeleton& before() const { return *before_; }
    const tree::Skeleton& after() const { return *after_; }
    /// From 0 to 1 between the two.
    double progress() const { return progress_; }

private:
    std::vector<tree::BranchId> branchesInView() const;
    /// Where each one's stroke begins: the nearest ancestor on a row that is a multiple of the stride.
    std::vector<tree::BranchId> jointsBelow(std::vector<tree::BranchId> branches) const;
    QPointF pointOf(tree::BranchId branch) const;
    double widthOf(tree::BranchId branch) const;

    const tree::History& history_;
    const Viewport& view_;
    Style style_;
    std::shared_ptr<const tree::Skeleton> before_;
    std::shared_ptr<const tree::Skeleton> after_;
    double progress_;
    /// Where cells are tiny, a stroke spans so many rows; a power of two.
    int stride_;
    /// In the painter's units, by weight.
    std::array<double, 256> widths_{};
};

} // namespace triptych::ui
