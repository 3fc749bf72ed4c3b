#pragma once

#include "core/ghosts/insight/textbook.h"
#include "ui/ghosts/cast.h"
#include "ui/widgets/side_by_side.h"

namespace triptych::ui {

/// Two searches of one house side by side, each with the head of its queue. A step of the timeline is a frame
/// of their traces, so both have expanded as many positions until one of them ends.
class SearchScene : public SideBySide {
public:
    struct Side {
        QString title;
        /// Null while the search runs.
        std::shared_ptr<const ghosts::SearchTrace> trace;

        const ghosts::SearchFrame& frameAt(double time) const;
        int lastStep() const { return trace ? static_cast<int>(trace->frames.size()) - 1 : 0; }
    };
    using Sides = std::array<Side, 2>;

    SearchScene(const Cast& cast, Sides pair);

    static void paintFrontier(QPainter& painter, const QRectF& cell, const Theme& theme, double share);
    /// Of a cell, from 0 for the fewest positions to 1 for the most.
    static QColor tintOf(const Theme& theme, double level, double shareFromGoal);

    int steps() const;
    QString caption(int step) const override;

private:
    Sides sides_;
};

} // namespace triptych::ui
