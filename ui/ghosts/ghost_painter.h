#pragma once

#include "core/ghosts/opened_plan.h"
#include "ui/ghosts/house_inks.h"
#include "ui/widgets/stamp.h"

#include <QFont>

class QPainter;

namespace triptych::ui {

/// `a`, or `27`; or as the terms of an opened plan have it.
QString nameOfGhost(int ghost, const ghosts::PlanTerms* terms = nullptr);
/// `a and b`.
QString namesOfGhosts(const std::vector<int>& group);

/// Draws the ghosts and goals of one frame, all of one size. A crowd is stamped from one picture a colour.
class GhostPainter {
public:
    GhostPainter(QPainter& painter, const HouseInks& inks, double side, int ghostCount,
                 const ghosts::PlanTerms* terms = nullptr);

    /// `gaze` is the way that it is going, up to 1 in each direction.
    void drawGhost(int ghost, QPointF centre, QPointF gaze = {});
    void drawGoal(int ghost, QPointF centre);

    /// The ring around a ghost that the reason names.
    static void drawReasonRing(QPainter& painter, const Theme& theme, QPointF centre, double radius);
    /// A ring around the origin, with a cross on its rim.
    static void drawFaultMark(QPainter& painter, const Theme& theme, double radius);

private:
    using Stamps = std::array<Stamp, HouseInks::ghostColours>;

    template <typename Shape>
    void place(Stamps& stamps, int ghost, QPointF centre, Shape shape);
    void shapeGhost(QPainter& painter, int ghost, QPointF gaze) const;
    void shapeGoal(QPainter& painter, int ghost) const;
    void write(const QString& name, QPointF centre, double height, const QColor& colour);

    QPainter& painter_;
    const HouseInks& inks_;
    const ghosts::PlanTerms* terms_;
    double side_;
    bool isCrowd_;
    bool showsNames_;
    /// A small ghost has room for its eyes or its name, but not both.
    bool showsEyes_;
    QFont font_;
    Stamps ghostStamps_;
    Stamps goalStamps_;
};

} // namespace triptych::ui
