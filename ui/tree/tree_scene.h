#pragma once

#include "ui/tree/tree_layers.h"

#include <QCoreApplication>

namespace triptych::ui {

/// A tree through its seasons.
class TreeScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(TreeScene)

public:
    TreeScene(tree::Tree grown, const TreeLook& look);

    QRect bounds(double time) const override;
    double cellAspect() const override { return 0.6; }
    bool standsOnGround() const override { return true; }
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

    QRect extentAt(int season) const { return extentOf(tree_, season); }

private:
    tree::Tree tree_;
    bool followsCrown_;
    QRect extentOfAllSeasons_;
};

} // namespace triptych::ui
