#pragma once

#include "ui/editing/sheet_holder.h"

#include <QObject>

#include <functional>

namespace triptych::ui {

/// A rectangle of the current puzzle.
///
/// What it holds floats: each move starts again from the puzzle as it was before the first, so whatever it
/// passes over comes back. It settles once anything else changes the puzzle.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const SheetHolder& holder) : holder_(holder) {}

    /// Empty if there is none.
    QRect area() const { return area_ & bounds(); }
    QRect bounds() const { return {0, 0, holder_.size().width, holder_.size().height}; }
    void select(const QRect& cells);

    /// Comes before a run of move(), whose motions all start from here.
    void pickUp();
    /// Holds a part over the puzzle, with its corner at (0, 0), in place of pickUp().
    void pickUp(const Sheet& part);
    /// As a part of the stroke in progress, and nudged to stay on the grid. Returns why not, if it cannot.
    QString move(const QString& name, const QTransform& motion);
    /// Goes back to where it was picked up, after a stroke was given up.
    void putBack();

signals:
    void changed();

private:
    struct Floating {
        QRect source;
        std::function<Sheet(const QTransform&)> putDown;
        /// From the source to where it was picked up last, and to where it is.
        QTransform toPickUp;
        QTransform toHere;
        Sheet shown;
    };

    const SheetHolder& holder_;
    QRect area_;
    std::optional<Floating> floating_;
};

} // namespace triptych::ui
