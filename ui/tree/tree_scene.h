#pragma once

#include "core/tree/ledger.h"
#include "core/tree/tree.h"
#include "ui/tree/colouring.h"
#include "ui/widgets/scene.h"

#include <QCoreApplication>
#include <QFont>

#include <optional>

namespace triptych::ui {

/// The canvas counts rows downward and the tree upward; this turns either into the other.
constexpr Cell flipped(Cell place) {
    return {place.x, -place.y};
}

struct TreeLook {
    Colouring colouring = Colouring::Age;
    bool marksNew = false;
    bool followsCrown = false;
    /// In the tree's coordinates.
    std::optional<Cell> selected;
    /// Of this tree. It may lag behind the season on the canvas; an exported picture works out its own.
    std::shared_ptr<const tree::Ledger> ledger;
};

/// A tree as its own characters or, when cells are too small to read, as a pixel a cell.
class TreeScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(TreeScene)

public:
    TreeScene(tree::Tree grown, TreeLook look);

    QRect bounds(double time) const override;
    void paint(QPainter& painter, const Viewport& view, double time) const override;
    double cellAspect() const override { return 0.6; }
    bool standsOnGround() const override { return true; }
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

    /// The tree of one season, with the trunk in the middle.
    QRect extentAt(int season) const;

private:
    class Inker;

    int seasonAt(double time) const;
    void paintGlyphs(QPainter& painter, const Viewport& view, const TreeInks& inks, Inker& inker,
                     int season) const;
    void paintPixels(QPainter& painter, const Viewport& view, const TreeInks& inks, Inker& inker,
                     int season) const;
    void paintLineage(QPainter& painter, const Viewport& view, int season) const;

    tree::Tree tree_;
    TreeLook look_;
    QFont font_;
    QRect extentOfAllSeasons_;
};

} // namespace triptych::ui
