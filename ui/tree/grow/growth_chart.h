#pragma once

#include "core/tree/history.h"
#include "core/tree/tree.h"

#include <QWidget>

#include <array>
#include <optional>

namespace triptych::ui {

/// Two measures of a tree over its seasons, with a cursor at the current one. Click or drag to go to another.
class GrowthChart : public QWidget {
    Q_OBJECT

public:
    enum class Measures { Cells, Size };

    explicit GrowthChart(Measures measures);

    void present(const tree::Tree& grown, int season);

signals:
    void seasonChosen(int season);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    std::array<int, 2> valuesAt(int season) const;
    QString labelOf(int series) const;
    QRectF plotArea() const;

    Measures measures_;
    std::optional<tree::Tree> tree_;
    int season_ = 0;
};

} // namespace triptych::ui
