#pragma once

#include "core/tiling/solve.h"

#include <QWidget>

#include <optional>

namespace triptych::ui {

/// A bar for each kind of piece, with the smallest marked and a line at the best possible fewest. The pointer
/// or the arrow keys pick a bar.
class DistributionChart : public QWidget {
    Q_OBJECT

public:
    DistributionChart();

    /// `result` may be null.
    void present(const tiling::Result* result, tiling::KindSet inPlay, std::optional<tiling::Kind> pickedOut);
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
    void paintBound(QPainter& painter) const;

    std::optional<tiling::Counts> counts_;
    int bestPossibleFewest_ = 0;
    tiling::KindSet inPlay_;
    std::optional<tiling::Kind> pickedOut_;
    std::optional<tiling::Kind> pointedAt_;
};

} // namespace triptych::ui
