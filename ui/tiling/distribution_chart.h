#pragma once

#include "core/tiling/tetromino.h"

#include <QWidget>

#include <optional>

namespace triptych::ui {

/// A bar for each kind of piece, with the smallest marked and a line to measure them by. The pointer
/// or the arrow keys pick a bar.
class DistributionChart : public QWidget {
    Q_OBJECT

public:
    struct Bars {
        std::optional<tiling::Counts> counts;
        tiling::KindSet inPlay;
        /// The line's height and what it means, or else a note in its place.
        std::optional<std::pair<int, QString>> line;
        QString note;
    };

    DistributionChart();

    void present(Bars bars, std::optional<tiling::Kind> pickedOut);
    /// The bar under the pointer or the keyboard.
    std::optional<tiling::Kind> pointedAt() const { return pointedAt_; }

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
    void paintBar(QPainter& painter, tiling::Kind kind) const;
    void paintKey(QPainter& painter) const;

    Bars bars_;
    std::optional<tiling::Kind> pickedOut_;
    std::optional<tiling::Kind> pointedAt_;
};

} // namespace triptych::ui
