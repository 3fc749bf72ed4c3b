#pragma once

#include "core/tiling/piece_set.h"

#include <QWidget>

#include <optional>

namespace triptych::ui {

/// A bar for each kind of a small set, with the smallest marked and a line to measure them by. The pointer
/// or the arrow keys pick a bar.
class DistributionChart : public QWidget {
    Q_OBJECT

public:
    struct Bars {
        std::optional<tiling::Counts> counts;
        tiling::PieceSet set;
        /// The line's height and what it means, or else a note in its place.
        std::optional<std::pair<int, QString>> line;
        QString note;
        /// Marked on the bars of somebody else's counts, in the place of both.
        std::optional<tiling::Counts> ours;
    };

    DistributionChart();

    void present(Bars bars, std::optional<int> pickedOut);
    /// The bar under the pointer or the keyboard.
    std::optional<int> pointedAt() const { return pointedAt_; }

signals:
    void pointedAtChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void pointAt(std::optional<int> bar);
    QRectF plotArea() const;
    double heightOf(int count) const;
    void paintBar(QPainter& painter, int kind) const;
    void paintKey(QPainter& painter) const;

    Bars bars_;
    std::optional<int> pickedOut_;
    std::optional<int> pointedAt_;
};

} // namespace triptych::ui
